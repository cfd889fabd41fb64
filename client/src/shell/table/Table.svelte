<!-- A live table: its waiting room, and then its board. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { GameCover, GameModule } from "../../games/contract";
  import { t } from "../../i18n/i18n.svelte";
  import type { GameEvent, Refusal, TableInfo } from "../../net/protocol";
  import { sound } from "../../ui/sound";
  import Problem from "../Problem.svelte";
  import { inWords, tableWords } from "../refusals";
  import Announcer from "../stage/Announcer.svelte";
  import Bar from "../stage/Bar.svelte";
  import Loading from "../Loading.svelte";
  import Log from "./Log.svelte";
  import Menu from "./Menu.svelte";
  import Notices from "../stage/Notices.svelte";
  import Stage from "../stage/Stage.svelte";
  import { Theatre } from "../stage/theatre.svelte";
  import Result from "./Result.svelte";
  import { Visit } from "./visit.svelte";
  import WaitingRoom from "./WaitingRoom.svelte";

  let { table, cover, game }: { table: TableInfo; cover: GameCover; game: GameModule } = $props();

  let notices = $state<Notices>();
  let sheet = $state<"menu" | "log" | "result" | null>(null);

  const theatre = untrack(() => new Theatre(game));
  const { playback } = theatre;
  const visit = untrack(() => new Visit(table, playback, refuse));
  onDestroy(() => visit.leave());

  const players = $derived(visit.players);
  const busy = $derived(visit.busy);
  const view = $derived(playback.view && busy ? { ...playback.view, moves: [] } : playback.view);
  const over = $derived(view?.to_move === null && !busy);
  const describe = (event: GameEvent) => game.describe(event, players);

  function refuse(refusal: Refusal) {
    sound("refuse");
    notices?.say(tableWords(refusal) ?? game.explain(refusal, players));
  }

  $effect(() => {
    if (over) sheet = "result";
  });
</script>

{#if visit.barred}
  <Problem text={inWords(visit.barred)} retry />
{:else if view}
  <div
    class="table"
    data-version={playback.version}
    data-seat={view.seat}
    data-busy={busy ? "" : undefined}
  >
    <Bar
      title={t(`${cover.name}-title`)}
      status={theatre.prompted ?? game.status(view, players)}
      yours={view.moves.length > 0}
      onmenu={() => (sheet = "menu")}
      onlog={() => (sheet = "log")}
    />
    <Stage
      {theatre}
      {view}
      {players}
      play={(move) => visit.play(move)}
      say={(text) => notices?.say(text)}
    />
    <Announcer events={playback.log} {describe} />

    {#if sheet === "menu"}
      <Menu onresult={over ? () => (sheet = "result") : undefined} onclose={() => (sheet = null)} />
    {:else if sheet === "log"}
      <Log events={playback.log} {describe} {players} onclose={() => (sheet = null)} />
    {:else if sheet === "result"}
      <Result {view} {players} {cover} onclose={() => (sheet = null)} />
    {/if}
  </div>
{:else if visit.table.status === "waiting"}
  <WaitingRoom {visit} {cover} />
{:else}
  <Loading />
{/if}

<Notices bind:this={notices} offline={visit.offline} waiting={visit.sending} />

<style>
  .table {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: 48px minmax(0, 1fr) / 100%;
  }
</style>
