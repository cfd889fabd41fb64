// Keeps the place in a replay and whose view is shown, and hands that move to the playback.
import type { Moment } from "../net/types";
import type { Playback } from "../playback/playback.svelte";
import type { SavedGame } from "../playback/savedGame";
import { firstSnapshot, nextSnapshot, type LoggedEvent } from "../playback/snapshot";
import { pause } from "../ui/motion";

const PAUSE_BETWEEN_MOVES_MS = 500;

const markedEvents = ({ events, stand_in }: Moment): LoggedEvent[] =>
  events.map((event) => ({ ...event, standIn: stand_in }));

export class ReplayCursor {
  /** How many moves have been made. The board may still be on its way there. */
  at = $state(0);
  seat = $state(0);
  playing = $state(false);
  /** What the move on the board did. */
  events = $state.raw<LoggedEvent[]>([]);

  /** Rises with each request, so that a slow answer to an old one is dropped. */
  #requestId = 0;

  constructor(
    readonly savedGame: SavedGame,
    readonly moves: number,
    readonly playback: Playback,
    readonly onfailure: (error: unknown) => void,
  ) {}

  jump(move: number, seat = this.seat): void {
    this.playing = false;
    this.seat = seat;
    void this.#show(Math.max(0, Math.min(move, this.moves)), false);
  }

  back(): void {
    this.jump(this.at - 1);
  }

  forward(): void {
    this.playing = false;
    if (this.at < this.moves) void this.#show(this.at + 1, true);
  }

  toggle(): void {
    if (this.playing) this.jump(this.at);
    else void this.#play();
  }

  stop(): void {
    this.#requestId += 1;
    this.playback.reset();
  }

  async #play(): Promise<void> {
    this.playing = true;
    if (this.at === this.moves && !(await this.#show(0, false))) return;
    while (this.playing && this.at < this.moves) {
      if (!(await this.#show(this.at + 1, true))) return;
    }
    this.playing = false;
  }

  /** Shows a move, and says whether it got to its end with no other request meanwhile. */
  async #show(move: number, animated: boolean): Promise<boolean> {
    const requestId = ++this.#requestId;
    this.at = move;
    const moments = await this.savedGame.upTo(this.seat, move).catch((error) => {
      if (requestId === this.#requestId) this.#fail(error);
    });
    if (!moments || requestId !== this.#requestId) return false;

    const now = moments[moments.length - 1];
    const past = animated ? moments.slice(0, -1) : moments;
    const { seat } = this;
    const version = animated ? move - 1 : move;
    const log = [{ version, events: past.flatMap(markedEvents) }];
    const start = firstSnapshot({ version, sights: [{ seat, view: past.at(-1)!.view, log }] });
    this.events = markedEvents(now);
    this.playback.reset(start);
    this.playback.viewer = seat;
    if (animated)
      await this.playback.push(
        nextSnapshot(start, { version: move, stand_in: now.stand_in, sights: [{ seat, ...now }] }),
      );
    if (this.playing) await pause(PAUSE_BETWEEN_MOVES_MS);
    return requestId === this.#requestId;
  }

  /** Puts the controls back to what the board shows, and reports the error. */
  #fail(error: unknown): void {
    this.playing = false;
    this.at = this.playback.version;
    this.seat = this.playback.viewer ?? this.seat;
    this.onfailure(error);
  }
}
