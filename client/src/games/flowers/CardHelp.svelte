<!-- A card and what it does. -->
<script lang="ts">
  import { hasText, t } from "../../i18n/i18n.svelte";
  import Story from "../../ui/Story.svelte";
  import CardFace from "./CardFace.svelte";
  import type { Card } from "./types";

  let { card, totals = true }: { card: Card; totals?: boolean } = $props();

  const lines = $derived(
    (totals ? ["help", "sum"] : ["help"]).map((line) => `flowers-card-${card}.${line}`),
  );
</script>

<div class="help">
  <CardFace {card} />
  <Story
    text={lines
      .filter(hasText)
      .map((id) => t(id))
      .join(" ")}
  />
</div>

<style>
  .help {
    display: grid;
    grid-template-columns: 5.5em 1fr;
    align-items: center;
    gap: 1em;
    padding: 0.4em 0;
  }
</style>
