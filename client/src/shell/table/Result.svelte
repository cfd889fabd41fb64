<!-- The end of the game: a party for the winner, and a kind word for the others. -->
<script lang="ts">
  import { onMount } from "svelte";
  import SignOuts from "../../classroom/pupil/SignOuts.svelte";
  import type { GameCover, GameModule } from "../../games/contract";
  import { t } from "../../i18n/i18n.svelte";
  import type { View } from "../../net/protocol";
  import Sheet from "../../ui/Sheet.svelte";
  import { sound } from "../../ui/sound";
  import Review from "../coach/Review.svelte";
  import { links } from "../route.svelte";
  import Podium from "./Podium.svelte";
  import { joinRematch } from "./rematch";
  import type { Visit } from "./visit.svelte";

  interface Props {
    visit: Visit;
    game: GameModule;
    view: View;
    cover: GameCover;
    onclose: () => void;
  }

  let { visit, game, view, cover, onclose }: Props = $props();

  const { table, held, players } = $derived(visit);
  const own = $derived(held.map(({ seat }) => seat));
  const timeIsUp = $derived(table.last_round && !table.rematch);
  const fate = $derived.by(() => {
    if (!own.length) return "watched";
    if (!own.some((seat) => view.winners.includes(seat))) return "lost";
    return visit.shared ? "shared" : "won";
  });

  onMount(() => sound(fate === "lost" ? "turn" : "win"));
</script>

<Sheet title={t(`result-${fate}`)} {onclose}>
  <Podium {view} {players} {cover} {own} lost={fate === "lost"} />
  <p aria-live="polite">{timeIsUp ? t("time-is-up") : table.rematch && t("rematch.waiting")}</p>
  <div data-result={fate}>
    {#if timeIsUp}
      {#if held.length}
        <a class="button primary large" href={links.school()} data-spot="my-class">
          {t("time-is-up.leave")}
        </a>
      {/if}
    {:else if held.length || table.rematch}
      <button
        class="button primary large"
        data-spot="rematch"
        onclick={() => visit.attempt(joinRematch(table, held))}
      >
        {t(!table.rematch ? "rematch" : held.length ? "rematch.join" : "rematch.watch")}
      </button>
    {/if}
    <button class="button" data-spot="see-table" onclick={onclose}>{t("see-table")}</button>
    <a class="button" href={links.replay(table.id)} data-spot="replay">{t("see-replay")}</a>
  </div>
  {#if table.lesson && held.length}<footer><SignOuts /></footer>{/if}
  {#if !visit.classmates}
    {#each held as seat (seat.token)}
      <Review id={table.id} held={seat} {game} {players} named={visit.shared} />
    {/each}
  {/if}
</Sheet>

<style>
  p {
    margin-block: 6px;
    color: var(--leaf-dark);
    font-weight: 900;
    text-align: center;
  }

  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }

  .button {
    padding-inline: 0.4em;
    text-align: center;
  }

  footer {
    margin-top: 8px;
  }

  .large {
    grid-column: 1 / -1;
  }
</style>
