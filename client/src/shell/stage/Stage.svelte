<!-- The box that a game's board fills. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { BoardProps } from "../../games/contract";
  import type { View } from "../../net/protocol";
  import { settle } from "../../ui/motion";
  import type { Theatre } from "./theatre.svelte";

  interface Props extends Omit<BoardProps<View>, "prompt"> {
    theatre: Theatre;
    /** Keeps the board from keyboards and screen readers too, while something hangs over it. */
    covered?: boolean;
  }

  let { theatre, covered = false, ...shown }: Props = $props();

  const hurry = () => theatre.playback.hurry();
</script>

<svelte:document onvisibilitychange={() => document.hidden && settle()} />

<main
  class={{ covered }}
  bind:this={theatre.box}
  onpointerdowncapture={hurry}
  onkeydowncapture={hurry}
>
  {#key theatre.boardNumber}
    {const own = untrack(() => theatre.boardNumber)}
    <theatre.game.Board
      bind:this={() => theatre.board, (board) => (theatre.board = board)}
      {...shown}
      prompt={(text) => theatre.prompt(own, text)}
    />
  {/key}
</main>

<style>
  main {
    position: relative;
    overflow: hidden;
    isolation: isolate;
  }

  .covered {
    visibility: hidden;
    transition: visibility 0s 300ms;
  }
</style>
