<script lang="ts">
  import type { Card } from "../types";
  import CardFace from "./CardFace.svelte";
  import Order from "./Order.svelte";

  let { card, windows = 12 }: { card: Card | "order"; windows?: number } = $props();
</script>

{#if card === "order"}<Order {windows} />{:else}<CardFace {card} />{/if}
