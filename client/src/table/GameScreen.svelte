<!-- Shows a game in play: the status bar, the board, and whatever lies over them. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { toggleStandingChoice } from "../device/standingChoices.svelte";
  import type { GameManifest } from "../games/contract";
  import { t } from "../i18n/i18n.svelte";
  import QuestionSheet from "../learning/tutor/QuestionSheet.svelte";
  import type { View } from "../net/types";
  import Announcer from "../playback/Announcer.svelte";
  import BoardBox from "../playback/BoardBox.svelte";
  import type { BoardHost } from "../playback/boardHost.svelte";
  import LogSheet from "../playback/LogSheet.svelte";
  import type { LoggedEvent } from "../playback/snapshot";
  import StatusBar from "../playback/StatusBar.svelte";
  import { turnsOf } from "../playback/turns";
  import { playersAt } from "../ui/players";
  import HandoverBanner from "./banners/HandoverBanner.svelte";
  import LessonBanner from "./banners/LessonBanner.svelte";
  import Recap from "./banners/Recap.svelte";
  import RematchBanner from "./banners/RematchBanner.svelte";
  import StandInBanners from "./banners/StandInBanners.svelte";
  import BarSwitch from "./BarSwitch.svelte";
  import Curtain from "./Curtain.svelte";
  import HelpButton from "./help/HelpButton.svelte";
  import HintButton from "./help/HintButton.svelte";
  import { Hints } from "./help/hints.svelte";
  import HintStrip from "./help/HintStrip.svelte";
  import NewCardNote from "./help/NewCardNote.svelte";
  import { QuestionPrompter } from "./help/questions.svelte";
  import Menu from "./menu/Menu.svelte";
  import PassAheadSwitch from "./PassAheadSwitch.svelte";
  import { resultLine, resultLineFor } from "./result/lessonResult";
  import ResultSheet from "./result/ResultSheet.svelte";
  import { AutomaticMoves } from "./state/automaticMoves.svelte";
  import type { TableConnection } from "./state/tableConnection.svelte";
  import UndoButton from "./UndoButton.svelte";
  import WatchingBadge from "./WatchingBadge.svelte";

  interface Props {
    connection: TableConnection;
    host: BoardHost;
    manifest: GameManifest;
    shown: View;
    say: (text: string) => void;
  }

  let { connection, host, manifest, shown, say }: Props = $props();

  let sheet = $state<"menu" | "log" | "result" | null>(null);

  const { game, playback } = $derived(host);
  const { busy, viewerSwitch } = $derived(connection);
  const { table, players, occupants, standIns, shared, help } = $derived(connection.seating);
  const standingIn = $derived(shown.seat !== null && standIns.includes(shown.seat));
  const still = $derived({ ...shown, moves: [] });
  const automatic = untrack(
    () =>
      new AutomaticMoves(connection, game.shortcuts, () => (busy || standingIn ? still : shown)),
  );
  const view = $derived(busy || standingIn || automatic.holding ? still : shown);
  const over = $derived(view.to_move === null && !busy);
  const { suggestion } = $derived(automatic);
  const passable = $derived(
    standingIn || suggestion ? [] : (game.shortcuts?.passable(view, occupants) ?? []),
  );
  const hasSwitch = $derived(passable.length > 0 || suggestion !== undefined);
  const curtainFor = $derived(viewerSwitch.curtainFor);
  const hints = untrack(() => new Hints(connection, host, () => view));
  const hinted = $derived(hints.shown !== undefined);
  const questions = untrack(
    () =>
      new QuestionPrompter(connection, manifest, hints, () => (automatic.pending ? still : view)),
  );
  const showTotals = $derived(help === "show");
  /** The hint, unless a question is open: its sheet would cut the owl's words in half. */
  const advice = $derived(questions.open ? undefined : hints.shown);
  const title = $derived(t(`${manifest.name}-title`));

  const yours = $derived(!standingIn && shown.seat !== null && shown.to_move === shown.seat);
  const canAskHint = $derived(yours && table.hints && !automatic.pending);

  /** The last status of this player's turn. It stays while their move is shown, or would blink. */
  let lastLine = $state<string | null>(null);

  const status = $derived.by(() => {
    if (yours && busy && lastLine && !host.prompt) return lastLine;
    const ending = view.to_move === null && resultLine(table);
    if (ending) return host.prompt ?? ending;
    if (standingIn) return game.status({ ...view, seat: null }, occupants);
    const status = host.prompt ?? game.status(view, occupants);
    // "Your turn" says too little where several people read it.
    if (!shared || !shown.moves.length || playback.busy) return status;
    return t("named-status", { name: players[view.seat!].name, status });
  });

  const describe = (event: LoggedEvent) =>
    resultLineFor(event, table) ?? game.describe(event, playersAt(event, players));
  const close = () => (sheet = null);

  $effect(() => {
    if (yours) lastLine = status;
    else lastLine = null;
  });

  // The log that a player has left open goes with their cards.
  $effect.pre(() => {
    void viewerSwitch.timesHidden;
    if (untrack(() => sheet) === "log") close();
  });

  $effect(() => {
    if (over && !table.paused) sheet = "result";
  });
