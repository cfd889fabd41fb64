<!-- Leads to the choices for a PDF of the game's cards. -->
<script lang="ts" module>
  import { addTexts, t } from "../../i18n/i18n.svelte";

  addTexts(import.meta.glob("./texts/??.ftl", { query: "?raw", import: "default", eager: true }));
</script>

<script lang="ts">
  import type { GameCover } from "../../games/contract";
  import type { DeckFile } from "../../net/decks";
  import PrintSheet from "./PrintSheet.svelte";

  let { cover, deck }: { cover: GameCover; deck?: DeckFile } = $props();

  let open = $state(false);
</script>

<button
  type="button"
  class={["button", { large: !deck }]}
  data-spot="print"
  onclick={() => (open = true)}
>
  {t(deck ? "print-and-play.deck" : "print-and-play")}
</button>
{#if open}<PrintSheet {cover} {deck} onclose={() => (open = false)} />{/if}
