<!-- Frames a check under way, and stops its clock whenever the page is hidden or left. -->
<script lang="ts">
  import { onMount, type Snippet } from "svelte";
  import { keepScreenAwake, stopAll } from "../../browser/effects";
  import { t } from "../../i18n/i18n.svelte";
  import Backdrop from "../../ui/page/Backdrop.svelte";
  import type { CheckRun } from "./checkRun.svelte";

  interface Props {
    run: CheckRun;
    /** Shown before and after the questions. Among them, their number is shown. */
    title: string;
    /** Shows the title throughout, for a check that may end at any question. */
    unnumbered?: boolean;
    back: Snippet;
    children: Snippet;
  }

  let { run, title, unnumbered = false, back, children }: Props = $props();

  onMount(() => {
    const shown = run;
    return stopAll(keepScreenAwake(), () => shown.pause());
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden && run.pause()} />

<Backdrop />
<div class="page screen">
  <header class="h-stack">
    {@render back()}
    <h1 class="centered surface" data-position>
      {#if !unnumbered && (run.phase === "asking" || run.phase === "between" || run.paused)}
        {t(run.isPractice ? "check-position.practice" : "check-position", run.position)}
      {:else}
        {title}
      {/if}
    </h1>
  </header>
  <main class="surface raised">{@render children()}</main>
</div>

<style>
  .page {
    grid-template: 44px minmax(0, 36em) / minmax(0, 28em);
    place-content: center;
    gap: 6px;
    padding: 6px 8px;
  }

  header {
    gap: 6px;
  }

  h1 {
    flex: 1;
    height: 100%;
    padding: 0 8px;
    border-radius: var(--radius);
    font-size: 1em;
    text-align: center;
  }

  main {
    padding: 0.8em;
    overflow-y: auto;
  }

  @media (min-aspect-ratio: 5/4) {
    .page {
      grid-template: 44px minmax(0, 22em) / minmax(0, 44em);
    }
  }

  @media (min-width: 700px) and (min-height: 600px) {
    .page {
      font-size: 1.25rem;
    }
  }
</style>