</script>

<div
  class={["table screen", { hinted: advice }]}
  data-version={playback.version}
  data-seat={view.seat}
  data-busy={busy ? "" : undefined}
  data-automatic={automatic.pending ? "" : undefined}
>
  <!-- Nothing in here outlives a seat's cards: no note, sheet, question or spoken line. -->
  {#key viewerSwitch.timesHidden}
    {#if advice}
      <HintStrip
        {title}
        {advice}
        {game}
        {showTotals}
        {view}
        {players}
        onclose={() => hints.dismiss()}
      >
        <HelpButton {manifest} {view} {showTotals} tableId={table.id} crowded={false} />
      </HintStrip>
    {:else}
      <StatusBar
        {title}
        {status}
        {yours}
        crowded={hasSwitch && (connection.undoSeat !== null || canAskHint)}
        onmenu={() => (sheet = "menu")}
        onlog={() => (sheet = "log")}
      >
        {#each passable as phase (phase)}<PassAheadSwitch {connection} {view} {phase} />{/each}
        {#if suggestion}
          <BarSwitch
            name="suggested:{suggestion}"
            text={t(`${view.game}-standing-${suggestion}.short`)}
            on={false}
            onclick={() => toggleStandingChoice(table.seats[view.seat!], suggestion)}
          />
        {/if}
        {#if !over}<WatchingBadge {connection} />{/if}
        <UndoButton {connection} />
        {#if canAskHint}
          <HintButton
            thinking={hints.thinking}
            onclick={() => connection.reportFailure(hints.ask())}
          />
        {/if}
        <HelpButton
          {manifest}
          {view}
          {showTotals}
          tableId={table.id}
          crowded={hasSwitch}
          hidden={canAskHint}
        />
      </StatusBar>
    {/if}
    <div>
      {#if table.lesson}<LessonBanner {connection} />{/if}
      <StandInBanners {connection} />
      {#if over && sheet !== "result"}<RematchBanner {connection} />{/if}
      {#if curtainFor === null}
        <NewCardNote {manifest} view={shown} covered={questions.open || hinted} />
      {/if}
    </div>
    <div class="single-cell">
      <BoardBox
        {host}
        {view}
        players={occupants}
        covered={curtainFor !== null}
        play={(move, next) => automatic.play(move, next)}
        automatic={automatic.pending}
        {say}
        {help}
        {hinted}
        askTotal={(about, alternative) => questions.askTotal(about, alternative)}
      />
      {#if curtainFor !== null}
        {#key curtainFor}
          <Curtain
            seat={curtainFor}
            {players}
            turns={turnsOf(playback.log, describe)}
            onlift={() => connection.presenter.liftCurtain()}
          />
        {/key}
      {/if}
      <div class="floating">
        <HandoverBanner {connection} />
        <Recap
          {connection}
          {describe}
          hidden={over || hinted || curtainFor !== null}
          onlog={() => (sheet = "log")}
        />
      </div>
    </div>
    <!-- Another viewer has another log, whose old lines are not news. -->
    {#key host.boardKey}<Announcer events={playback.log} {describe} />{/key}

    {#if questions.open && questions.shown && shown.seat !== null}
      <QuestionSheet {...questions.shown} />
    {/if}
  {/key}

  {#if sheet === "menu"}
    <Menu
      {connection}
      tutored={manifest.tutor !== undefined}
      choices={game.shortcuts?.choices ?? []}
      onresult={over ? () => (sheet = "result") : undefined}
      onclose={close}
    />
  {:else if sheet === "log"}
    <LogSheet events={playback.log} {describe} {players} onclose={close} />
  {:else if sheet === "result"}
    <ResultSheet {connection} {game} {view} {manifest} onclose={close} />
  {/if}
</div>

<style>
  .table {
    grid-template: 48px auto minmax(0, 1fr) / 100%;
  }

  .hinted {
    grid-template-rows: auto auto minmax(0, 1fr);
  }

  .floating {
    position: absolute;
    inset: 8px 8px auto;
    display: grid;
    grid-template-columns: minmax(0, 28rem);
    justify-content: center;
    gap: 6px;
    pointer-events: none;
  }
</style>
