<!-- Lays out problems in three columns, with a box for each answer. It is sized in em. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import { inWrittenOrder, signOf } from "../../i18n/sums";
  import type { Problem } from "../../net/types";

  /** `first` is the number of the first problem. */
  let { problems, first = 1 }: { problems: Problem[]; first?: number } = $props();

  const COLUMNS = 3;

  /** Gives a problem's three numbers as they are written, with null for the one to find. */
  function figuresOf({ rows, each, total, unknown, operation, turned }: Problem) {
    if (operation === "divide") return [total, each, null];
    const factors = inWrittenOrder(unknown === "rows" ? null : rows, each);
    return [...(turned ? factors.reverse() : factors), unknown === "total" ? null : total];
  }
</script>

{#snippet figure(value: number | null)}
  {#if value === null}
    <span class="blank" role="img" aria-label={t("worksheet.blank")}></span>
  {:else}
    <span>{value}</span>
  {/if}
{/snippet}

<ol start={first} style:--rows={Math.ceil(problems.length / COLUMNS)}>
  {#each problems as problem, at (at)}
    {const [left, right, result] = $derived(figuresOf(problem))}
    <li class="h-stack">
      <small aria-hidden="true">{first + at})</small>
      {@render figure(left)}
      {signOf(problem.operation)}
      {@render figure(right)} = {@render figure(result)}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: repeat(var(--rows), 1fr);
  }

  li {
    gap: 0.22em;
    font-size: var(--figures, 1.6em);
    font-weight: 700;
    white-space: nowrap;
  }

  /* Small and grey, so that it is not read as part of the problem. */
  small {
    flex: none;
    width: 1.8em;
    margin-right: 0.4em;
    color: #666;
    font-size: 0.45em;
    font-weight: 500;
    text-align: end;
  }

  .blank {
    flex: none;
    width: 2.6em;
    height: var(--blank, 2em);
    border: 1px solid #666;
    border-radius: 0.3em;
  }

  .blank:not(:last-child) {
    width: 2em;
  }
</style>
