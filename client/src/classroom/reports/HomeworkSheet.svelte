<!-- Lays out a pupil's homework, with a part for each of its days, on as many pages as it needs. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import { tablesText } from "../../learning/goals/texts";
  import { dateText } from "../../learning/progress/report";
  import type { HomeworkOnPaper, Worksheet } from "../../net/types";
  import PrintedName from "./PrintedName.svelte";
  import PrintedPage from "./PrintedPage.svelte";
  import { pagesOf } from "./PrintLayout.svelte";
  import Problems from "./Problems.svelte";

  let { sheet, homework }: { sheet: Worksheet; homework: HomeworkOnPaper } = $props();

  const PROBLEMS_PER_PAGE = 48;

  const { tables, days, last_day } = $derived(homework);
  const aDay = $derived(sheet.problems.length / days);
  const parts = $derived([...pagesOf(sheet.problems, aDay).entries()]);
</script>

{#each pagesOf(parts, PROBLEMS_PER_PAGE / aDay) as page, at (at)}
  <PrintedPage>
    <article>
      <PrintedName pupil={sheet}>
        <b>{t("homework-sheet")}<br />{t("homework-sheet.by", { date: dateText(last_day) })}</b>
      </PrintedName>
      <p>{t("homework-sheet.task", { tables: tablesText(tables), count: tables.length })}</p>
      {#each page as [day, problems] (day)}
        <section style:height="{(52 * aDay) / PROBLEMS_PER_PAGE}em">
          <h3>{t("homework-sheet.day", { number: day + 1 })}</h3>
          <Problems {problems} first={day * aDay + 1} />
        </section>
      {/each}
    </article>
  </PrintedPage>
{/each}

<style>
  article {
    --figures: 1.4em;
    --blank: 1.55em;
    break-inside: avoid;
  }

  b {
    font-size: 1.15em;
    font-weight: 900;
    text-align: end;
  }

  p {
    margin-block: 0.5em;
    font-size: 1.1em;
  }

  section {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
    padding-block: 0.2em;
    border-top: 1px solid #666;
  }

  h3 {
    font-size: 1em;
  }
</style>
