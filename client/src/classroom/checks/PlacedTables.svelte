<!-- Shows what a placement found of each table. With no tables, it is the key to the signs. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import type { PlacedTable } from "../../net/types";

  let { tables }: { tables?: PlacedTable[] } = $props();

  /** A sign as well as a colour, so that it shows in grey too. */
  const SIGNS = { known: "✓", partly: "~", not_yet: "✗", not_asked: "·" };
</script>

<span class="all flex-wrap">
  {#if tables}
    {#each tables as { table, knowledge } (table)}
      <b class={knowledge} role="img" aria-label="{table}: {t(`placed.${knowledge}`)}">
        {table}{SIGNS[knowledge]}
      </b>
    {/each}
  {:else}
    {#each Object.entries(SIGNS) as [knowledge, sign] (knowledge)}
      <span class="key"><b class={knowledge}>{sign}</b> {t(`placed.${knowledge}`)}</span>
    {/each}
    <span class="caption-text">{t("placed")}</span>
  {/if}
</span>

<style>
  .all {
    gap: 3px;
    font-size: 0.875em;
  }

  .key {
    margin-right: 10px;
  }

  .caption-text {
    width: 100%;
  }

  b {
    display: inline-block;
    min-width: 2.3em;
    padding: 1px 2px;
    border: 1px solid var(--line);
    border-radius: 6px;
    text-align: center;
    white-space: nowrap;
  }

  .known {
    border-color: var(--leaf);
    background: var(--leaf-light);
    color: var(--leaf-dark);
  }

  .partly {
    border-color: var(--sun-dark);
    background: var(--sun-light);
  }

  .not_yet {
    border-color: var(--berry);
    color: var(--berry);
  }

  .not_asked {
    border-style: dashed;
    color: var(--ink-soft);
    font-weight: 500;
  }
</style>
