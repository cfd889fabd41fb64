<!-- Finds the table, and loads its game. -->
<script lang="ts">
  import { coverOf } from "../../games/registry";
  import { addTexts, t } from "../../i18n/i18n.svelte";
  import { findTable, refusalOf } from "../../net/api";
  import Problem from "../Problem.svelte";
  import { inWords } from "../refusals";
  import Loading from "../Loading.svelte";
  import Table from "./Table.svelte";

  let { id }: { id: string } = $props();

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
    <Table {...found} />
  {:else}
    <Problem text={t("refused-unknown_game")} />
  {/if}
{:catch error}
  {const refusal = $derived(refusalOf(error))}
  <Problem text={inWords(refusal)} retry={refusal.code !== "no_table"} />
{/await}
