<!-- Shows a saved game on its real board, with every card face up. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { afterDelay } from "../browser/effects";
  import { links } from "../browser/route.svelte";
  import type { Tip } from "../coach/tips";
  import { t } from "../i18n/i18n.svelte";
  import type { View } from "../net/types";
  import BoardBox from "../playback/BoardBox.svelte";
  import { BoardHost } from "../playback/boardHost.svelte";
  import LogSheet from "../playback/LogSheet.svelte";
  import Notices from "../playback/Notices.svelte";
  import type { LoggedEvent } from "../playback/snapshot";
  import StatusBar from "../playback/StatusBar.svelte";
  import ErrorPage from "../ui/page/ErrorPage.svelte";
  import LoadingPage from "../ui/page/LoadingPage.svelte";
  import { defaultName, namesAndCount, playerAt, playersAt } from "../ui/players";
  import { replayErrorText, type Replay } from "./openReplay";
  import ReplayControls from "./ReplayControls.svelte";
  import { ReplayCursor } from "./replayCursor.svelte";
  import ReplayMenu from "./ReplayMenu.svelte";
  import TipStrip from "./TipStrip.svelte";
  import ViewerSheet from "./ViewerSheet.svelte";

  interface Props {
    replay: Replay;
    /** The table where it was played; a file has none. */
    id?: string;
    move?: number;
    /** The owl's advice for that move. */
    tip?: Tip;
    onanother?: () => void;
  }

  let { replay, id, move = 0, tip, onanother }: Props = $props();

  /** The address follows the slider this late, since Safari limits how often it is rewritten. */
  const ADDRESS_DELAY_MS = 400;

  let notices = $state<Notices>();
  let sheet = $state<"menu" | "viewers" | "log" | null>(null);
  let failure = $state.raw<unknown>(null);

  const { savedGame, manifest, game, seats, moves, crowned, seat } = untrack(() => replay);
  const host = new BoardHost(game);
  const { playback } = host;
  const cursor = new ReplayCursor(savedGame, moves, playback, (error) => {
    failure = error;
    notices?.say(replayErrorText(error));
  });
  untrack(() => cursor.jump(move, seat));
  onDestroy(() => cursor.stop());

  const players = $derived(
    seats.map(({ name, bot, avatar }, seat) =>
      playerAt({ name: name ?? defaultName(seat), bot, avatar }, seat),
    ),
  );
  /** In a lesson, this stands in for the game's own words about its end. */
  const ending = $derived(crowned && t("replay-crowned", namesAndCount(crowned, players)));
  const describe = (event: LoggedEvent) =>
    (event.type === "game_over" && ending) || game.describe(event, playersAt(event, players));
  const moveText = $derived(cursor.events.flatMap((event) => describe(event) ?? []).join(" · "));
  const atTip = $derived(
    tip?.after === playback.version && tip.view.seat === playback.view?.seat && !playback.busy,
  );
  const say = (text: string) => notices?.say(text);

  function statusOf(view: View): string {
    if (!moves) return t("replay-no-moves");
    const status =
      (view.to_move === null && ending) || game.status({ ...view, seat: null }, players);
    return host.prompt ?? (moveText || status);
  }

  $effect(() => {
    if (!id || tip) return; // a tip keeps its own address
    const address = links.replay(id, cursor.at);
    return afterDelay(ADDRESS_DELAY_MS, () => history.replaceState(null, "", address));
  });
</script>

{#if playback.view}
  <!-- A board draws a move's buttons only while that move is on offer. -->
  {const view = $derived(
    tip && atTip ? { ...playback.view, moves: [tip.move, tip.played] } : playback.view,
  )}
  {const title = $derived(t("replay-of", { game: t(`${manifest.name}-title`) }))}
  <div class={["replay screen", { tip }]} data-move={playback.version} data-seat={view.seat}>
    {#if id && tip}
      <TipStrip
        {title}
        {id}
        {tip}
        {game}
        {players}
        {atTip}
        onreturn={() => cursor.jump(tip.after, tip.view.seat!)}
      />
    {:else}
      <StatusBar
        {title}
        status={statusOf(view)}
        yours={false}
        onmenu={() => (sheet = "menu")}
        onlog={() => (sheet = "log")}
      />
    {/if}
    <BoardBox
      {host}
      {view}
      {players}
      {say}
      autoplay={cursor.playing}
      play={() => say(t("replay-only-watch"))}
    />
    {#if moves}<ReplayControls {cursor} {players} onchooseviewer={() => (sheet = "viewers")} />{/if}
  </div>
  {#if sheet === "menu"}
    <ReplayMenu {cursor} {manifest} {id} {onanother} onclose={() => (sheet = null)} />
  {:else if sheet === "viewers"}
    <ViewerSheet {cursor} {players} onclose={() => (sheet = null)} />
  {:else if sheet === "log"}
    <LogSheet events={playback.log} {describe} {players} onclose={() => (sheet = null)} />
  {/if}
  <Notices bind:this={notices} />
{:else if failure}
  <ErrorPage text={replayErrorText(failure)} retry />
{:else}
  <LoadingPage />
{/if}

<style>
  .replay {
    grid-template: 48px minmax(0, 1fr) auto / 100%;
  }

  .tip {
    grid-template-rows: auto minmax(0, 1fr) auto;
  }
</style>
