<!-- Lists the pupils as they will be saved, for the teacher to edit or remove. -->
<script lang="ts">
  import { t } from "../../../i18n/i18n.svelte";
  import type { ListedPupil } from "../../../net/types";
  import Icon from "../../../ui/Icon.svelte";
  import { clashesOf } from "./namesakes";
  import type { RosterDraft } from "./rosterDraft.svelte";

  let { draft, enrolled }: { draft: RosterDraft; enrolled: ListedPupil[] } = $props();

  const clashes = $derived(clashesOf(draft.pupils, enrolled));
  const known = $derived(draft.pupils.filter((_, index) => clashes[index] === "enrolled"));
</script>

<div class="buttons">
  <button type="button" class="button" data-spot="flip" onclick={() => draft.flip()}>
    {t("roster-flip")}
  </button>
  {#if known.length}
    <button
      type="button"
      class="button"
      data-spot="remove-enrolled"
      onclick={() => draft.remove(known)}
    >
      {t("roster-remove-enrolled", { count: known.length })}
    </button>
  {/if}
</div>
<div class="row titles" aria-hidden="true">
  <span></span><span>{t("roster-full-name")}</span><span>{t("roster-short-name")}</span>
</div>
<ol>
  {#each draft.pupils as row, index (row)}
    {const clash = $derived(clashes[index])}
    {const { doubt, note } = $derived(row.read)}
    <li class={["row", { doubted: clash || doubt }]} data-row>
      <span class="caption-text">{index + 1}</span>
      <input
        class="field"
        required
        spellcheck="false"
        aria-label="{t('roster-full-name')}, {index + 1}"
        bind:value={() => row.full_name, (fullName) => draft.rename(row, fullName)}
      />
      <input
        class="field"
        required
        spellcheck="false"
        aria-label="{t('roster-short-name')}, {index + 1}"
        bind:value={row.name}
      />
      <button
        type="button"
        class="icon-button"
        data-spot="remove:{index}"
        aria-label={t("roster-remove", { name: row.full_name })}
        onclick={() => draft.remove([row])}
      >
        <Icon name="close" />
      </button>
      {#if clash}<p>{t(`roster-clash-${clash}`)}</p>{/if}
      {#if doubt}<p>{t(`roster-doubt-${doubt}`)}</p>{/if}
      {#if note}<p class="caption-text">{t("roster-note", { note })}</p>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: 2px;
    margin: -8px 0 0;
  }

  .row {
    display: grid;
    grid-template-columns: 1.4rem minmax(0, 3fr) minmax(0, 2fr) 44px;
    align-items: center;
    gap: 0 4px;
    margin-inline: -8px;
    padding: 1px 0 1px 4px;
    border-radius: var(--radius);
  }

  .titles {
    align-items: end;
    font-size: 0.875rem;
    font-weight: 900;
    line-height: 1.1;
  }

  .doubted {
    padding-block: 4px;
    background: var(--sun-light);
  }

  input {
    padding-inline: 0.4em;
    text-overflow: ellipsis;
    scroll-margin-bottom: 80px; /* clear of the button that saves */
  }

  li button {
    border-radius: var(--radius);
    color: var(--ink-soft);
  }

  p {
    grid-column: 2 / -1;
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
</style>
