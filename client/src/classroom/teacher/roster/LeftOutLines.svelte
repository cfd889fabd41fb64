<!-- Lists the rows that were left out, so that a pupil among them is noticed and restored. -->
<script lang="ts">
  import { t } from "../../../i18n/i18n.svelte";
  import type { RosterDraft, Row } from "./rosterDraft.svelte";

  let { draft }: { draft: RosterDraft } = $props();

  const MAX_LINES = 4;
  /** The likeliest to be a pupil come first. */
  const REASONS = ["formula", "name_too_long", "left", "adult", "title"];

  const rank = ({ read }: Row) => (read.doubt ? 0 : REASONS.indexOf(read.skipped ?? ""));
  const lines = $derived(
    draft.rows
      .filter(({ isPupil, read }) => !isPupil && REASONS.includes(read.skipped ?? ""))
      .sort((a, b) => rank(a) - rank(b)),
  );
</script>

{#if lines.length}
  <div data-left-out>
    <b>{t("roster-left-out")}</b>
    {#each lines.slice(0, MAX_LINES) as row, index (row)}
      {const line = $derived(row.read.full_name || row.read.cells.join(" "))}
      <p class="h-stack">
        <span>{line}<small>{t(`roster-skipped-${row.read.skipped}`)}</small></span>
        <button
          class="button small"
          data-spot="restore:{index}"
          aria-label="{t('roster-left-out.restore')}: {line}"
          onclick={() => (row.isPupil = true)}
        >
          {t("roster-left-out.restore")}
        </button>
      </p>
    {/each}
    {#if lines.length > MAX_LINES}
      <p>{t("roster-left-out.more", { count: lines.length - MAX_LINES })}</p>
    {/if}
  </div>
{/if}

<style>
  div {
    display: grid;
    gap: 4px;
    padding: 8px 10px;
    border-radius: var(--radius);
    background: var(--cream);
    font-size: 0.9375rem;
  }

  p {
    justify-content: space-between;
    gap: 8px;
  }

  span {
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    color: var(--ink-soft);
  }

  button {
    flex: none;
  }
</style>
