<!-- Shows a class on a pupil's device: first the sign-in, and then the lobby. -->
<script lang="ts">
  import art from "pictures:./art/sign";
  import { afterDelay } from "../../browser/effects";
  import { links } from "../../browser/route.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import Alert from "../../ui/forms/Alert.svelte";
  import Page from "../../ui/page/Page.svelte";
  import { lessonFeed } from "./lessonFeed.svelte";
  import PupilLobby from "./PupilLobby.svelte";
  import { knownClass, pupils } from "./pupils.svelte";
  import PupilSignIn from "./PupilSignIn.svelte";
  import "./texts";

  let { code: scanned }: { code: string } = $props();

  /** Adding a friend is given up after this, so that the others are not kept from their table. */
  const ADD_FRIEND_TIMEOUT_MS = 60_000;

  // svelte-ignore state_referenced_locally (another code is another page)
  const code = scanned || knownClass()?.code;
  if (!code) location.replace(links.code());

  let adding = $state(false);

  const isKnownClass = $derived(knownClass()?.code === code);
  const signingIn = $derived(adding || !pupils().length);

  $effect(() => (adding ? lessonFeed.blockNavigation() : undefined));

  $effect(() => {
    if (!adding || !lessonFeed.tableId) return;
    return afterDelay(ADD_FRIEND_TIMEOUT_MS, () => (adding = false));
  });
</script>

<Page title={(isKnownClass && knownClass()?.name) || t("my-class")} picture={art.school} wide>
  {#if !signingIn}
    {#if !isKnownClass}<Alert text={t("refused-other_class")} />{/if}
    <PupilLobby onadd={isKnownClass ? () => (adding = true) : undefined} />
  {:else if code}
    <PupilSignIn {code} ondone={() => (adding = false)}>
      {#if pupils().length}
        <button class="button" data-spot="cancel" onclick={() => (adding = false)}>
          {t("door-back")}
        </button>
      {:else}
        <a class="button" href={links.code()} data-spot="other-class">{t("door-other-class")}</a>
      {/if}
    </PupilSignIn>
  {/if}
</Page>
