<!-- Lays out a card for each pupil, eight to a printed page. -->
<script lang="ts" generics="Card extends { id: string }">
  import type { Snippet } from "svelte";
  import PrintedPage from "./PrintedPage.svelte";
  import { pagesOf } from "./PrintLayout.svelte";

  let { cards, children }: { cards: Card[]; children: Snippet<[Card]> } = $props();

  const CARDS_PER_PAGE = 8;
</script>

{#each pagesOf(cards, CARDS_PER_PAGE) as page (page[0].id)}
  <PrintedPage>
    <div>
      {#each page as card (card.id)}{@render children(card)}{/each}
    </div>
  </PrintedPage>
{/each}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, 23em);
  }

  /* A phone shows one card across, large enough to read a forgotten password from. */
  @media screen and (max-width: 599px) {
    div {
      grid-template-columns: 23em;
      font-size: 2em;
    }
  }
</style>
