import { call } from "./api";
import type { GameEvent, Move, View } from "./protocol";

/** What seat 0 sees once the moves are played from a position, and the last one's events. */
export const practise = (
  position: object,
  moves: Move[],
): Promise<{ view: View; events: GameEvent[] }> =>
  call("api/practice", { position, moves, seat: 0 }, { readOnly: true });
