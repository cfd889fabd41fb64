<!-- Loads a game's guide, and lays its first position. -->
<script lang="ts">
  import type { GameCover } from "../../games/contract";
  import { refusalOf } from "../../net/api";
  import Loading from "../Loading.svelte";
  import Problem from "../Problem.svelte";
  import { inWords } from "../refusals";
  import { Theatre } from "../stage/theatre.svelte";
  import { Guide } from "./guide.svelte";
  import GuideTable from "./GuideTable.svelte";
  import { loadCourse } from "./load";

  let { cover }: { cover: GameCover } = $props();

  async function load() {
    const { game, teaching } = await loadCourse(cover);
    const theatre = new Theatre(game);
    const guide = new Guide(teaching.guide, theatre.playback);
    await guide.begin();
    return { theatre, guide };
  }
</script>

{#await load()}
  <Loading />
{:then loaded}
  <GuideTable {cover} {...loaded} />
{:catch error}
  <Problem text={inWords(refusalOf(error))} retry />
{/await}
