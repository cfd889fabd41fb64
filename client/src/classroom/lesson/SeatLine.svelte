<!-- Shows one seat as a line: the player, a note on their state, and their score. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { SeatOnBoard } from "../../net/types";
  import Avatar from "../../ui/Avatar.svelte";
  import { playerAt } from "../../ui/players";
  import SharedTabletIcon from "./SharedTabletIcon.svelte";

  interface Props {
    seat: Pick<SeatOnBoard, "name" | "bot" | "avatar" | "score">;
    number: number;
    shared?: boolean;
    children?: Snippet;
  }

  let { seat, number, shared = false, children }: Props = $props();

  const player = $derived(playerAt(seat, number));
</script>

<Avatar {player} />
<span class="who">
  <span class="name h-stack">
    <b>{player.name}</b>{#if shared}<SharedTabletIcon />{/if}
  </span>
  {@render children?.()}
</span>
<span class="score" data-score>{seat.score}</span>

<style>
  .who {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    line-height: 1.15;
    text-align: start;
  }

  .name {
    gap: 5px;
  }

  b {
    font-weight: 800;
    overflow-wrap: anywhere;
  }

  .score {
    min-width: 1.1em;
    font-size: 1.2em;
    font-weight: 900;
    text-align: center;
  }
</style>
