// What every part of the board shares: the view, the half-made move, and what a touch does.
import { createContext } from "svelte";
import { t } from "../../../i18n/i18n.svelte";
import { sound } from "../../../ui/sound";
import type { BoardProps, Player } from "../../contract";
import { times, without } from "../cards";
import { deciding, isLit, tap, type Choice } from "../choosing";
import type { Card, FlowersEvent, FlowersView } from "../types";
import { status } from "../words";

export type Sold = Extract<FlowersEvent, { type: "sold" }>;

export class Table {
  readonly #props: () => BoardProps<FlowersView>;

  /** The spot that is open in a sheet. */
  lookingAt = $state<string | null>(null);
  /** The cards that are explaining themselves. */
  explaining = $state.raw<Card[]>([]);
  /** The sale whose customer is saying thank you. */
  thanking = $state.raw<Sold | null>(null);
  /** Where the latest drag ended, so that its cards need not fly there a second time. */
  droppedOn: string | null = null;

  // A choice outlives a refused move, but no change on the table.
  readonly #position = $derived.by(() => JSON.stringify({ ...this.view, moves: null }));
  choice: Choice = $derived.by(() => {
    void this.#position;
    return {};
  });

  constructor(props: () => BoardProps<FlowersView>) {
    this.#props = props;
  }

  get view(): FlowersView {
    return this.#props().view;
  }

  get players(): Player[] {
    return this.#props().players;
  }

  /** A hand as it is shown: cards on offer lie on the table. */
  hand(seat: number): { cards: Card[] | null; size: number } {
    const { seats, offer, phase } = this.view;
    const { hand, hand_size } = seats[seat];
    const away = phase === "offer" && offer?.giver === seat ? times(offer.count, offer.card) : [];
    return { cards: hand && without(hand, away), size: hand_size - away.length };
  }

  isLit(spot: string): boolean {
    return isLit(this.view, this.choice, spot);
  }

  tap(spot: string): void {
    const { view, players, play, say } = this.#props();
    const outcome = tap(view, this.choice, spot);
    this.droppedOn = null;
    if ("look" in outcome) this.lookingAt = outcome.look;
    else if (deciding(view) && !view.moves.length)
      return; // the last move is still being shown
    else if ("move" in outcome) play(outcome.move);
    else if ("why" in outcome)
      say(t(`flowers-why-${outcome.why}`, { status: status(view, players) }));
    else {
      this.choice = outcome.choice;
      sound("flip");
    }
  }

  /** Begins to drag `spot`, which is `chosen` already or not; false if it cannot be moved. */
  lift(spot: string, chosen: boolean): boolean {
    if (!this.view.moves.length) return false;
    if (chosen || spot === "offer") return true;
    // A finger that slips while it puts cards on a bed is still tapping.
    if (spot.startsWith("bed") && (this.choice.held || this.choice.dig || this.view.offer))
      return false;
    const outcome = tap(this.view, {}, spot);
    if ("choice" in outcome) this.choice = outcome.choice;
    return "choice" in outcome || ("move" in outcome && outcome.move.type === "counter");
  }

  drop(target: string): void {
    const [thing, seat] = target.split(":");
    const onRival = ["garden", "bed", "cards", "coins"].includes(thing) && +seat !== this.view.seat;
    if (this.choice.bed !== undefined) {
      if (thing === "customer") this.tap(target);
      else if (thing === "discard") this.tap("uproot");
    } else if (onRival) {
      if (this.view.phase === "defend") this.tap("counter");
      else if (this.choice.held) this.tap(`garden:${seat}`);
    } else if (thing === "bed") {
      this.tap(target);
      this.droppedOn = target;
    }
  }
}

export const [getTable, setTable] = createContext<Table>();
