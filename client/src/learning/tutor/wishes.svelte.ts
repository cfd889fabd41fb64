// When a player likes to be asked. This device remembers it by their name.
import type { Seat } from "../../net/protocol";
import { recall, remember } from "../../ui/memory";

export const WISHES = ["turn", "waiting"] as const;
export type Wish = (typeof WISHES)[number];

/** Rises with each change, since storage itself is not reactive. */
let changes = $state(0);

const keyOf = ({ name }: Pick<Seat, "name">, wish: Wish) => `questions.${wish}.${name}`;

export const wishKeys = (name: string): string[] => WISHES.map((wish) => keyOf({ name }, wish));

export function wishes(seat: Seat, wish: Wish): boolean {
  void changes;
  const learner = seat.help === "ask" || seat.avatar !== null;
  return seat.help !== "own" && recall(keyOf(seat, wish), wish === "turn" && learner);
}

export function setWish(seat: Seat, wish: Wish, on: boolean): void {
  remember(keyOf(seat, wish), on);
  changes += 1;
}
