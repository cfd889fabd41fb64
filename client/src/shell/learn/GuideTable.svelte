<!-- A guided first game: the real board, the owl above it, and a hand that shows each tap. -->
<script lang="ts">
  import { onDestroy, tick } from "svelte";
  import type { GameCover } from "../../games/contract";
  import { hasText, t } from "../../i18n/i18n.svelte";
  import { refusalOf } from "../../net/api";
  import type { Move } from "../../net/protocol";
  import { spot } from "../../ui/motion";
  import { playerAt } from "../players";
  import { tableWords } from "../refusals";
  import Announcer from "../stage/Announcer.svelte";
  import Stage from "../stage/Stage.svelte";
  import type { Theatre } from "../stage/theatre.svelte";
  import Coach from "./Coach.svelte";
  import Finale from "./Finale.svelte";
  import type { Guide } from "./guide.svelte";
  import Pointer from "./Pointer.svelte";
  import { awaitedSpot, dueTap, everyFrame, labelOf, strayed } from "./pointing";

  let { cover, theatre, guide }: { cover: GameCover; theatre: Theatre; guide: Guide } = $props();

  const PRESENT = { online: true, away: false, stand_in: false };
  const REMARK_MS = 2_000;
  const MS_A_LETTER = 70; // for a slow reader

  const { game, playback } = $derived(theatre);
  const { step, position, view, busy } = $derived(guide);
  const players = $derived([
    playerAt({ name: t("nickname-kitten"), bot: null, ...PRESENT }, 0),
    playerAt({ name: null, bot: "steady", ...PRESENT }, 1),
  ]);
  const taps = $derived(view?.moves.length ? game.taps(view.moves[0], view) : []);
  const reading = $derived(!busy && !(step && "move" in step));

  let remark = $state<string | null>(null);
  let finale = $derived(!step);
  let tap = $derived.by(() => {
    void step;
    return 0;
  });
  let awaited = $state<string>();
  let targetLabel = $state("");
  let byKeyboard = false;

  const target = $derived(busy ? awaited : reading ? "next" : taps[tap]);

  const sentence = $derived.by(() => {
    const figures = { rival: players[1].name };
    if (!step) return t("guide-won");
    if (!step.say) return t("guide-watch", figures);
    const id = `${cover.name}-guide-${step.say}`;
    const sofar = Array.from({ length: tap + 1 }, (_, at) => `${id}.tap-${at + 1}`);
    return t(sofar.filter(hasText).at(-1) ?? id, figures);
  });

  function complain(error: unknown) {
    const refusal = refusalOf(error);
    remark = tableWords(refusal) ?? game.explain(refusal, players);
  }

  function nudge() {
    remark = t("guide-nudge");
  }

  async function play(move: Move) {
    if (busy || !step) return;
    if (guide.expects(move)) return guide.advance().catch(complain);
    await guide.check(move).then(nudge, complain);
    theatre.clear(); // the hand starts the move afresh
  }

  function next() {
    if (step) guide.advance().catch(complain);
    else finale = true;
  }

  async function putBackStray() {
    await tick();
    if (!taps.length || !strayed(taps)) return;
    nudge();
    theatre.clear();
  }

  function touched(event: Event) {
    byKeyboard = event.type === "keydown";
    remark = null;
  }

  $effect(() =>
    everyFrame(() => {
      if (taps.length) tap = dueTap(taps);
      awaited = busy ? awaitedSpot() : undefined;
      targetLabel = labelOf(target);
    }),
  );

  // The focus follows the hand, so that Enter alone plays the guide.
  $effect(() => {
    void theatre.boardNumber;
    const name = target;
    if (name && step && byKeyboard) requestAnimationFrame(() => spot(name)?.focus());
  });

  $effect(() => {
    if (!remark) return;
    const timer = setTimeout(() => (remark = null), REMARK_MS + remark.length * MS_A_LETTER);
    return () => clearTimeout(timer);
  });

  onDestroy(() => playback.reset(0, null, []));
</script>

<svelte:window onpointerdowncapture={touched} onkeydowncapture={touched} onclick={putBackStray} />

<div class="guide" data-busy={busy ? "" : undefined}>
  <Coach
    title={t("guide-title", { game: t(`${cover.name}-title`) })}
    text={remark ?? sentence}
    target={targetLabel}
    progress={guide.progress}
    onnext={reading ? next : undefined}
  />
  {#if view}
    {#key position}<Stage {theatre} {view} {players} {play} say={(text) => (remark = text)} />{/key}
  {/if}
  <Announcer events={playback.log} describe={(event) => game.describe(event, players)} />
</div>

{#if step && "look" in step && step.look}<Pointer at={step.look} />{/if}
{#if finale}
  <Finale {cover} onclose={() => (finale = false)} />
{:else if target}
  <Pointer at={target} hand />
{/if}

<style>
  .guide {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto minmax(0, 1fr) / 100%;
  }
</style>
