<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import type { Visit } from "./visit.svelte";

  let { visit }: { visit: Visit } = $props();
</script>

{#if visit.undoer !== null}
  {const name = $derived(visit.players[visit.undoer].name)}
  <button
    class="bar-button"
    data-spot="undo"
    data-meaning="undo at {visit.viewpoint.shown?.version}"
    aria-label={visit.shared ? t("undo.named", { name }) : t("undo.label")}
    onclick={() => visit.undo()}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d="M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3" />
    </svg>
    {t("undo")}
  </button>
{/if}

<style>
  button {
    margin-inline: 2px;
  }

  svg {
    width: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
