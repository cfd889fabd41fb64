// Safari's view, moves and events, as the server sends them.
import type { View } from "../../net/protocol";

type Animal = "0" | "1" | "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9";
export type Card = Animal | "fox" | "elephant" | "tarzan" | "photo";

export interface Zoo {
  /** Null where the viewer does not know the card. A face-down one is known after a peek. */
  zoo: (Card | null)[];
  up: boolean[];
  /** For each slot, the seats that have peeked at its face-down card. */
  peeked_by: number[][];
  /** The slots of elephants that their owner may not swap out. */
  stuck: number[];
  /** For each column, whether its two face-up cards cancel. Photos wait for the count. */
  paired: boolean[];
  paws: number;
}

export interface SafariView extends View<SafariMove> {
  phase: "reveal" | "draw" | "place" | "over";
  options: {
    paws_to_win: number;
    pairs: "animal" | "value";
    sticky_elephant: boolean;
    tarzan_reveals: boolean;
  };
  round: number;
  starter: number;
  seats: Zoo[];
  deck_size: number;
  /** Top card first. */
  discard: Card[];
  /** In phase `place`, the drawn card; null if it is hidden from the viewer. */
  held: Card | null;
  drawn_from: "deck" | "discard" | null;
  /** The slot that the held elephant has peeked at. */
  peeked: number | null;
  last_round: { scores: number[]; winners: number[] } | null;
}

export type SafariMove =
  | { type: "reveal" | "swap" | "peek"; slot: number }
  | { type: "draw"; pile: "deck" | "discard" }
  | { type: "discard" };

/** One zoo, summed. */
export interface Count {
  zoo: Card[];
  /** The zoo with each photo replaced by what it copies. */
  counts_as: Card[];
  /** The points of each column, and whether it is a pair. */
  columns: number[];
  paired: boolean[];
  total: number;
}

export type SafariEvent =
  /** A new round: every zoo is six face-down cards, and `discard` starts the pile. */
  | { type: "dealt"; round: number; starter: number; discard: Card; deck_size: number }
  | { type: "revealed"; seat: number; slot: number; card: Card }
  /** A `card` from the deck is null for everyone but `seat`. */
  | { type: "drew"; seat: number; pile: "deck" | "discard"; card: Card | null }
  /** All discards but the top one become the deck. */
  | { type: "reshuffled"; size: number }
  /** `card` is null for everyone but `seat`. */
  | { type: "peeked"; seat: number; slot: number; card: Card | null }
  | { type: "swapped"; seat: number; slot: number; card: Card; out: Card }
  | { type: "discarded"; seat: number; card: Card }
  /**
   * Tarzan takes `slot`. `passed[i]` lands at the seat i + 1 places after `seat` (null: face
   * down), and `buried` goes under the discard pile.
   */
  | { type: "swung"; seat: number; slot: number; passed: (Card | null)[]; buried: Card }
  /** Followed by `dealt` or `game_over`. */
  | { type: "round_ended"; round: number; counts: Count[]; winners: number[] }
  | { type: "game_over"; winners: number[] };
