<!-- Finds the table, and loads its game. -->
<script lang="ts" module>
  import { addTexts, t } from "../../i18n/i18n.svelte";

  addTexts(import.meta.glob("./texts/*.ftl", { query: "?raw", import: "default", eager: true }));
</script>

<script lang="ts">
  import { onDestroy } from "svelte";
  import { coverOf } from "../../games/registry";
  import { findTable, refusalOf } from "../../net/api";
  import { isPassing } from "../../net/connection";
  import type { TableInfo } from "../../net/protocol";
  import Problem from "../Problem.svelte";
  import { inWords, isFinal } from "../refusals";
  import Loading from "../Loading.svelte";
  import Notices from "../stage/Notices.svelte";
  import Room from "./Room.svelte";

  let { id, tv = false }: { id: string; tv?: boolean } = $props();

  const RETRY_MS = 3_000;

  let offline = $state(false);
  let retry: ReturnType<typeof setTimeout> | undefined;
  let left = false;

  onDestroy(() => {
    left = true;
    clearTimeout(retry);
  });

  async function reach(): Promise<TableInfo> {
    try {
      return await findTable(id);
    } catch (error) {
      if (left || !isPassing(refusalOf(error))) throw error;
      offline = true;
      await new Promise((resolve) => (retry = setTimeout(resolve, RETRY_MS)));
      return reach();
    }
  }

  async function load() {
    const table = await reach();
    const cover = coverOf(table.game);
    if (!cover) return null;
    const game = await cover.load();
    addTexts(game.texts);
    return { table, cover, game };
  }
</script>

{#await load()}
  <Loading />
  <Notices {offline} />
{:then found}
  {#if found}
    <Room {...found} {tv} />
  {:else}
    <Problem text={t("refused-unknown_game")} />
  {/if}
{:catch error}
  {const refusal = $derived(refusalOf(error))}
  <Problem text={inWords(refusal)} retry={!isFinal(refusal)} />
{/await}
