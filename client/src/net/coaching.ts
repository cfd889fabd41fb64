// What a seated player may ask the coach.
import { call, tablePath, type HeldSeat } from "./api";
import type { Move, Reason } from "./protocol";

export interface Advice {
  move: Move;
  reason: Reason;
}

export interface Hint extends Advice {
  version: number;
}

/** Advice for a decision `after` so many of a game's moves, where another move was `played`. */
export interface Hindsight extends Advice {
  after: number;
  played: Move;
}

export const askHint = (id: string, { token }: HeldSeat): Promise<Hint> =>
  call(`${tablePath(id)}/hint`, undefined, { token, slow: true });

export async function askReview(id: string, { token }: HeldSeat): Promise<Hindsight[]> {
  const path = `${tablePath(id)}/review`;
  return (await call<{ moments: Hindsight[] }>(path, undefined, { token, slow: true })).moments;
}
