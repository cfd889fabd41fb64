// The JSON of Houses, as docs/positions.md describes it.
import type { View } from "../../net/protocol";

export type Card = "1" | "2" | "3" | "4" | "5";

/** `cards` are sorted. */
export interface HousesMove {
  type: "build" | "exchange";
  cards: Card[];
}

export interface Builder {
  /** Sorted; null if it is hidden. */
  hand: Card[] | null;
  hand_size: number;
  /** The windows of each house, oldest first. */
  built: number[];
}

export interface HousesView extends View<HousesMove> {
  options: { first: number; rounds: number; practise?: number[] };
  seats: Builder[];
  street: number[];
  orders_size: number;
  deck_size: number;
  /** The top card comes first. */
  discard: Card[];
  /** With the one that is being played. */
  rounds_left: number;
}

export type HousesEvent =
  | { type: "built"; seat: number; cards: Card[]; windows: number; place: number }
  | { type: "exchanged"; seat: number; cards: Card[] }
  | { type: "reshuffled"; size: number }
  | { type: "drew"; seat: number; card: Card | null }
  | { type: "ordered"; windows: number }
  | { type: "game_over"; winners: number[] };
