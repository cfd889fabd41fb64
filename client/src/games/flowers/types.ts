// Tsvetarium's view, moves and events, as the server sends them.
import type { View } from "../../net/protocol";

export type Flower = "2" | "3" | "4" | "5" | "6" | "7" | "8" | "9";
export type Can = "x2" | "x3";
export type Pest = "beetles" | "mole";
export type Card = Flower | Can | Pest | "rainbow";

export interface Customer {
  wants: number | "biggest" | "change";
  coins: number;
}

export interface Garden {
  /** Null when it is hidden from the viewer. */
  hand: Card[] | null;
  hand_size: number;
  /** Each bed lists its flower cards, then rainbow flowers, then cans. */
  beds: Card[][];
  /** The flowers on each bed. */
  totals: number[];
  /** The beds that have been started, and uprooted, in this stage. */
  started: number[];
  uprooted: number[];
  coins: number;
  served: Customer[];
}

export interface FlowersView extends View<FlowersMove> {
  phase: "main" | "offer" | "gift" | "defend" | "dig" | "spill" | "over";
  options: {
    variant: "main" | "beginner";
    spill: "always" | "if_remembered";
    coins_to_win?: number;
  };
  seats: Garden[];
  customers: Customer[];
  customer_deck_size: number;
  customer_discard: Customer[];
  deck_size: number;
  discard: Card[];
  /** Whether the turn has reached its spilled seeds; true also while a gift or a mole interrupts. */
  spilling: boolean;
  spilled: Card[];
  /** Cards on their way to another player: an offer (still in the hand) or a rainbow flower. */
  offer: { giver: number; to: number; card: Card; count: number } | null;
  /** `played` pests lie on the table, and the attack now falls on `victim`. */
  attack: { attacker: number; victim: number; card: Pest; played: number } | null;
}

export type FlowersMove =
  | { type: "plant"; card: Card; count: number; bed: number }
  | { type: "uproot"; bed: number }
  | { type: "offer"; card: Card; count: number; to: number }
  | { type: "gift"; to: number }
  | { type: "attack"; card: Card; to: number }
  | { type: "sell"; bed: number; customer: number; cards: number; cans: Can[] }
  | { type: "accept"; bed: number; uproot: boolean }
  | { type: "dig"; source: number; count: number; bed: number; uproot: boolean }
  | { type: "take"; card: Card; bed: number; uproot: boolean }
  | { type: "counter" | "pass" | "spill" | "end_turn" };

export type FlowersEvent =
  | { type: "turn_began"; seat: number }
  | { type: "planted"; seat: number; card: Card; count: number; bed: number }
  /** Also comes just before `accepted`, `took` or `dug`, when that move uproots. */
  | { type: "uprooted"; seat: number; bed: number; cards: Card[] }
  | { type: "offered"; seat: number; card: Card; count: number; to: number }
  | { type: "declined"; seat: number; giver: number; card: Card; count: number }
  /** The rainbow flower leaves the hand or the spilled cards now; `accepted` plants it. */
  | { type: "gifted"; seat: number; to: number; spilled: boolean }
  | { type: "accepted"; seat: number; giver: number; card: Card; count: number; bed: number }
  | { type: "attacked"; seat: number; card: Pest; to: number; spilled: boolean }
  | { type: "countered"; seat: number; card: Pest; to: number }
  /** What the beetles ate from each bed. */
  | { type: "nibbled"; seat: number; eaten: (Flower | null)[] }
  | { type: "dug"; seat: number; victim: number; source: number; bed: number; cards: Card[] }
  /** A bed lost its last flower card, and what remained on it is discarded. */
  | { type: "withered"; seat: number; bed: number; cards: Card[] }
  /** The played pests are discarded. */
  | { type: "attack_ended"; card: Pest; count: number }
  /** `kind` × `cards` × `cans` makes `flowers`. The whole bed is discarded. */
  | {
      type: "sold";
      seat: number;
      bed: number;
      customer: number;
      wants: number | "biggest";
      coins: number;
      kind: Flower;
      cards: number;
      cans: Can[];
      flowers: number;
    }
  | { type: "spilled"; seat: number; cards: Card[] }
  | { type: "took"; seat: number; card: Card; bed: number }
  | { type: "passed"; seat: number; phase: "defend" | "dig" | "spill" }
  /** Nobody used these spilled cards. */
  | { type: "seeds_discarded"; cards: Card[] }
  /** `cards` is null for everyone but `seat`. */
  | { type: "drew"; seat: number; count: number; cards: Card[] | null }
  /** Comes before the `drew`, `spilled` or `customer_came` that needed it; `size` cards go back. */
  | { type: "reshuffled"; pile: "deck" | "customers"; size: number }
  | { type: "customer_came"; wants: number | "biggest"; coins: number }
  /** A change card sweeps the whole row away. */
  | { type: "customers_changed" }
  | { type: "game_over"; winners: number[] };
