// The calls that bring people to a table.
import { call, tablePath, type HeldSeat } from "./api";
import type { TableInfo, View } from "./protocol";

export interface Code {
  code: string;
  /** How long it lives, unless it is asked for again. */
  seconds: number;
}

/** Where a code leads. A seat's code also gives the seat. */
type Destination = { id: string } | ({ id: string } & HeldSeat);

export const tableCode = (id: string): Promise<Code> =>
  call(`${tablePath(id)}/code`, undefined, { method: "POST" });

export const seatCode = (id: string, { seat, token }: HeldSeat): Promise<Code> =>
  call(`${tablePath(id)}/seats/${seat}/code`, undefined, { method: "POST", token });

export const enterCode = (code: string): Promise<Destination> => call("api/codes", { code });

export async function networkAddresses(): Promise<string[]> {
  return (await call<{ addresses: string[] }>("api/network")).addresses;
}

export const seatBot = (id: string, seat: number, bot: string, token: string): Promise<unknown> =>
  call(`${tablePath(id)}/seats`, { seat, bot }, { token });

/** Erases the seat's name, and leaves a bot there. The last person to go deletes the table. */
export const leaveSeat = (id: string, { seat, token }: HeldSeat): Promise<void> =>
  call(`${tablePath(id)}/seats/${seat}`, undefined, { method: "DELETE", token });

export const glance = (id: string, token: string): Promise<{ table: TableInfo; view: View }> =>
  call(tablePath(id), undefined, { token });
