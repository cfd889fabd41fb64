<!-- Tabulates the answers to worksheets, 24 to a line. It runs on over as many pages as it needs. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import type { Worksheet } from "../../net/types";
  import { pagesOf } from "./PrintLayout.svelte";

  let { name, sheets }: { name: string; sheets: Worksheet[] } = $props();

  const PER_LINE = 24;

  const { problems, homework } = $derived(sheets[0]);
  /** A rule marks where each of a worksheet's columns begins, or each day of homework. */
  const group = $derived(problems.length / (homework?.days ?? 3));
</script>

<h2>{t("answer-key", { name })}</h2>
{#each pagesOf([...problems.keys()], PER_LINE) as line (line[0])}
  <table style:width="{13 + 1.85 * line.length}em">
    <thead>
      <tr>
        <th scope="col">{t("reports-pupil")}</th>
        {#each line as at (at)}<th scope="col" class={{ first: at % group === 0 }}>
            {at + 1}
          </th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each sheets as sheet (sheet.id)}
        <tr>
          <th scope="row">{sheet.full_name}</th>
          {#each line as at (at)}
            {const problem = $derived(sheet.problems[at])}
            <td class={{ first: at % group === 0 }}>{problem[problem.unknown]}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/each}

<style>
  h2 {
    font-size: 1.3em;
    overflow-wrap: anywhere;
  }

  table {
    margin-top: 0.8em;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: 0.8em;
    text-align: center;
  }

  table + table,
  tr {
    break-inside: avoid;
  }

  th,
  td {
    height: 2.15em;
    padding: 0;
    border-bottom: 1px solid #aaa;
  }

  td {
    border-left: 1px solid #ccc;
    font-size: 0.9em;
    letter-spacing: -0.05em;
  }

  thead th {
    border-bottom: 2px solid #000;
    font-weight: 900;
    letter-spacing: -0.05em;
  }

  /* A name is never cut short: namesakes differ only at the end. */
  th:first-child {
    width: 13em;
    line-height: 1.05;
    letter-spacing: 0;
    text-align: start;
    overflow-wrap: anywhere;
  }

  .first {
    border-left: 1px solid #000;
  }
</style>
