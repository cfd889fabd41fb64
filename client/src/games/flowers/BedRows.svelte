<!-- A bed's cards, fanned so that each shows one row of flowers: three sixes are three rows of six. -->
<script lang="ts">
  import art from "pictures:./art";

  import { COLOURS } from "./art/colours";
  import { factorOf, isCan, type Planting } from "./cards";
  import type { Card } from "./types";

  interface Props {
    cards: Card[];
    planting: Planting;
    /** The places of the cards that are about to be thrown away. */
    leaving: number[];
  }

  let { cards, planting, leaving }: Props = $props();

  let width = $state(0);
  let height = $state(0);

  const kind = $derived(Number(planting.kind));
  const lines = $derived(planting.cards + (planting.cans.length ? 1.5 : 0));
  const row = $derived(Math.min(width / 3.4, height / lines));
  const numeral = $derived(Math.min(row * 1.05, width / 6));
  const pitch = $derived((width - numeral - 5) / kind);
</script>

<span
  class="rows"
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--row="{row}px"
  style:--numeral="{numeral}px"
  style:--pitch="{pitch}px"
  style:--cans={Math.max(2, planting.cans.length)}
  style:--flower="{Math.min(row * 0.95, pitch * 1.05)}px"
>
  {#each cards as card, at (at)}
    <span
      class={["card", isCan(card) ? "can" : "row", { leaving: leaving.includes(at) }]}
      data-place={at}
      style:background-color={COLOURS[card].paper}
      style:color={COLOURS[card].ink}
    >
      {#if isCan(card)}
        <img src={art[card]} alt="" />
        <b>×{factorOf(card)}</b>
      {:else}
        <b>{kind}</b>
        {#each { length: kind }, flower (flower)}<img src={art[card]} alt="" />{/each}
      {/if}
    </span>
  {/each}
</span>

<style>
  .rows {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    align-content: flex-start;
  }

  .card {
    position: relative;
    display: flex;
    align-items: center;
    border-radius: calc(var(--row) * 0.22);
    box-shadow:
      inset 0 0 0 1px #fff,
      0 -1px 2px rgb(40 20 0 / 45%);
    transition: transform 200ms;
  }

  b {
    font-size: var(--numeral);
    font-weight: 900;
    line-height: 1;
  }

  .row {
    width: 100%;
    height: var(--row);
  }

  .row b {
    flex: none;
    width: var(--numeral);
  }

  .row img {
    width: var(--flower);
    margin: 0 calc((var(--pitch) - var(--flower)) / 2);
  }

  .can {
    justify-content: center;
    width: calc(99.9% / var(--cans));
    height: min(var(--row) * 1.5, var(--numeral) * 1.9);
    overflow: hidden;
  }

  .can img {
    min-width: 0;
    height: 90%;
    object-fit: contain;
  }

  .leaving {
    transform: translate(3%, 10%) rotate(3deg) scale(0.94);
  }

  .leaving > * {
    opacity: 0.4;
  }

  /* A cross over the card. */
  .leaving::after {
    --stroke: transparent 44%, var(--berry) 45% 55%, transparent 56%;
    content: "";
    position: absolute;
    top: 5%;
    left: 50%;
    height: 90%;
    aspect-ratio: 1;
    background: linear-gradient(45deg, var(--stroke)), linear-gradient(-45deg, var(--stroke));
    transform: translateX(-50%);
  }
</style>
