<!-- Shows the sheet as a grid, in which the teacher marks the names' columns and pupils' rows. -->
<script lang="ts">
  import { t } from "../../../i18n/i18n.svelte";
  import { PARTS } from "./choices";
  import type { RosterDraft, Row } from "./rosterDraft.svelte";

  let { draft }: { draft: RosterDraft } = $props();

  const PAGE = 60;

  let limit = $state(PAGE);

  const isAsked = $derived(draft.preview?.questions.some(({ code }) => code === "which_columns"));

  async function choose(column: number, menu: HTMLSelectElement) {
    await draft.choosePart(column, PARTS[menu.selectedIndex]);
    menu.value = draft.parts[column]; // the request may have failed
  }

  /** Says why a row was skipped or is doubted, until the teacher has overruled the guess. */
  function remark({ read: { skipped, doubt }, isPupil }: Row): string {
    if (skipped) return isPupil ? "" : t(`roster-skipped-${skipped}`);
    return doubt && isPupil ? t(`roster-doubt-${doubt}`) : "";
  }

  /** Scrolls sideways to the first column of names. */
  function showNames(box: HTMLElement) {
    const [corner, names] = ["thead td", "th.named"].map((one) => box.querySelector(one));
    if (!corner || !names) return;
    box.scrollLeft += names.getBoundingClientRect().left - corner.getBoundingClientRect().right;
  }
</script>

<p class={isAsked ? "asked" : "caption-text"}>
  {t(isAsked ? "roster-which_columns" : "roster-grid.hint")}
</p>
<div class="box" data-grid {@attach showNames}>
  <table aria-label={t("roster-grid")}>
    <thead>
      <tr>
        <td class="tick"></td>
        {#each draft.parts as part, column (column)}
          <th scope="col" class={{ named: part !== "none" && part !== "class" }}>
            <select
              class="field"
              data-spot="column:{column}"
              aria-label={t("roster-column", { number: column + 1 })}
              value={part}
              onchange={({ currentTarget }) => choose(column, currentTarget)}
            >
              {#each PARTS as one (one)}<option value={one}>
                  {t(`roster-part-${one}`)}
                </option>{/each}
            </select>
          </th>
        {/each}
      </tr>
    </thead>
    {#each draft.rows.slice(0, limit) as row, index (index)}
      {const { number, cells, doubt } = $derived(row.read)}
      {const said = $derived(remark(row))}
      <tbody class={{ skipped: !row.isPupil, doubted: doubt && said }}>
        <tr>
          <th scope="row" class="tick" rowspan={said ? 2 : 1}>
            <label class="centered">
              <input
                type="checkbox"
                data-spot="row:{number}"
                aria-label={t("roster-row", { number })}
                bind:checked={row.isPupil}
              />{number}
            </label>
          </th>
          {#each cells as cell, column (column)}
            <td class={{ used: draft.parts[column] !== "none" }}>
              <div class="line-clamp">{cell}</div>
            </td>
          {/each}
        </tr>
        {#if said}
          <tr><td class="remark" colspan={cells.length}><span>{said}</span></td></tr>
        {/if}
      </tbody>
    {/each}
  </table>
  {#if draft.rows.length > limit}
    <button class="button small" data-spot="more-rows" onclick={() => (limit += 4 * PAGE)}>
      {t("roster-grid.more", { count: draft.rows.length - limit })}
    </button>
  {/if}
</div>
{#if draft.hiddenRows}
  <p class="caption-text">{t("roster-grid.hidden", { count: draft.hiddenRows })}</p>
{/if}

<style>
  .asked {
    padding: 8px 10px;
    border: 2px solid var(--sun);
    border-radius: var(--radius);
    background: var(--sun-light);
    font-weight: 800;
  }

  .box {
    --tick: 3.75rem;
    isolation: isolate;
    max-height: calc(0.55 * var(--screen-height));
    margin-inline: -8px;
    overflow: auto;
    border: 2px solid var(--line);
    border-radius: var(--radius-small);
    background: #fff;
  }

  table {
    min-width: 100%;
    border-spacing: 0;
    font-size: 0.9375rem;
    line-height: 1.15;
  }

  tbody {
    --shade: #fff;
  }

  .skipped {
    --shade: var(--cream);
  }

  .doubted {
    --shade: var(--sun-light);
  }

  th,
  td {
    padding: 2px 6px;
    background: var(--shade, var(--paper));
    color: var(--ink-soft);
    text-align: left;
  }

  tbody tr:first-child > * {
    border-top: 1px solid var(--line);
  }

  thead tr > * {
    position: sticky;
    top: 0;
    z-index: 2;
    padding: 3px 2px;
  }

  .tick {
    position: sticky;
    left: 0;
    z-index: 1;
    width: var(--tick);
    min-width: var(--tick);
    padding: 0;
  }

  thead .tick {
    z-index: 3;
  }

  label {
    justify-content: start;
    gap: 4px;
    min-height: 44px;
    padding-left: 6px;
    font-size: 0.75rem;
  }

  input {
    flex: none;
    width: 20px;
    height: 20px;
    margin: 0;
    accent-color: var(--leaf);
  }

  select {
    width: 7.625rem;
    padding-inline: 0.15em 0;
  }

  .named select {
    border-color: var(--leaf);
    background: var(--leaf-light);
    color: var(--ink);
  }

  tbody:not(.skipped) .used {
    color: var(--ink);
    font-weight: 800;
  }

  .remark {
    padding-top: 0;
    font-size: 0.8125rem;
    font-style: italic;
  }

  /* These stay in sight when the grid is scrolled sideways. */
  .remark span,
  button {
    position: sticky;
    left: calc(var(--tick) + 6px);
    display: inline-block;
    max-width: 60vw;
  }

  button {
    margin-block: 6px;
  }
</style>
