<!-- Asks a round's questions under its row of plants, with no clock in sight. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { links } from "../../browser/route.svelte";
  import { findManifest } from "../../games/registry";
  import { t } from "../../i18n/i18n.svelte";
  import type { HeldProfile, Progress } from "../../net/types";
  import Backdrop from "../../ui/page/Backdrop.svelte";
  import BackLink from "../../ui/page/BackLink.svelte";
  import { errorText, refusalText } from "../../ui/refusals";
  import Exercise from "./Exercise.svelte";
  import PlantRow from "./PlantRow.svelte";
  import { Round } from "./round.svelte";
  import RoundEnd from "./RoundEnd.svelte";
  import { loadTutoring } from "./texts";

  interface Props {
    profile: HeldProfile;
    /** As it was when the page opened. */
    progress: Progress;
    game?: string;
    /** The times tables to ask from; none means the goal's. */
    tables: number[];
    canPlay: boolean;
  }

  let { profile, progress, game, tables, canPlay }: Props = $props();

  const round = untrack(() => {
    const missed = progress.facts.filter((fact) => fact.missed).length;
    return new Round(profile, progress.today, { game, tables }, missed);
  });

  const { attempt, done, target, over, refusal } = $derived(round);
  const scenery = $derived(attempt?.question.game);
  const thirsty = $derived(progress.today.thirsty.map(({ fact }) => fact[0]));
  const planted = $derived(tables.length ? tables : [...thirsty, ...progress.goal.tables]);
</script>

{#snippet problem(text: string, retry: () => void)}
  <div class="problem">
    <p role="alert">{text}</p>
    <button class="button primary large" data-spot="retry" onclick={retry}>{t("try-again")}</button>
  </div>
{/snippet}

<Backdrop />
<div class="page screen">
  <header>
    <h1 class="sr-only">{t("round")}</h1>
    <BackLink href={links.garden(profile.id)} label={t("round.leave")} />
    <PlantRow tables={planted} {done} {target} />
  </header>
  <main class="surface raised">
    {#if over}
      <RoundEnd {profile} {round} {canPlay} />
    {:else if refusal}
      {@render problem(refusalText(refusal), () => round.ask())}
    {:else if scenery}
      {#await loadTutoring(findManifest(scenery)!) then tutoring}
        {#if attempt}<Exercise {tutoring} {attempt} brief />{/if}
      {:catch error}
        {@render problem(errorText(error), () => location.reload())}
      {/await}
    {/if}
  </main>
</div>

<style>
  .page {
    grid-template: 3.2em minmax(0, 44em) / minmax(0, 28em);
    place-content: center;
    gap: 6px;
    padding: 6px 8px;
  }

  header {
    display: flex;
    gap: 6px;
  }

  main {
    padding: 0.8em;
    overflow-y: auto;
  }

  .problem {
    display: grid;
    place-content: center;
    gap: 1em;
    height: 100%;
    font-size: 1.125em;
    text-align: center;
  }

  @media (min-aspect-ratio: 5/4) {
    .page {
      grid-template: 3.2em minmax(0, 25em) / minmax(0, 44em);
    }
  }

  @media (min-width: 700px) and (min-height: 600px) {
    .page {
      font-size: 1.25rem;
    }
  }
</style>
