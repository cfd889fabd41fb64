<!-- A finished table's replay or, with no table, a file's. -->
<script lang="ts" module>
  import { addTexts } from "../../i18n/i18n.svelte";

  addTexts(import.meta.glob("./texts/*.ftl", { query: "?raw", import: "default", eager: true }));
</script>

<script lang="ts">
  import { refusalOf } from "../../net/api";
  import { savedGame } from "../../net/replays";
  import { tipsFor } from "../coach/review";
  import Loading from "../Loading.svelte";
  import { heldSeats } from "../players";
  import Problem from "../Problem.svelte";
  import { isFinal } from "../refusals";
  import { open, whyNot, type Opened } from "./opening";
  import Picker from "./Picker.svelte";
  import Replay from "./Replay.svelte";

  let { id, move, coached }: { id: string; move: number; coached?: number } = $props();

  let picked = $state.raw<Opened | null>(null);

  async function openTable() {
    const seats = heldSeats(id);
    const held = seats.find(({ seat }) => seat === coached);
    const opened = await open(await savedGame(id), (held ?? seats[0])?.seat);
    const tips = held ? await tipsFor(id, held, opened.reel) : [];
    return { opened, tip: tips.find(({ after }) => after === move) };
  }
</script>

{#if id}
  {#await openTable()}
    <Loading />
  {:then { opened, tip }}
    <Replay {opened} {id} {move} {tip} />
  {:catch error}
    <Problem text={whyNot(error)} retry={!isFinal(refusalOf(error))} />
  {/await}
{:else if picked}
  <Replay opened={picked} onanother={() => (picked = null)} />
{:else}
  <Picker onopen={(opened) => (picked = opened)} />
{/if}
