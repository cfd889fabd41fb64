// The calls that bring people to a table.
import { call, tablePath, type HeldSeat } from "./api";
import type { TableInfo, View } from "./protocol";
import { unansweredBody } from "./unanswered";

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

const SEAT_DIGITS = 9;

/** A seat's code works once, so its reply is the only way to the seat. */
export const enterCode = (code: string): Promise<Destination> =>
  call("api/codes", { code }, { keep: code.length === SEAT_DIGITS ? "device" : undefined });

/** A seat's code that was entered here, and has had no answer. */
export const unansweredSeatCode = (): string | undefined =>
  unansweredBody<{ code: string }>("api/codes")?.code;

/** Where other devices reach the server, and how Polyana's commands are run on its computer. */
export const serverInfo = (): Promise<{ addresses: string[]; command: string }> =>
  call("api/network");

export const seatBot = (id: string, seat: number, bot: string, token: string): Promise<unknown> =>
  call(`${tablePath(id)}/seats`, { seat, bot }, { token });

/** Erases the seat's name, and leaves a bot there. The last person to go deletes the table. */
export const leaveSeat = (id: string, { seat, token }: HeldSeat): Promise<void> =>
  call(`${tablePath(id)}/seats/${seat}`, undefined, { method: "DELETE", token });

export const glance = (id: string, token: string): Promise<{ table: TableInfo; view: View }> =>
  call(tablePath(id), undefined, { token });
