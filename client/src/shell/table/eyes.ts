// Whose eyes a device shows the table through. A secret is whatever a spectator is not sent,
// so this needs no game's rules.
import type { View } from "../../net/protocol";
import { seatsOf, type Eyes, type Moment } from "./moment";

export interface Company {
  /** Whether the people at this device see each other's cards. */
  openHands: boolean;
  /** The seats that a bot plays for now. */
  standIns: number[];
}

const differ = (one: unknown, other: unknown) => JSON.stringify(one) !== JSON.stringify(other);

const cardsOf = (view: View) => ({ ...view, seat: null, moves: null, passable: null });

const hasSecret = ({ looks }: Moment, seat: number): boolean =>
  differ(cardsOf(looks.get(seat)!.view), cardsOf(looks.get(null)!.view));

/** Whether the last move showed `seat` something that the others did not see. */
export const learnedSecret = ({ looks }: Moment, seat: number): boolean =>
  differ(looks.get(seat)!.events, looks.get(null)!.events);

/** The person at this device whom the table waits for. */
export function decider({ looks }: Moment, { standIns }: Company): number | null {
  for (const [seat, { view, passes }] of looks) {
    if (seat === null || seat !== view.to_move) continue;
    return standIns.includes(seat) || passes.includes(view.phase) ? null : seat;
  }
  return null;
}

/** The eyes to go on with. A secret hand is never opened here: its owner lifts the curtain. */
export function nextEyes(moment: Moment, eyes: Eyes, company: Company): Eyes {
  const seats = seatsOf(moment);
  if (seats.length < 2) return seats[0] ?? null;

  const holder = seats.find((seat) => seat === eyes) ?? null;
  const awaited = decider(moment, company);
  if (company.openHands) return awaited ?? holder ?? seats[0];
  if (awaited !== null) return awaited === holder || !hasSecret(moment, awaited) ? awaited : null;
  if (holder === null || company.standIns.includes(holder)) return null;

  // An answer from elsewhere, in the middle of one's own turn, is no reason to put the cards down.
  const { turn, to_move } = moment.looks.get(holder)!.view;
  return turn === holder && to_move !== null ? holder : null;
}
