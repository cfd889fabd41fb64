<!-- A visit to a live table: its waiting room, and then its board. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import Paused from "../../classroom/pupil/Paused.svelte";
  import { pupils } from "../../classroom/pupil/tablet.svelte";
  import type { GameCover, GameModule } from "../../games/contract";
  import type { TableInfo } from "../../net/protocol";
  import { sound } from "../../ui/sound";
  import Loading from "../Loading.svelte";
  import Problem from "../Problem.svelte";
  import { inWords, isFinal, tableWords } from "../refusals";
  import Notices from "../stage/Notices.svelte";
  import { Theatre } from "../stage/theatre.svelte";
  import { stayAwake } from "./awake";
  import Curtain from "./Curtain.svelte";
  import Table from "./Table.svelte";
  import Tv from "./Tv.svelte";
  import { Visit, type Voice } from "./visit.svelte";
  import WaitingRoom from "./WaitingRoom.svelte";

  interface Props {
    table: TableInfo;
    cover: GameCover;
    game: GameModule;
    tv: boolean;
  }

  let { table, cover, game, tv }: Props = $props();

  let notices = $state<Notices>();

  const voice: Voice = {
    say: (text, lasting) => notices?.say(text, lasting),
    dismiss: () => notices?.dismiss(),
    refuse(refusal) {
      sound("refuse");
      if (theatre.board?.showWhy?.(refusal)) return;
      voice.say(tableWords(refusal) ?? game.explain(refusal, visit.players));
    },
    startOver() {
      sound("refuse");
      theatre.clear();
    },
  };

  const theatre = untrack(() => new Theatre(game));
  const visit = untrack(() => new Visit(table, theatre, voice, tv));
  onDestroy(() => visit.leave());

  const view = $derived(theatre.playback.view);
  const curtainFor = $derived(visit.viewpoint.curtainFor);

  $effect(() => (tv ? stayAwake() : undefined));

  // Each word of the pupils' whereabouts may bring other seats.
  $effect(() => {
    if (table.lesson && pupils()) untrack(() => visit.followSeats());
  });
</script>

{#if visit.barred}
  <Problem text={inWords(visit.barred)} retry={!isFinal(visit.barred)} />
{:else if view && tv}
  <Tv {visit} {theatre} {cover} {view} />
{:else if view}
  <Table {visit} {theatre} {cover} shown={view} say={voice.say} />
{:else if curtainFor !== null}
  <Curtain
    seat={curtainFor}
    players={visit.players}
    turns={[]}
    onlift={() => visit.liftCurtain()}
  />
{:else if visit.table.status !== "waiting"}
  <Loading />
{:else}
  <WaitingRoom {visit} {cover} />
{/if}

{#if !visit.barred}
  {#if visit.table.paused && visit.held.length}<Paused />{/if}
  <Notices
    bind:this={notices}
    offline={visit.offline}
    waiting={visit.sending}
    unsaved={visit.unsaved}
  />
{/if}
