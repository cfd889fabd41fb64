<!-- Shows who won and what each child keeps, and offers a rematch, the replay and the coach's tips. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { links } from "../../browser/route.svelte";
  import SignOutButtons from "../../classroom/pupil/SignOutButtons.svelte";
  import type { GameManifest, GameModule } from "../../games/contract";
  import { t } from "../../i18n/i18n.svelte";
  import type { View } from "../../net/types";
  import Icon from "../../ui/Icon.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import { playSound } from "../../ui/sound";
  import type { TableConnection } from "../state/tableConnection.svelte";
  import GameRewards from "./GameRewards.svelte";
  import { winnersAt } from "./lessonResult";
  import Podium from "./Podium.svelte";
  import { joinRematch } from "./rematch";
  import ReviewTips from "./ReviewTips.svelte";

  interface Props {
    connection: TableConnection;
    game: GameModule;
    view: View;
    manifest: GameManifest;
    onclose: () => void;
  }

  let { connection, game, view, manifest, onclose }: Props = $props();

  const { table, held, active, players, occupants, shared, sharedByPupils } = $derived(
    connection.seating,
  );
  const own = $derived(
    active.flatMap(({ seat }) => (table.result?.[seat].stayed === false ? [] : seat)),
  );
  const timeIsUp = $derived(table.last_round && !table.rematch);
  const outcome = $derived.by(() => {
    if (!own.length) return "watched";
    if (!own.some((seat) => winnersAt(table, view).includes(seat))) return "lost";
    return shared ? "shared" : "won";
  });

  onMount(() => playSound(outcome === "lost" ? "turn" : "win"));
</script>

<Sheet title={t(`result-${outcome}`)} {onclose}>
  <Podium {table} {view} {occupants} {manifest} {own} lost={outcome === "lost"} />
  {#each held.filter(({ seat }) => table.seats[seat].avatar) as seat (seat.token)}
    <GameRewards id={table.id} held={seat} player={shared ? players[seat.seat] : undefined} />
  {/each}
  <p aria-live="polite">{timeIsUp ? t("time-is-up") : table.rematch && t("rematch.waiting")}</p>
  <div class="two-columns" data-result={outcome}>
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
        onclick={() => connection.reportFailure(joinRematch(connection.seating))}
      >
        <Icon name="again" />
        {t(!table.rematch ? "rematch" : held.length ? "rematch.join" : "rematch.watch")}
      </button>
    {/if}
    <button class="button" data-spot="see-table" onclick={onclose}>{t("see-table")}</button>
    <a class="button" href={links.replay(table.id)} data-spot="replay">{t("see-replay")}</a>
  </div>
  {#if table.lesson && held.length}<footer><SignOutButtons /></footer>{/if}
  {#if !sharedByPupils}
    {#each held as seat (seat.token)}
      <ReviewTips id={table.id} held={seat} {game} {players} named={shared} />
    {/each}
  {/if}
</Sheet>

<style>
  p {
    margin-top: 6px;
    color: var(--leaf-dark);
    font-weight: 900;
    text-align: center;
  }

  /* However many played, the way on stays in sight. */
  [data-result] {
    position: sticky;
    bottom: -21px;
    margin: 0 -20px -8px;
    padding: 6px 20px max(8px, env(safe-area-inset-bottom));
    background: var(--paper);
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
