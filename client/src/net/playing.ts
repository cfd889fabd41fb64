// What a seated player asks for, besides moves.
import { call, tablePath, type HeldSeat } from "./api";

const standInPath = (id: string, seat: number) => `${tablePath(id)}/seats/${seat}/stand-in`;

/** Lets a bot play `seat`: the asker's own, or one that is away. */
export const seatStandIn = (id: string, { token }: HeldSeat, seat: number): Promise<void> =>
  call(standInPath(id, seat), undefined, { method: "PUT", token });

export const takeSeatBack = (id: string, { seat, token }: HeldSeat): Promise<void> =>
  call(standInPath(id, seat), undefined, { method: "DELETE", token });

export const passAhead = (
  id: string,
  { token }: HeldSeat,
  turn: number,
  phases: string[],
): Promise<unknown> =>
  call(`${tablePath(id)}/passes`, { turns_played: turn, phases }, { method: "PUT", token });

export async function askRematch(id: string, { token }: HeldSeat): Promise<string> {
  return (await call<{ id: string }>(`${tablePath(id)}/rematch`, {}, { token })).id;
}
