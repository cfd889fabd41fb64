<!-- A live table: its waiting room, and then its board. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import type { BoardExports, GameCover, GameModule } from "../../games/contract";
  import { t } from "../../i18n/i18n.svelte";
  import type { GameEvent, Refusal, TableInfo } from "../../net/protocol";
  import { hurry, settle } from "../../ui/motion";
  import { sound } from "../../ui/sound";
  import Problem from "../Problem.svelte";
  import { inWords, tableWords } from "../refusals";
  import Announcer from "./Announcer.svelte";
  import Bar from "./Bar.svelte";
  import Loading from "./Loading.svelte";
  import Log from "./Log.svelte";
  import Menu from "./Menu.svelte";
  import Notices from "./Notices.svelte";
  import { Playback } from "./playback.svelte";
  import Result from "./Result.svelte";
  import { Visit } from "./visit.svelte";
  import WaitingRoom from "./WaitingRoom.svelte";

  let { table, cover, game }: { table: TableInfo; cover: GameCover; game: GameModule } = $props();

  let board = $state<BoardExports<GameEvent>>();
  let notices = $state<Notices>();
  /** Rises to replace a board that was stopped in the middle of a performance. */
  let boardNumber = $state(0);
  let prompted = $state<string | null>(null);
  let sheet = $state<"menu" | "log" | "result" | null>(null);

  const playback = new Playback({
    perform: async (event, commit) => board?.perform(event, commit),
    advance: (view, event) => game.advance(view, event),
    watched: () => !document.hidden,
    hurry,
    clear() {
      settle();
      prompted = null;
      boardNumber += 1;
    },
  });
  const visit = untrack(() => new Visit(table, playback, refuse));
  onDestroy(() => visit.leave());

  const players = $derived(visit.players);
  const busy = $derived(visit.busy);
  const view = $derived(playback.view && busy ? { ...playback.view, moves: [] } : playback.view);
  const over = $derived(view?.to_move === null && !busy);
  const describe = (event: GameEvent) => game.describe(event, players);

  function prompt(fromBoard: number, text: string | null) {
    if (fromBoard === boardNumber) prompted = text; // a replaced board may still be performing
  }

  function refuse(refusal: Refusal) {
    sound("refuse");
    notices?.say(tableWords(refusal) ?? game.explain(refusal, players));
  }

  $effect(() => {
    if (over) sheet = "result";
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden && settle()} />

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
      status={prompted ?? game.status(view, players)}
      yours={view.moves.length > 0}
      onmenu={() => (sheet = "menu")}
      onlog={() => (sheet = "log")}
    />
    <main onpointerdowncapture={() => playback.hurry()} onkeydowncapture={() => playback.hurry()}>
      {#key boardNumber}
        {const own = untrack(() => boardNumber)}
        <game.Board
          bind:this={board}
          {view}
          {players}
          play={(move) => visit.play(move)}
          say={(text) => notices?.say(text)}
          prompt={(text) => prompt(own, text)}
        />
      {/key}
    </main>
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

  main {
    position: relative;
    overflow: hidden;
    isolation: isolate;
  }
</style>
