<!-- A card of the player's own zoo. Under an elephant it has two halves: peek above, swap below. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../i18n/i18n.svelte";
  import { longPress } from "../../ui/touch";
  import Sign from "./Sign.svelte";

  interface Props {
    /** The spots of the card and of its peeking half. */
    name: string;
    eye: string;
    label: string;
    lit: Set<string>;
    /** Whether swapping needs its name, to tell it from peeking. */
    worded: boolean;
    touch: (name: string) => void;
    explain: () => void;
    children: Snippet;
  }

  let { name, eye, label, lit, worded, touch, explain, children }: Props = $props();

  let card: HTMLButtonElement;

  function peek() {
    card.focus(); // the eye is about to go
    touch(eye);
  }
</script>

{#if lit.has(eye)}
  <button
    class="peek"
    data-spot={eye}
    data-lit
    aria-label="{t('safari-peek')}. {label}"
    onclick={peek}
    {@attach longPress(explain)}
  >
    <span class="sign"><Sign name="eye" /></span>
    {t("safari-peek")}
  </button>
{/if}
<button
  bind:this={card}
  class="card"
  data-spot={name}
  data-lit={lit.has(name) ? "" : undefined}
  aria-label={worded && lit.has(name) ? `${t("safari-swap")}. ${label}` : label}
  onclick={() => touch(name)}
  {@attach longPress(explain)}
>
  {@render children()}
  {#if worded && lit.has(name)}
    <span class="swap"><span class="sign"><Sign name="swap" /></span>{t("safari-swap")}</span>
  {/if}
</button>

<style>
  .card {
    position: absolute;
    inset: 0;
    width: 100%;
    border-radius: inherit;
  }
  .peek,
  .swap {
    position: absolute;
    left: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    width: 100%;
    font-size: max(11px, var(--card) * 0.15);
    font-weight: 900;
    line-height: 1;
  }
  .peek {
    z-index: 1;
    flex-direction: column;
    height: max(44px, 46%);
    border-radius: inherit;
    background: #1663c7;
    color: #fff;
  }
  .peek .sign {
    width: 2.4em;
    animation: blink 2.4s infinite;
  }
  .swap {
    bottom: 0;
    height: 2em;
    border-radius: 0 0 var(--gap) var(--gap);
    background: var(--sun);
  }
  .swap .sign {
    width: 1.2em;
  }
  @keyframes blink {
    92% {
      transform: none;
    }
    96% {
      transform: scaleY(0.15);
    }
  }
</style>
