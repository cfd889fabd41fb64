<!-- Ranks one finished game's seats, and says how much of a pupil's seat a robot played. -->
<script lang="ts">
  import art from "pictures:./art";
  import { t } from "../../i18n/i18n.svelte";
  import type { LessonGame } from "../../net/types";
  import { whyNoCrown } from "../whyNoCrown";
  import { isScored, ranked } from "./results";
  import SeatLine from "./SeatLine.svelte";

  let { game }: { game: LessonGame } = $props();

  const scored = $derived(isScored(game));
</script>

<ol data-game={game.id}>
  {#each ranked(game.seats) as { seat, number, place } (number)}
    <li class={["h-stack", { won: seat.won }]}>
      <span class="place">
        {#if seat.won}<img
            src={art.crown}
            alt={t("lesson-seat-won")}
          />{:else if scored}{place}{/if}
      </span>
      <SeatLine seat={seat.name === "" ? { ...seat, name: t("lesson-deleted") } : seat} {number}>
        {#if seat.robot_share && !seat.bot}
          <small>{t("lesson-robot-share", { percent: Math.ceil(100 * seat.robot_share) })}</small>
        {/if}
      </SeatLine>
    </li>
  {/each}
</ol>
{#if !game.seats.some(({ won }) => won)}
  <p class="caption-text">{t(`lesson-no-crown.${whyNoCrown(game.seats)}`)}</p>
{/if}

<style>
  li {
    --avatar: 2em;
    gap: 5px;
    min-height: 2.7em;
    padding-inline: 4px 6px;
    border-radius: var(--radius-small);
  }

  .won {
    background: var(--sun-light);
  }

  .place {
    flex: none;
    width: 1.3em;
    color: var(--ink-soft);
    text-align: center;
  }

  img {
    display: block;
  }

  small {
    color: var(--ink-soft);
    font-size: 0.78em;
  }

  p {
    padding-inline: 6px;
  }
</style>
