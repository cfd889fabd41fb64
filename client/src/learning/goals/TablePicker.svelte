<!-- Offers the times tables, of which one or more are chosen. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import { ALL_TABLES } from "./presets";
  import "./texts";

  let { tables = $bindable(), label }: { tables: number[]; label?: string } = $props();

  function toggle(table: number) {
    const chosen = ALL_TABLES.filter((one) => tables.includes(one) !== (one === table));
    if (chosen.length) tables = chosen;
  }
</script>

<fieldset>
  <legend>{label ?? t("goal-tables")}</legend>
  <div>
    {#each ALL_TABLES as table (table)}
      <button
        type="button"
        class="option"
        data-spot="table:{table}"
        aria-pressed={tables.includes(table)}
        onclick={() => toggle(table)}
      >
        {table}
      </button>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(44px, 1fr));
    gap: 3px;
  }
</style>
