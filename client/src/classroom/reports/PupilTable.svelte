<!-- Tabulates each pupil's known facts, in all and by times table. A tap on a heading sorts. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import { dayText } from "../../learning/progress/facts";
  import type { PupilProgress, Report, Totals } from "../../net/types";
  import PupilRows from "./PupilRows.svelte";
  import { percentOf, sortedBy, tableOf, type Column } from "./totals";

  let { report, onopen }: { report: Report; onopen: (pupil: PupilProgress) => void } = $props();

  let sorting = $state<Column>("name");
  let rising = $state(true);

  const tables = $derived(report.totals.tables.map(({ table }) => table));
  const columns = $derived<Column[]>(["name", "known", "gained", "last", ...tables]);

  const signed = (count: number) => (count < 0 ? `−${-count}` : count ? `+${count}` : "0");

  function sortBy(column: Column) {
    [sorting, rising] = [column, column !== sorting || !rising];
  }
</script>

{#snippet share(of: Pick<Totals, "fluent" | "total"> | undefined, inPercent: boolean)}
  <td>
    {#if of}
      <span class={["share", { whole: of.fluent === of.total }]} style:--share="{percentOf(of)}%">
        {#if inPercent}{percentOf(of)}%{:else}<b>{of.fluent}</b>/{of.total}{/if}
      </span>
    {:else}
      <span aria-hidden="true">–</span><span class="sr-only">{t("outside-goal")}</span>
    {/if}
  </td>
{/snippet}

{#snippet figures(totals: Totals, ofClass: boolean)}
  {@render share(totals, ofClass)}
  <td>{signed(totals.gained)}</td>
  <td>{totals.last_practised ? dayText(totals.last_practised) : t("pupil-table.never")}</td>
  {#each tables as table (table)}{@render share(tableOf(totals, table), ofClass)}{/each}
{/snippet}

<PupilRows label={t("pupil-table")} pupils={sortedBy(sorting, rising, report.pupils)} {onopen}>
  {#snippet headings()}
    {#each columns as column (column)}
      {const order = $derived(rising ? "ascending" : "descending")}
      <th scope="col" aria-sort={column === sorting ? order : undefined}>
        <button data-spot="sort:{column}" onclick={() => sortBy(column)}>
          {typeof column === "number"
            ? t("bed.sign", { table: column })
            : t(`pupil-table.${column}`)}
        </button>
      </th>
    {/each}
  {/snippet}
  {#snippet cells(pupil)}{@render figures(pupil.totals, false)}{/snippet}
  {#snippet totals()}{@render figures(report.totals, true)}{/snippet}
</PupilRows>
<p class="caption-text">{t("pupil-table.hint")}</p>

<style>
  button {
    width: 100%;
    min-height: 44px;
    padding-inline: 4px;
    outline-offset: -3px;
    text-align: inherit;
    white-space: normal;
  }

  th:first-child button {
    padding: 0;
  }

  /* The arrow is drawn, since the font has none. */
  [aria-sort] button::after {
    content: "";
    display: inline-block;
    margin-left: 4px;
    border: 5px solid transparent;
    border-top: 0;
    border-bottom: 7px solid;
  }

  [aria-sort="descending"] button::after {
    transform: scaleY(-1);
  }

  .share {
    display: block;
    min-width: 3.6em;
    margin: 1px 2px;
    padding: 0.2em 0.3em;
    border-radius: 4px;
    background: linear-gradient(90deg, #a9d98a var(--share), #fff var(--share));
    box-shadow: inset 0 0 0 1px rgb(0 0 0 / 14%);
  }

  .whole {
    background: var(--leaf);
    color: #fff;
  }

  b {
    font-weight: 900;
  }
</style>
