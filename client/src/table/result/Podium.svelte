<!-- Shows the winners, crowned, above everyone's score. -->
<script lang="ts">
  import art from "pictures:../../ui/art";
  import { whyNoCrown } from "../../classroom/whyNoCrown";
  import type { GameManifest, Player } from "../../games/contract";
  import { t } from "../../i18n/i18n.svelte";
  import type { TableInfo, View } from "../../net/types";
  import Avatar from "../../ui/Avatar.svelte";
  import Confetti from "../../ui/Confetti.svelte";
  import { namesAndCount } from "../../ui/players";
  import { playersAtEnd, winnersAt } from "./lessonResult";

  interface Props {
    table: TableInfo;
    view: View;
    occupants: Player[];
    manifest: GameManifest;
    /** This device's seats. */
    own?: number[];
    /** Whether they have all lost. */
    lost?: boolean;
  }

  let { table, view, occupants, manifest, own = [], lost = false }: Props = $props();

  const players = $derived(table.result ? playersAtEnd(table.result) : occupants);
  const winners = $derived(winnersAt(table, view));
  const won = (seat: number) => winners.includes(seat);
  const ranking = $derived(
    [...players.keys()].sort((a, b) => +won(b) - +won(a) || view.scores[b] - view.scores[a]),
  );
</script>

<div class="result v-stack">
  <div class={["podium", { empty: !winners.length }]}>
    {#if !lost && winners.length}<Confetti />{/if}
    <div class="winners flex-wrap">
      {#each winners as seat (seat)}
        <div class="winner">
          <img class="crown" src={art.crown} alt="" />
          <Avatar player={players[seat]} />
        </div>
      {/each}
    </div>
    <p>{t("result-winners", namesAndCount(winners, players))}</p>
    {#if table.result && !winners.length}
      <small>{t(`no-crown.${whyNoCrown(table.result)}`)}</small>
    {:else if lost}
      <small>{t("result-comfort")}</small>
    {/if}
  </div>
  <ol>
    {#each ranking as seat (seat)}
      <li class={["h-stack", { own: own.includes(seat) }]}>
        <Avatar player={players[seat]} />
        <span class="truncate">{players[seat].name}</span>
        <b>{view.scores[seat]}</b>
        <img class="unit" src={manifest.scorePicture} alt="" />
      </li>
    {/each}
  </ol>
</div>

<style>
  .result {
    gap: 12px;
  }

  .podium {
    position: relative;
    padding: 2.6em 0.75em 0.75em;
    overflow: hidden;
    border-radius: var(--radius);
    background: radial-gradient(circle at 50% 45%, #fff, var(--sun-light) 45%, #ffe289);
    text-align: center;
  }

  .empty {
    padding-top: 0.5em;
  }

  .winners {
    --avatar: 5.25em;
    justify-content: center;
    gap: 2.25em 0.6em;
  }

  .winner {
    position: relative;
    animation: hop 700ms ease-in-out 4;
  }

  .crown {
    position: absolute;
    top: -2.4em;
    left: 1.4em;
    width: 3.25em;
    transform: rotate(10deg);
  }

  p {
    position: relative;
    margin-top: 6px;
    font-size: 1.2em;
    font-weight: 900;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  small {
    font-size: 1em;
  }

  li {
    gap: 8px;
    padding: 3px 10px 3px 4px;
    border-radius: 1.4em;
    font-weight: 800;
  }

  .own {
    background: var(--leaf-light);
  }

  span {
    flex: 1;
  }

  b {
    font-size: 1.3em;
  }

  .unit {
    width: 1.6em;
  }

  @keyframes hop {
    50% {
      transform: translateY(-6px) rotate(-5deg);
    }
  }
</style>
