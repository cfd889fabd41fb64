<!-- Starts what lets the pages work with no server, and covers them while Python cannot answer. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { afterDelay } from "../browser/effects";
  import { route } from "../browser/route.svelte";
  import { profiles } from "../device/profiles.svelte";
  import { t } from "../i18n/i18n.svelte";
  import { hasServer, isSite } from "../net/host";
  import { checkServer } from "../net/reachability";
  import { allowOffline } from "../net/server";
  import { startWorker, workerStatus, workerWaits } from "../net/worker";
  import { deleteCopy, profileCopies, syncCopies } from "./copies";
  import { restoreLostKeys } from "./restore";
  import { acceptUpdate, offlineState, registerServiceWorker } from "./serviceWorker";
  import WorkerCover from "./WorkerCover.svelte";

  /** A server's pages download Python only once the page itself has settled. */
  const REGISTER_AFTER_MS = 2_000;
  /** These pages show without the answers that they ask for. */
  const NEVER_WAIT = ["home", "about", "setup", "rules", "newProfile"];
  /** Nor do they wait for these calls, which send what the device has stored already. */
  const BACKGROUND = ["addProfileCopy", "setGoal", "setSettings"];

  const { ready, failure, storageIsFull } = $derived(workerStatus.current);
  const keepsCopies = $derived(!isSite && offlineState.current === "kept");
  const isAwaited = $derived.by(() => {
    const neverWaits = NEVER_WAIT.includes(route().page);
    return workerWaits.current.some(({ call, address }) => {
      const isBackground = call && (call.method === "GET" || BACKGROUND.includes(call.name));
      return address === location.hash && !(neverWaits && isBackground);
    });
  });
  const isEssential = $derived(!hasServer() || isAwaited);

  // Before the first page is made, since that may ask for a garden at once.
  if (untrack(() => keepsCopies)) allowOffline(profileCopies);

  $effect(() => {
    // On the site it waits for Python, so that both do not download the same files at once.
    if (!isSite) return afterDelay(REGISTER_AFTER_MS, registerServiceWorker);
    if (ready || failure) void registerServiceWorker();
  });

  $effect(() => {
    if (route().page === "home") acceptUpdate();
  });

  $effect(() => {
    if (!hasServer()) startWorker();
  });

  $effect(() => {
    if (ready) untrack(restoreLostKeys).catch(console.warn);
  });

  // Firefox asks its user about this, so it waits until there is something to keep.
  const hasData = $derived(ready && (profiles().length > 0 || route().page === "table"));
  $effect(() => {
    if (hasData) void navigator.storage?.persist?.().catch(() => {});
  });

  $effect(() => {
    if (!keepsCopies) return;
    allowOffline(profileCopies);
    void checkServer();
  });

  let known = untrack(profiles);
  $effect(() => {
    if (!keepsCopies) return;
    // A family's lost garden keeps its copy, since a code may bring it back. An ended card does not.
    const kept = profiles().filter(({ pupil, lost }) => !(pupil && lost));
    for (const old of known) if (!kept.some(({ id }) => id === old.id)) void deleteCopy(old);
    known = kept;
    void syncCopies();
  });
</script>

<svelte:window
  ononline={() => keepsCopies && checkServer()}
  onoffline={() => keepsCopies && checkServer()}
/>

{#if failure ? isEssential : !ready && isAwaited}
  <WorkerCover />
{/if}
{#if storageIsFull}
  <p class="toast" role="alert" data-storage-full>{t("storage-full")}</p>
{/if}

<style>
  p {
    position: fixed;
    z-index: 300;
    inset: auto max(6px, 50% - 16rem) 6px;
    background: var(--berry);
    pointer-events: none;
  }
</style>
