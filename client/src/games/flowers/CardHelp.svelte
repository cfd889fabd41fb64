<!-- A card and what it does. -->
<script lang="ts">
  import { t } from "../../i18n/i18n.svelte";
  import Story from "../../ui/Story.svelte";
  import CardFace from "./CardFace.svelte";
  import type { Card } from "./types";

  let { card }: { card: Card } = $props();
</script>

<div class="help">
  <CardFace {card} />
  <Story text={t(`flowers-card-${card}.help`)} />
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
