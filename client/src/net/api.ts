// The HTTP calls. Addresses are relative, so that they work under any sub-path.
import type { GameInfo, HelpLevel, Refusal, TableInfo } from "./protocol";

/** A seat that this browser holds. */
export interface HeldSeat {
  seat: number;
  token: string;
}

/** A guest by name, or a profile by its token. */
export type PersonOrder = ({ name: string } | { profile: string }) & { help: HelpLevel };

/** A person, a bot of some level, or an open seat. */
export type SeatOrder = PersonOrder | { bot: string } | Record<string, never>;

export interface TableOrder {
  game: string;
  options: Record<string, unknown>;
  deck?: object;
  seats: SeatOrder[];
  hints: boolean;
}

interface How {
  method?: "POST" | "PUT" | "DELETE";
  token?: string;
}

class Refused extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

/** Why a call failed. Anything but the server's own refusal means that it was not reached. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof Refused) return error.refusal;
  // Only code that is loaded on demand fails so: a reply that does not parse is a lost one.
  const tooOld = error instanceof SyntaxError || error instanceof ReferenceError;
  return { code: tooOld ? "old_browser" : "unreachable", message: String(error) };
}

async function request(path: string, body: object | undefined, how: How): Promise<Response> {
  const response = await fetch(path, {
    method: how.method ?? (body ? "POST" : "GET"),
    headers: {
      "Content-Type": "application/json",
      ...(how.token && { Authorization: `Bearer ${how.token}` }),
    },
    body: body instanceof Blob ? body : JSON.stringify(body),
  });
  if (response.ok) return response;
  const { error } = await response.json();
  throw error?.code ? new Refused(error) : new Error(`HTTP ${response.status}`);
}

/** A GET, or with a body a POST, unless `method` says otherwise. A file is sent as it is. */
export async function call<T>(path: string, body?: object, how: How = {}): Promise<T> {
  const response = await request(path, body, how);
  return response.status === 204 ? (undefined as T) : response.json();
}

/** A plain link to the file could neither carry a token nor explain a refusal. */
export async function fetchFile(path: string, body?: object, how: How = {}): Promise<Blob> {
  return (await request(path, body, how)).blob();
}

export const tablePath = (id: string): string => `api/tables/${encodeURIComponent(id)}`;

export const listGames = (): Promise<GameInfo[]> => call("api/games");

export async function findTable(id: string): Promise<TableInfo> {
  return (await call<{ table: TableInfo }>(tablePath(id))).table;
}

export async function createTable(order: TableOrder): Promise<{ id: string; held: HeldSeat[] }> {
  const { id, seats } = await call<{ id: string; seats: { token?: string }[] }>(
    "api/tables",
    order,
  );
  return { id, held: seats.flatMap(({ token }, seat) => (token ? { seat, token } : [])) };
}

export const takeSeat = (id: string, person: PersonOrder): Promise<HeldSeat> =>
  call(`${tablePath(id)}/seats`, person);
