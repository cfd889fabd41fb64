<!-- Shows one pupil's progress in a sheet: the facts, what to practise, and each day's answers. -->
<script lang="ts">
  import { links } from "../../browser/route.svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { goalText } from "../../learning/goals/texts";
  import "../../learning/profiles/texts";
  import { dayText } from "../../learning/progress/facts";
  import HeatMap from "../../learning/progress/HeatMap.svelte";
  import NextPractice from "../../learning/progress/NextPractice.svelte";
  import ProgressChart from "../../learning/progress/ProgressChart.svelte";
  import type { PupilProgress } from "../../net/types";
  import Sheet from "../../ui/Sheet.svelte";
  import AnswerCounts from "./AnswerCounts.svelte";

  let { id, pupil, onclose }: { id: string; pupil: PupilProgress; onclose: () => void } = $props();

  const { progress, totals } = $derived(pupil);
</script>

<div class="history">
  <Sheet title={pupil.full_name} {onclose}>
    <div class="columns v-stack">
      <section class="v-stack">
        <h3>{t("report-facts", { count: totals.fluent, all: totals.total })}</h3>
        <p class="caption-text">{goalText(progress.goal)}</p>
        <HeatMap {progress} />
        <h3>{t("report-next")}</h3>
        <NextPractice {progress} />
        <a class="button" href={links.parents(id, pupil.id)} data-spot="pupil-parents">
          {t("for-parents")}
        </a>
      </section>
      <section class="v-stack">
        <h3>{t("report-days")}</h3>
        <ProgressChart {progress} />
        {#if progress.days.length}
          <AnswerCounts pupils={[pupil]} />
          <table data-days>
            <thead>
              <tr>
                <th scope="col">{t("pupil-days.day")}</th>
                <th scope="col">{t("pupil-days.asked")}</th>
                <th scope="col">{t("pupil-days.counted")}</th>
                <th scope="col">{t("pupil-days.right")}</th>
                <th scope="col">{t("standing-known")}</th>
              </tr>
            </thead>
            <tbody>
              {#each [...progress.days].reverse() as day (day.date)}
                <tr>
                  <th scope="row">{dayText(day.date, "short")}</th>
                  <td>{day.asked + day.uncounted}</td>
                  <td>{day.asked}</td>
                  <td>{day.right}</td>
                  <td>{day.fluent}</td>
                </tr>
              {/each}
            </tbody>
          </table>
        {/if}
      </section>
    </div>
  </Sheet>
</div>

<style>
  .columns,
  section {
    align-content: start;
    gap: 16px 32px;
  }

  section {
    gap: 8px;
  }

  h3 {
    font-size: 1.05rem;
  }

  table {
    border-collapse: collapse;
    font-size: 0.875rem;
    text-align: end;
  }

  th,
  td {
    padding: 4px;
    border-bottom: 1px solid var(--line);
  }

  th:first-child {
    text-align: start;
  }

  tbody th {
    font-weight: inherit;
  }

  @media (min-width: 900px) {
    .history :global(dialog[open]) {
      max-width: 54rem;
    }

    .columns {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
