<!-- Leads to the choices for a PDF of the game's cards. -->
<script lang="ts" module>
  import { addTexts, t } from "../../i18n/i18n.svelte";

  addTexts(import.meta.glob("./texts/??.ftl", { query: "?raw", import: "default", eager: true }));
</script>

<script lang="ts">
  import type { GameCover } from "../../games/contract";
  import PrintSheet from "./PrintSheet.svelte";

  let { cover }: { cover: GameCover } = $props();

  let open = $state(false);
</script>

<button class="button large" data-spot="print" onclick={() => (open = true)}>
  {t("print-and-play")}
</button>
{#if open}<PrintSheet {cover} onclose={() => (open = false)} />{/if}
