<!-- A saved game on its real board, with every card shown. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { t } from "../../i18n/i18n.svelte";
  import type { GameEvent, View } from "../../net/protocol";
  import ReplayTip from "../coach/ReplayTip.svelte";
  import type { Tip } from "../coach/review";
  import Loading from "../Loading.svelte";
  import { nickname, playerAt } from "../players";
  import Problem from "../Problem.svelte";
  import { links } from "../route.svelte";
  import Bar from "../stage/Bar.svelte";
  import Notices from "../stage/Notices.svelte";
  import Stage from "../stage/Stage.svelte";
  import { Theatre } from "../stage/theatre.svelte";
  import Log from "../table/Log.svelte";
  import Controls from "./Controls.svelte";
  import { whyNot, type Opened } from "./opening";
  import { Projector } from "./projector.svelte";
  import ReplayMenu from "./ReplayMenu.svelte";

  interface Props {
    opened: Opened;
    /** The table where it was played; a file has none. */
    id?: string;
    move?: number;
    /** The owl's advice for that move. */
    tip?: Tip;
    onanother?: () => void;
  }

  let { opened, id, move = 0, tip, onanother }: Props = $props();

  /** Safari refuses to rewrite the address as often as a slider moves. */
  const ADDRESS_MS = 400;

  let notices = $state<Notices>();
  let sheet = $state<"menu" | "log" | null>(null);
  let failure = $state.raw<unknown>(null);

  const { reel, cover, game, seats, moves, seat } = untrack(() => opened);
  const theatre = new Theatre(game);
  const { playback } = theatre;
  const projector = new Projector(reel, moves, playback, (error) => {
    failure = error;
    notices?.say(whyNot(error));
  });
  untrack(() => projector.jump(move, seat));
  onDestroy(() => projector.stop());

  const PRESENT = { online: true, away: false, stand_in: false };
  const players = $derived(
    seats.map(({ name, bot = null, avatar }, seat) =>
      playerAt({ ...PRESENT, name: name ?? nickname(seat), bot, avatar }, seat),
    ),
  );
  const describe = (event: GameEvent) => game.describe(event, players);
  const told = $derived(projector.events.flatMap((event) => describe(event) ?? []).join(" · "));
  const atTip = $derived(
    tip?.after === playback.version && tip.view.seat === playback.view?.seat && !playback.busy,
  );
  const say = (text: string) => notices?.say(text);

  function statusOf(view: View): string {
    if (!moves) return t("replay-no-moves");
    return theatre.prompted ?? (told || game.status({ ...view, seat: null }, players));
  }

  $effect(() => {
    if (!id || tip) return; // a tip keeps its own address
    const address = links.replay(id, projector.at);
    const timer = setTimeout(() => history.replaceState(null, "", address), ADDRESS_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if playback.view}
  <!-- A board draws a move's buttons only while that move is on offer. -->
  {const view = $derived(
    tip && atTip ? { ...playback.view, moves: [tip.move, tip.played] } : playback.view,
  )}
  {const title = $derived(t("replay-of", { game: t(`${cover.name}-title`) }))}
  <div class={["replay", { tip }]} data-moment={playback.version} data-seat={view.seat}>
    {#if id && tip}
      <ReplayTip
        {title}
        {id}
        {tip}
        {game}
        {players}
        there={atTip}
        onreturn={() => projector.jump(tip.after, tip.view.seat!)}
      />
    {:else}
      <Bar
        {title}
        status={statusOf(view)}
        yours={false}
        onmenu={() => (sheet = "menu")}
        onlog={() => (sheet = "log")}
      />
    {/if}
    <Stage
      {theatre}
      {view}
      {players}
      {say}
      rolling={projector.playing}
      play={() => say(t("replay-only-watch"))}
    />
    {#if moves}<Controls {projector} {players} oneyes={() => (sheet = "menu")} />{/if}
  </div>
  {#if sheet === "menu"}
    <ReplayMenu {projector} {players} {cover} {id} {onanother} onclose={() => (sheet = null)} />
  {:else if sheet === "log"}
    <Log events={playback.log} {describe} {players} onclose={() => (sheet = null)} />
  {/if}
  <Notices bind:this={notices} />
{:else if failure}
  <Problem text={whyNot(failure)} retry />
{:else}
  <Loading />
{/if}

<style>
  .replay {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: 48px minmax(0, 1fr) auto / 100%;
  }

  .tip {
    grid-template-rows: auto minmax(0, 1fr) auto;
  }
</style>
