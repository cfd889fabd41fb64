<!-- A card, as wide as its parent. Without `card` it lies face down. -->
<script lang="ts">
  import { art } from "./art/art";

  import { COLOURS } from "./art/colours";
  import { factorOf, isCan, isFlower } from "./cards";
  import type { Card, Flower } from "./types";

  let { card }: { card?: Card } = $props();

  /** Flowers stand like the pips of a die, to be counted at a glance. */
  const ROWS: Record<Flower, number[]> = {
    2: [2],
    3: [1, 2],
    4: [2, 2],
    5: [2, 1, 2],
    6: [3, 3],
    7: [2, 3, 2],
    8: [3, 2, 3],
    9: [3, 3, 3],
  };

  function pips(flower: Flower) {
    const rows = ROWS[flower];
    const quincunx = flower === "5";
    const size = quincunx ? 18 : 44 / Math.max(...rows);
    const [across, down] = quincunx
      ? [26, 13]
      : [size, rows.length < 3 ? Math.max(size, 18) : size];
    return rows.flatMap((count, row) =>
      Array.from({ length: count }, (_, column) => ({
        x: 25 + (column - (count - 1) / 2) * across - size / 2,
        y: 44 + (row - (rows.length - 1) / 2) * down - size / 2,
        width: size,
        height: size,
      })),
    );
  }
</script>

<svg viewBox="0 0 50 70" aria-hidden="true">
  {#if card}
    {const { paper, ink } = $derived(COLOURS[card])}
    <rect x="0.75" y="0.75" width="48.5" height="68.5" rx="5" fill={paper} />
    {#if isFlower(card)}
      <text x="5" y="19" fill={ink}>{card}</text>
      {#each pips(card) as pip, at (at)}<image href={art[card]} {...pip} />{/each}
    {:else if isCan(card)}
      <text x="5" y="19" fill={ink}>×{factorOf(card)}</text>
      <image href={art[card]} x="3" y="22" width="44" height="44" />
    {:else}
      <image href={art[card]} x="3" y="13" width="44" height="44" />
    {/if}
  {:else}
    <image href={art.back} width="50" height="70" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    aspect-ratio: 5 / 7;
    border-radius: 11% / 8%;
    box-shadow: 0 1px 3px rgb(30 40 10 / 50%);
  }

  rect {
    stroke: #fff;
    stroke-width: 1.5;
  }

  text {
    font: 900 20px var(--font);
  }
</style>
