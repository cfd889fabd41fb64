<!-- Tells one child's parents what the child knows, how that has grown, and how to help. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import { goalText } from "../../learning/goals/texts";
  import { dateText, nextFacts, solvedText } from "../../learning/progress/report";
  import type { PupilProgress } from "../../net/types";
  import KnownFacts from "./KnownFacts.svelte";
  import PrintedName from "./PrintedName.svelte";
  import WeekChart from "./WeekChart.svelte";

  let { pupil, className }: { pupil: PupilProgress; className: string } = $props();

  const TIPS = ["often", "aloud", "miss", "praise"];

  const { progress, totals } = $derived(pupil);
  const { goal } = $derived(progress);
  const isDone = $derived(totals.fluent === totals.total);
  const today = $derived(totals.weeks[totals.weeks.length - 1].ends);
  const knowledge = $derived(isDone ? "all" : totals.fluent ? "some" : "none");
  const begun = $derived(progress.facts.filter((one) => one.stage !== "new" && !one.fluent).length);
  const growth = $derived.by(() => {
    if (totals.gained > 0) return "gained";
    if (!totals.last_practised) return "unstarted";
    if (!totals.weeks.slice(-4).some(({ answers }) => answers)) return "paused";
    return isDone ? "kept" : "steady";
  });
</script>

<article>
  <PrintedName {pupil}>
    <p class="about">{className}<br />{dateText(today)}</p>
  </PrintedName>
  <section>
    <p>{t("letter")}</p>
    <p class="known">
      {t(`letter-known.${knowledge}`, {
        name: pupil.full_name,
        known: totals.fluent,
        all: totals.total,
      })}
      {#if begun}{t("letter-known.begun", { count: begun })}{/if}
    </p>
    <p>
      <b>{t("letter.goal")}</b>
      {goalText(goal)}
      {#if goal.by && goal.by >= today && !isDone}{t("letter.by", { date: dateText(goal.by) })}{/if}
      {t("letter.meaning", { seconds: goal.seconds })}
    </p>
  </section>
  <KnownFacts {progress} />
  <div class="columns">
    <section>
      <h3>{t("letter-growth")}</h3>
      <p>{t(`letter-growth.${growth}`, { count: totals.gained })}</p>
      {#if totals.weeks.some(({ fluent }) => fluent)}<WeekChart {totals} />{/if}
    </section>
    <section>
      <h3>{t("letter-next")}</h3>
      <p>{t(isDone ? "letter-next.done" : "letter-next.facts")}</p>
      {#if !isDone}
        <ul class="facts" data-next>
          {#each nextFacts(progress).map(solvedText) as fact (fact)}<li>{fact}</li>{/each}
        </ul>
      {/if}
    </section>
  </div>
  <section>
    <h3>{t("letter-tips")}</h3>
    <ul class="tips">
      {#each TIPS as tip (tip)}<li>{t(`letter-tips.${tip}`)}</li>{/each}
    </ul>
  </section>
</article>

<style>
  article {
    display: grid;
    grid-template-columns: 100%;
    gap: 1em;
    break-inside: avoid;
    overflow-wrap: anywhere;
  }

  section {
    display: grid;
    align-content: start;
    gap: 0.4em;
  }

  .about {
    max-width: 14em;
    font-size: 0.9em;
    text-align: end;
  }

  .known,
  h3 {
    font-size: 1.2em;
    font-weight: 900;
  }

  .columns,
  .facts {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4em 2em;
  }

  .facts {
    gap: 0.4em;
    font-size: 1.25em;
    font-weight: 800;
    text-align: center;
  }

  .facts li {
    padding-block: 0.3em;
    border: 1px solid #666;
    border-radius: 0.4em;
  }

  .tips {
    padding-left: 1.2em;
    list-style: disc;
  }
</style>
