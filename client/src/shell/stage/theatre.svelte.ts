// A game's board with the playback that drives it: for live tables, replays and guides alike.
import type { BoardExports, GameModule } from "../../games/contract";
import type { GameEvent } from "../../net/protocol";
import { hurry, settle } from "../../ui/motion";
import { Playback } from "./playback.svelte";

export class Theatre {
  readonly playback: Playback;
  board = $state<BoardExports<GameEvent>>();
  /** Rises to replace a board that was stopped in the middle of a performance. */
  boardNumber = $state(0);
  /** What the board wants the status line to say, while a move is half made. */
  prompted = $state<string | null>(null);

  constructor(readonly game: GameModule) {
    this.playback = new Playback({
      perform: async (event, commit) => this.board?.perform(event, commit),
      advance: (view, event) => game.advance(view, event),
      watched: () => !document.hidden,
      hurry,
      clear: () => this.clear(),
    });
  }

  /** Takes away whatever is in flight or half chosen. */
  clear(): void {
    settle();
    this.prompted = null;
    this.boardNumber += 1;
  }

  prompt(fromBoard: number, text: string | null): void {
    if (fromBoard === this.boardNumber) this.prompted = text; // a replaced one may still perform
  }
}
