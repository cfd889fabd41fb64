<!-- The end of the game: a party for the winner, and a kind word for the others. -->
<script lang="ts">
  import art from "pictures:../art";
  import { onMount } from "svelte";
  import type { GameCover, Player } from "../../games/contract";
  import { listed, t } from "../../i18n/i18n.svelte";
  import type { View } from "../../net/protocol";
  import Avatar from "../../ui/Avatar.svelte";
  import Sheet from "../../ui/Sheet.svelte";
  import { sound } from "../../ui/sound";
  import { links } from "../route.svelte";
  import Confetti from "./Confetti.svelte";

  interface Props {
    view: View;
    players: Player[];
    cover: GameCover;
    onclose: () => void;
  }

  let { view, players, cover, onclose }: Props = $props();

  const won = (seat: number) => view.winners.includes(seat);
  const fate = $derived(view.seat === null ? "watched" : won(view.seat) ? "won" : "lost");
  const ranking = $derived(
    [...players.keys()].sort((a, b) => +won(b) - +won(a) || view.scores[b] - view.scores[a]),
  );
  const winners = $derived({
    names: listed(view.winners.map((seat) => players[seat].name)),
    count: view.winners.length,
  });

  onMount(() => sound(fate === "lost" ? "turn" : "win"));
</script>

<Sheet title={t(`result-${fate}`)} {onclose}>
  <div class="result" data-result={fate}>
    <div class="podium">
      {#if fate !== "lost"}<Confetti />{/if}
      <div class="winners">
        {#each view.winners as seat (seat)}
          <div class="winner">
            <img class="crown" src={art.crown} alt="" />
            <Avatar player={players[seat]} />
          </div>
        {/each}
      </div>
      <p>{t("result-winners", winners)}</p>
      {#if fate === "lost"}<small>{t("result-comfort")}</small>{/if}
    </div>
    <ol>
      {#each ranking as seat (seat)}
        <li class={{ own: seat === view.seat }}>
          <Avatar player={players[seat]} />
          <span>{players[seat].name}</span>
          <b>{view.scores[seat]}</b>
          <img class="unit" src={cover.scorePicture} alt="" />
        </li>
      {/each}
    </ol>
    <div class="next">
      <button class="button" data-spot="see-table" onclick={onclose}>{t("see-table")}</button>
      <a class="button primary" href={links.setup(cover.name)} data-spot="again">{t("again")}</a>
    </div>
  </div>
</Sheet>

<style>
  .result {
    display: grid;
    grid-template-columns: 100%;
    gap: 12px;
  }

  .podium {
    position: relative;
    padding: 42px 12px 12px;
    overflow: hidden;
    border-radius: var(--radius);
    background: radial-gradient(circle at 50% 45%, #fff, var(--sun-light) 45%, #ffe289);
    text-align: center;
  }

  .winners {
    --avatar: 84px;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 36px 10px;
  }

  .winner {
    position: relative;
    animation: hop 700ms ease-in-out 4;
  }

  .crown {
    position: absolute;
    top: -38px;
    left: 22px;
    width: 52px;
    transform: rotate(10deg);
  }

  p {
    position: relative;
    margin-top: 6px;
    font-size: 1.2rem;
    font-weight: 900;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  small {
    font-size: 1rem;
  }

  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: 8px;
    padding: 3px 10px 3px 4px;
    border-radius: 22px;
    font-weight: 800;
  }

  .own {
    background: var(--leaf-light);
  }

  span {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  b {
    font-size: 1.3rem;
    font-weight: 900;
  }

  .unit {
    width: 26px;
  }

  .next {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
  }

  .next .button {
    min-height: 52px;
    padding-inline: 0.5em;
  }

  @keyframes hop {
    50% {
      transform: translateY(-6px) rotate(-5deg);
    }
  }
</style>
