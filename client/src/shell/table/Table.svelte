<!-- A game in play: the bar, the board, and whatever lies over them. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { GameCover } from "../../games/contract";
  import { t } from "../../i18n/i18n.svelte";
  import QuestionSheet from "../../learning/tutor/QuestionSheet.svelte";
  import type { GameEvent, Reason, View } from "../../net/protocol";
  import Hint from "../coach/Hint.svelte";
  import HintButton from "../coach/HintButton.svelte";
  import { Hints } from "../coach/hints.svelte";
  import FirstMeetings from "../learn/FirstMeetings.svelte";
  import Help from "../learn/Help.svelte";
  import Announcer from "../stage/Announcer.svelte";
  import Bar from "../stage/Bar.svelte";
  import Stage from "../stage/Stage.svelte";
  import type { Theatre } from "../stage/theatre.svelte";
  import Curtain from "./Curtain.svelte";
  import Handover from "./Handover.svelte";
  import LessonStrip from "./LessonStrip.svelte";
  import Log from "./Log.svelte";
  import Menu from "./Menu.svelte";
  import PassAhead from "./PassAhead.svelte";
  import Recap from "./Recap.svelte";
  import RematchCall from "./RematchCall.svelte";
  import Result from "./Result.svelte";
  import StandIns from "./StandIns.svelte";
  import { turnsOf } from "./turns";
  import { Tutor } from "./tutor.svelte";
  import Undo from "./Undo.svelte";
  import type { Visit } from "./visit.svelte";

  interface Props {
    visit: Visit;
    theatre: Theatre;
    cover: GameCover;
    shown: View;
    say: (text: string) => void;
  }

  let { visit, theatre, cover, shown, say }: Props = $props();

  let sheet = $state<"menu" | "log" | "result" | null>(null);

  const { game, playback } = $derived(theatre);
  const { players, sitters, busy, viewpoint } = $derived(visit);
  const resting = $derived(shown.seat !== null && visit.standIns.includes(shown.seat));
  const view = $derived(busy || resting ? { ...shown, moves: [] } : shown);
  const over = $derived(view.to_move === null && !busy);
  const paused = $derived(visit.table.paused);
  const passable = $derived(resting ? [] : (view.passable ?? []));
  const curtainFor = $derived(viewpoint.curtainFor);
  const hints = untrack(() => new Hints(visit, theatre, () => view));
  const hinted = $derived(hints.shown !== undefined);
  const tutor = untrack(
    () =>
      new Tutor(
        visit,
        cover,
        () => view,
        () => hinted || hints.thinking,
      ),
  );
  const totals = $derived(visit.help === "show");
  /** A question's sheet leaves only the bar in sight, and would cut the owl's words in half. */
  const advice = $derived(tutor.open ? undefined : hints.shown);
  /** The game as the coach words it, who gives away no total that the player is to work out. */
  const coach = $derived({
    ...game,
    justify: (reason: Reason) => game.justify(reason, totals),
  });
  const title = $derived(t(`${cover.name}-title`));

  const yours = $derived(!resting && shown.seat !== null && shown.to_move === shown.seat);
  const hintable = $derived(yours && visit.table.hints);

  /** The last line of this player's turn. It stays while their move is shown, or it would blink. */
  let lastLine = $state<string | null>(null);

  const status = $derived.by(() => {
    if (yours && busy && lastLine && !theatre.prompted) return lastLine;
    if (resting) return game.status({ ...view, seat: null }, sitters);
    const status = theatre.prompted ?? game.status(view, sitters);
    // "Your turn" says too little where several people read it.
    if (!visit.shared || !shown.moves.length || viewpoint.busy) return status;
    return t("named-status", { name: players[view.seat!].name, status });
  });

  const describe = (event: GameEvent) => game.describe(event, players);
  const close = () => (sheet = null);

  $effect(() => {
    if (yours) lastLine = status;
    else lastLine = null;
  });

  // The log that a player has left open goes with their cards.
  $effect.pre(() => {
    void viewpoint.timesHidden;
    if (untrack(() => sheet) === "log") close();
  });

  $effect(() => {
    if (over && !paused) sheet = "result";
  });
</script>

<div
  class={["table", { hinted: advice }]}
  data-version={playback.version}
  data-seat={view.seat}
  data-busy={busy ? "" : undefined}
>
  <!-- Nothing in here outlives a seat's cards: no note, sheet, question or spoken line. -->
  {#key viewpoint.timesHidden}
    {#if advice}
      <Hint {title} {advice} game={coach} {view} {players} onclose={() => hints.dismiss()}>
        <Help {cover} {view} {totals} tableId={visit.table.id} crowded={false} />
      </Hint>
    {:else}
      <Bar
        {title}
        {status}
        {yours}
        crowded={passable.length > 0 && (visit.undoer !== null || hintable)}
        onmenu={() => (sheet = "menu")}
        onlog={() => (sheet = "log")}
      >
        {#each passable as phase (phase)}<PassAhead {visit} {view} {phase} />{/each}
        <Undo {visit} />
        {#if hintable}
          <HintButton thinking={hints.thinking} onclick={() => visit.attempt(hints.ask())} />
        {/if}
        <Help
          {cover}
          {view}
          {totals}
          tableId={visit.table.id}
          crowded={passable.length > 0}
          hidden={hintable}
        />
      </Bar>
    {/if}
    <div>
      {#if visit.table.lesson}<LessonStrip {visit} />{/if}
      <StandIns {visit} />
      {#if over && sheet !== "result"}<RematchCall {visit} />{/if}
    </div>
    <div class="scene">
      <Stage
        {theatre}
        {view}
        players={sitters}
        covered={curtainFor !== null}
        play={(move) => visit.play(move)}
        {say}
        help={visit.help}
        {hinted}
        reckon={(about, instead) => tutor.reckon(about, instead)}
      />
      {#if curtainFor !== null}
        {#key curtainFor}
          <Curtain
            seat={curtainFor}
            {players}
            turns={turnsOf(playback.log, describe)}
            onlift={() => visit.liftCurtain()}
          />{/key}
      {/if}
      <div class="floating">
        <Handover {visit} />
        <Recap
          {visit}
          {describe}
          needless={over || hinted || curtainFor !== null}
          onlog={() => (sheet = "log")}
        />
        {#if curtainFor === null}<FirstMeetings {cover} view={shown} covered={tutor.open} />{/if}
      </div>
    </div>
    <!-- Other eyes have another log, whose old lines are not news. -->
    {#key theatre.boardNumber}<Announcer events={playback.log} {describe} />{/key}

    {#if tutor.open && tutor.asking && shown.seat !== null}<QuestionSheet {...tutor.asking} />{/if}
  {/key}

  {#if sheet === "menu"}
    <Menu
      {visit}
      tutored={cover.tutor !== undefined}
      onresult={over ? () => (sheet = "result") : undefined}
      onclose={close}
    />
  {:else if sheet === "log"}
    <Log events={playback.log} {describe} {players} onclose={close} />
  {:else if sheet === "result"}
    <Result {visit} {game} {view} {cover} onclose={close} />
  {/if}
</div>

<style>
  .table {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: 48px auto minmax(0, 1fr) / 100%;
  }

  .hinted {
    grid-template-rows: auto auto minmax(0, 1fr);
  }

  .scene {
    position: relative;
    display: grid;
    grid-template: 100% / 100%;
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
