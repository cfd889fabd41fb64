<!-- Shades every fact by how well it is known, one operation at a time. A tap shows its counts. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import type { FactProgress, Progress } from "../../net/types";
  import Choice from "../../ui/forms/Choice.svelte";
  import { isDue, OPERATIONS } from "./facts";
  import { factText, solvedText, standingOf, STANDINGS, standingText, swatchOf } from "./report";
  import Swatch from "./Swatch.svelte";

  let { progress }: { progress: Progress } = $props();

  /** The narrowest cell that takes a finger, and that holds "144 ÷ 12". */
  const [FINGER, LONG_LABEL] = [44, 52];

  let wanted = $state<FactProgress["operation"]>("multiply");
  let chosen = $state("");
  let width = $state(0);

  const operation = $derived(progress.goal.division ? wanted : "multiply");
  const cells = $derived(progress.facts.filter((one) => one.operation === operation));
  const shown = $derived(cells.find(({ fact }) => fact.join(":") === chosen));

  const factors = (at: 0 | 1) =>
    [...new Set(cells.map(({ fact }) => fact[at]))].sort((a, b) => a - b);
  const [rows, columns] = $derived([factors(0), factors(1)]);
  const fitting = $derived(Math.floor(width / (Math.max(...columns) > 9 ? LONG_LABEL : FINGER)));
  /** A table has a row to itself if the longest fits. Otherwise the facts run on like text. */
  const isTriangle = $derived(columns.length <= fitting);

  const placeOf = ({ fact: [low, high] }: FactProgress) =>
    `${rows.indexOf(low) + 1} / ${columns.indexOf(high) + 1}`;
  const standing = (cell: FactProgress) => standingOf(cell, progress.goal.seconds);
  const stateText = (cell: FactProgress) =>
    [standingText(standing(cell)), cell.missed && t("mark-missed"), isDue(cell) && t("mark-due")]
      .filter(Boolean)
      .join(". ");
</script>

{#if progress.goal.division}
  <Choice name="map" title={t("heat-map")} untitled values={OPERATIONS} bind:value={wanted}>
    {#snippet label(one)}{t(`heat-map.${one}`)}{/snippet}
  </Choice>
{/if}
<ul class="flex-wrap" data-legend>
  {#each STANDINGS as one (one)}
    {const count = $derived(cells.filter((cell) => standing(cell) === one).length)}
    <li><span><Swatch {...swatchOf(one)} /></span>{standingText(one)}: {count}</li>
  {/each}
  <li><span><Swatch due /></span>{t("mark-due")}</li>
  <li><span><Swatch missed /></span>{t("mark-missed")}</li>
</ul>
<div class="v-stack">
  <div
    class="map"
    role="group"
    aria-label={t("heat-map")}
    style:--columns={isTriangle ? columns.length : Math.max(1, fitting)}
    bind:clientWidth={width}
  >
    {#each cells as cell (cell.fact.join())}
      {const name = $derived(cell.fact.join(":"))}
      <button
        data-spot="fact:{name}"
        aria-label="{factText(cell)}: {stateText(cell)}"
        aria-pressed={name === chosen}
        style:grid-area={isTriangle ? placeOf(cell) : null}
        onclick={() => (chosen = name === chosen ? "" : name)}
      >
        <Swatch {...swatchOf(standing(cell))} due={isDue(cell)} missed={cell.missed}>
          {factText(cell).replaceAll(" ", "\u200a")}
        </Swatch>
      </button>
    {/each}
  </div>
  <p class={{ shown }} aria-live="polite" data-counts>
    {#if shown}
      <b>{solvedText(shown)}.</b>
      {stateText(shown)}.
      {#if shown.asked}{t("fact-counts", { right: shown.right, asked: shown.asked })}{/if}
      {#if shown.uncounted}{t("fact-counts.uncounted", { count: shown.uncounted })}{/if}
      {#if shown.ms !== null}
        {t("fact-counts.time", { seconds: Math.ceil(shown.ms / 100) / 10 })}
      {/if}
    {:else}
      {t("heat-map.hint")}
    {/if}
  </p>
</div>

<style>
  .map {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    /* Eight fingers wide, even if that takes the page's margins. */
    margin-inline: min(0px, 50% - min(176px, 50vw - 4px));
  }

  button {
    height: 44px;
    padding: 1px;
    border-radius: 7px;
    outline-offset: -2px;
    font-size: 0.8125rem;
    font-weight: 800;
  }

  [aria-pressed="true"] {
    z-index: 1;
    background: var(--ink);
    box-shadow: 0 0 0 2px var(--ink);
  }

  ul {
    gap: 4px 12px;
    font-size: 0.8125rem;
    line-height: 1.05;
  }

  li {
    display: flex;
    align-items: center;
    gap: 5px;
  }

  li span {
    flex: none;
    width: 28px;
    height: 20px;
  }

  p {
    padding: 6px 10px;
    border-radius: var(--radius-small);
    background: var(--cream);
    font-size: 0.9375rem;
  }

  /* A long map would push it off the screen. */
  .shown {
    position: sticky;
    bottom: 6px;
    z-index: 2;
    box-shadow: var(--shadow);
    pointer-events: none;
  }
</style>
