<!-- Finds the table, and loads its game. -->
<script lang="ts" module>
  import { addTexts, t } from "../../i18n/i18n.svelte";

  addTexts(import.meta.glob("./texts/*.ftl", { query: "?raw", import: "default", eager: true }));
</script>

<script lang="ts">
  import { coverOf } from "../../games/registry";
  import { findTable, refusalOf } from "../../net/api";
  import Problem from "../Problem.svelte";
  import { inWords } from "../refusals";
  import Loading from "../Loading.svelte";
  import Room from "./Room.svelte";

  let { id, tv = false }: { id: string; tv?: boolean } = $props();

  async function load() {
    const table = await findTable(id);
    const cover = coverOf(table.game);
    if (!cover) return null;
    const game = await cover.load();
    addTexts(game.texts);
    return { table, cover, game };
  }
</script>

{#await load()}
  <Loading />
{:then found}
  {#if found}
    <Room {...found} {tv} />
  {:else}
    <Problem text={t("refused-unknown_game")} />
  {/if}
{:catch error}
  {const refusal = $derived(refusalOf(error))}
  <Problem text={inWords(refusal)} retry={refusal.code !== "no_table"} />
{/await}
