<!-- Draws a bar for each week: the facts known by its end. It is sized in em. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import { dayText } from "../../learning/progress/facts";
  import type { Totals } from "../../net/types";
  import { percentOf, weeksSinceStart } from "./totals";

  interface Props {
    totals: Totals;
    /** A class's bars are in per cent, over the number of pupils who practised. */
    ofClass?: boolean;
  }

  let { totals, ofClass = false }: Props = $props();

  const weeks = $derived(weeksSinceStart(totals));
  const most = $derived(Math.max(1, ...weeks.map(({ fluent }) => fluent)));
  const figure = (fluent: number) => (ofClass ? percentOf({ ...totals, fluent }) : fluent);
</script>

<figure data-weeks>
  <ol>
    {#each weeks as { ends, fluent, practised } (ends)}
      <li>
        <span class="sr-only">{dayText(ends)}:</span>
        <div>
          <b>{figure(fluent)}</b>
          <i style:height="{(5.5 * fluent) / most}em"></i>
        </div>
        {#if ofClass}<span>{practised}</span>{/if}
      </li>
    {/each}
  </ol>
  <p aria-hidden="true">
    <span>{dayText(weeks[0].ends)}</span><span>{dayText(weeks[weeks.length - 1].ends)}</span>
  </p>
  <figcaption>{t(ofClass ? "week-chart.class" : "week-chart")}</figcaption>
</figure>

<style>
  figure {
    margin: 0;
    padding-inline: 0.4em;
    print-color-adjust: exact;
  }

  ol {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    text-align: center;
  }

  li {
    position: relative;
  }

  div {
    display: grid;
    align-content: end;
    height: 6.8em;
    border-bottom: 1px solid var(--ink-soft);
  }

  i {
    margin-inline: 12%;
    border-radius: 0.25em 0.25em 0 0;
    background: var(--leaf);
  }

  b,
  span,
  figcaption {
    font-size: 0.87em;
    white-space: nowrap;
  }

  p {
    display: flex;
    justify-content: space-between;
  }

  p,
  figcaption {
    color: var(--ink-soft);
    white-space: normal;
  }
</style>
