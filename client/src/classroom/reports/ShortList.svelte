<!-- Lists as many items as a teacher can act on, and the rest after a tap. -->
<script lang="ts" generics="Item">
  import type { Snippet } from "svelte";
  import { t } from "../../i18n/i18n.svelte";

  interface Props {
    name: string;
    items: Item[];
    children: Snippet<[Item]>;
  }

  let { name, items, children }: Props = $props();

  const SHOWN = 5;

  let isWhole = $state(false);
</script>

<ul>
  {#each isWhole ? items : items.slice(0, SHOWN) as item, at (at)}
    <li>{@render children(item)}</li>
  {/each}
</ul>
{#if items.length > SHOWN}
  <button
    class="text-button"
    data-spot="more:{name}"
    aria-expanded={isWhole}
    onclick={() => (isWhole = !isWhole)}
  >
    {isWhole ? t("short-list.fewer") : t("short-list", { count: items.length - SHOWN })}
  </button>
{/if}

<style>
  button {
    padding-inline: 6px;
  }
</style>
