// This browser's stay at one table: what the server says, and the move that is on its way.
import { refusalOf, takeSeat } from "../../net/api";
import { Connection, type Listener } from "../../net/connection";
import type { Move, Refusal, ServerFrame, TableInfo } from "../../net/protocol";
import { heldSeats, holdSeats, playerAt } from "../players";
import type { Playback } from "../stage/playback.svelte";

export class Visit implements Listener {
  table: TableInfo;
  /** Whose eyes the table is seen through; null for a spectator's. */
  seat = $state<number | null>(null);
  offline = $state(false);
  /** Whether a move waits for the server's answer. */
  sending = $state(false);
  /** Why the server will not show this table. */
  barred = $state.raw<Refusal | null>(null);

  readonly #playback: Playback;
  readonly #onrefusal: (refusal: Refusal) => void;
  #connection: Connection | undefined;
  #left = false;

  constructor(table: TableInfo, playback: Playback, onrefusal: (refusal: Refusal) => void) {
    this.table = $state.raw(table);
    this.#playback = playback;
    this.#onrefusal = onrefusal;
    this.#connect();
  }

  readonly players = $derived.by(() => this.table.seats.map(playerAt));

  get busy(): boolean {
    return this.sending || this.#playback.busy;
  }

  /** Does nothing while busy, so a double tap is one move. */
  play(move: Move): void {
    if (this.busy || this.seat === null) return;
    this.sending = true;
    this.#connection?.play({
      type: "move",
      seat: this.seat,
      version: this.#playback.version,
      move,
    });
  }

  async sitDown(name: string): Promise<void> {
    // The last seat begins the game, which must not open through a spectator's eyes.
    this.#connection?.close();
    try {
      holdSeats(this.table.id, [await takeSeat(this.table.id, name)]);
    } catch (error) {
      this.#onrefusal(refusalOf(error));
    }
    this.#connect();
  }

  leave(): void {
    this.#left = true;
    this.#connection?.close();
    this.#playback.reset(0, null, []);
  }

  receive(frame: ServerFrame): void {
    switch (frame.type) {
      case "state": {
        const { seat, view, log } = frame.sights[0];
        const events = log.flatMap((entry) => entry.events);
        this.offline = false;
        this.table = frame.table;
        this.seat = seat;
        this.#playback.reset(frame.version, view, events);
        break;
      }
      case "update": {
        const { view, events } = frame.sights[0];
        if (view) this.#playback.push({ version: frame.version, events, view });
        break;
      }
      case "table":
        this.table = frame.table;
        break;
      case "played":
        this.sending = false;
        break;
      case "refused":
        this.sending = false;
        this.#onrefusal(frame.error);
        break;
    }
  }

  lost(): void {
    this.offline = true;
  }

  turnedAway(refusal: Refusal): void {
    if (refusal.code !== "bad_token") {
      this.barred = refusal;
      return;
    }
    // The seat is no longer ours, but anyone may watch.
    holdSeats(this.table.id, []);
    this.#onrefusal(refusal);
    this.#connect();
  }

  #connect(): void {
    if (this.#left) return;
    const held = heldSeats(this.table.id);
    const tokens = held.map(({ token }) => token);
    this.seat = held[0]?.seat ?? null;
    this.#connection = new Connection(this.table.id, tokens, this);
  }
}
