<!-- Follows the lesson on every page, and says goodbye to pupils who are signed out. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { afterDelay } from "../../browser/effects";
  import { route } from "../../browser/route.svelte";
  import { formatList, t } from "../../i18n/i18n.svelte";
  import { teacher } from "../teacher/session.svelte";
  import { lessonFeed } from "./lessonFeed.svelte";
  import { farewell, pupils } from "./pupils.svelte";

  /** On a teacher's page, a pupil who is signed in from another tab causes no navigation. */
  let { teachersPage }: { teachersPage: boolean } = $props();

  const FAREWELL_MS = 6_000;
  /** A pupil who leaves the lesson's page is taken back after this. */
  const RETURN_MS = 2_500;

  const tokens = $derived(String(pupils().map(({ token }) => token)));

  $effect(() => (teachersPage && teacher() ? lessonFeed.blockNavigation() : undefined));

  $effect(() => (tokens ? untrack(() => lessonFeed.connect()) : undefined));

  $effect(() => {
    if (tokens && route()) return afterDelay(RETURN_MS, () => void lessonFeed.openLesson());
  });

  $effect(() => {
    if (farewell.names.length) return afterDelay(FAREWELL_MS, () => (farewell.names = []));
  });
</script>

{#if farewell.names.length}
  <p class="toast" role="alert" data-farewell>
    {t("farewell", { names: formatList(farewell.names) })}
  </p>
{/if}

<style>
  p {
    position: fixed;
    z-index: 200;
    inset: 4px 8px auto;
    width: fit-content;
    margin-inline: auto;
    padding: 10px 16px;
    font-size: clamp(15px, 2.4vw, 19px);
    pointer-events: none;
  }
</style>
