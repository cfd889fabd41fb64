<!-- Tabulates each pupil's progress on each fact, one times table at a time. -->
<script lang="ts">
  import { MediaQuery } from "svelte/reactivity";
  import { t } from "../../i18n/i18n.svelte";
  import { signOf } from "../../i18n/sums";
  import { OPERATIONS } from "../../learning/progress/facts";
  import { standingOf, standingText, swatchOf } from "../../learning/progress/report";
  import Swatch from "../../learning/progress/Swatch.svelte";
  import type { NamedFact, PupilProgress, Report } from "../../net/types";
  import Choice from "../../ui/forms/Choice.svelte";
  import ClassMapLegend from "./ClassMapLegend.svelte";
  import { columnsOf, isSameFact, resultOf, tableWith } from "./map";
  import PupilRows from "./PupilRows.svelte";

  interface Props {
    report: Report;
    /** The map opens at this fact, whose column stands out. */
    marked: NamedFact | null;
    onopen: (pupil: PupilProgress) => void;
  }

  let { report, marked, onopen }: Props = $props();

  const wide = new MediaQuery("min-width: 1100px");

  const { pupils } = $derived(report);
  const tables = $derived(report.totals.tables.map((one) => one.table));
  let table = $derived(marked ? tableWith(marked, pupils) : tables[0]);
  let operation = $derived(marked?.operation ?? "multiply");

  const all = $derived(columnsOf(table, pupils));
  /** A narrow screen has room for one operation at a time. */
  const isHalved = $derived(!wide.current && all.some((one) => one.operation === "divide"));
  const columns = $derived(all.filter((one) => !isHalved || one.operation === operation));

  const classOf = (column: NamedFact) => ({
    marked: marked && isSameFact(column, marked),
    first: !isHalved && column === all.find((one) => one.operation === "divide"),
  });
</script>

<div class="choices flex-wrap no-print">
  <div class="tables flex-wrap" role="group" aria-label={t("class-map.table")}>
    {#each tables as one (one)}
      <button
        class="option"
        data-spot="table:{one}"
        aria-pressed={one === table}
        onclick={() => (table = one)}
      >
        {t("bed.sign", { table: one })}
      </button>
    {/each}
  </div>
  {#if isHalved}
    <Choice
      name="operation"
      title={t("heat-map")}
      untitled
      values={OPERATIONS}
      bind:value={operation}
    >
      {#snippet label(one)}{t(`heat-map.${one}`)}{/snippet}
    </Choice>
  {/if}
</div>
<PupilRows label={t("class-map")} {pupils} {onopen}>
  {#snippet headings()}
    <th scope="col">{t("reports-pupil")}</th>
    {#each columns as column (column)}
      <th scope="col" class={classOf(column)}>
        <span>{column.operation === "divide" ? table * column.times : table}</span>
        <span>{signOf(column.operation)}</span>
        <span>{column.operation === "divide" ? table : column.times}</span>
      </th>
    {/each}
  {/snippet}
  {#snippet cells(pupil)}
    {#each columns as column (column)}
      {const result = $derived(resultOf(column, pupil))}
      <td class={classOf(column)}>
        {#if result}
          {const standing = $derived(standingOf(result, pupil.progress.goal.seconds))}
          <div><Swatch {...swatchOf(standing)} missed={result.missed} /></div>
          <span class="sr-only">
            {standingText(standing)}.
            {#if result.missed}{t("mark-missed")}.{/if}
          </span>
        {:else}
          <span aria-hidden="true">–</span><span class="sr-only">{t("outside-goal")}</span>
        {/if}
      </td>
    {/each}
  {/snippet}
  {#snippet totals()}
    {#each columns as column (column)}
      <td class={classOf(column)}>
        {pupils.filter((pupil) => resultOf(column, pupil)?.fluent).length}
      </td>
    {/each}
  {/snippet}
</PupilRows>
<ClassMapLegend />

<style>
  .choices {
    align-items: center;
    gap: 6px 16px;
  }

  .tables {
    gap: 4px;
  }

  .tables button {
    padding-inline: 6px;
  }

  th:not(:first-child) {
    width: 3rem;
  }

  td {
    position: relative;
  }

  td div {
    position: absolute;
    inset: 1px;
  }

  .first {
    border-left: 8px solid transparent;
  }

  .marked {
    background: var(--ink);
    color: #fff;
  }

  td.marked div {
    inset-inline: 3px;
    color: var(--ink);
  }

  /* The columns are too narrow for a fact, so its parts go one under the other. */
  th span:first-child {
    display: block;
  }

  @media (max-width: 799px) {
    th span {
      display: block;
      font-size: 0.75rem;
      line-height: 0.95;
    }

    td :global(i) {
      width: 4px;
      height: 4px;
    }
  }
</style>
