// The HTTP calls. Addresses are relative, so that they work under any sub-path.
import type { GameInfo, HelpLevel, Refusal, TableInfo } from "./protocol";
import {
  forgetKey,
  keyFor,
  storedChanges,
  unansweredBody,
  type Change,
  type Keep,
} from "./unanswered";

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
  /** A POST that changes nothing. Like a GET, it is sent once, and with no idempotency key. */
  readOnly?: boolean;
  /** A read that sends or fetches a file, or makes the server think. */
  slow?: boolean;
  /** For a change that does harm if it is carried out twice. Any other is simply made anew. */
  keep?: Keep;
}

const TIME_LIMIT_MS = 10_000;
const SLOW_TIME_LIMIT_MS = 180_000;
/** The pauses between a change's tries. */
const RETRY_MS = [300, 1_000, 2_000];
const RETRIED_STATUSES = [502, 503, 504];
const BACKGROUND_MS = 5_000;

/** A request that failed. With no `status`, nothing came back that Polyana's server would send. */
class RequestError extends Error {
  constructor(
    readonly refusal: Refusal,
    readonly status?: number,
  ) {
    super(refusal.message);
  }
}

const unreachable = (cause: unknown): Refusal => ({ code: "unreachable", message: String(cause) });

/** Why a call failed, or why code that is loaded on demand did. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof RequestError) return error.refusal;
  const cannotRun = error instanceof SyntaxError || error instanceof ReferenceError;
  return cannotRun ? { code: "old_browser", message: String(error) } : unreachable(error);
}

/** Whether the server has said no. After any other failure, a change may yet have been made. */
export const isRefused = (error: unknown): boolean =>
  error instanceof RequestError && !!error.status && error.status < 500 && error.status !== 429;

/** One try. The time limit covers the reply's body too. */
async function send<T>(
  { method, path, token, body }: Omit<Change, "body"> & { body?: BodyInit },
  read: (response: Response) => Promise<T>,
  { key, slow }: { key?: string; slow?: boolean },
): Promise<T> {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), slow ? SLOW_TIME_LIMIT_MS : TIME_LIMIT_MS);
  const headers = {
    "Content-Type": "application/json",
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(key && { "Idempotency-Key": key }),
  };
  try {
    const response = await fetch(path, { method, headers, body, signal: limit.signal });
    if (response.ok) return await read(response);
    const { error } = await response.json();
    throw error?.code ? new RequestError(error, response.status) : `HTTP ${response.status}`;
  } catch (error) {
    throw error instanceof RequestError ? error : new RequestError(unreachable(error));
  } finally {
    clearTimeout(timer);
  }
}

const json = async (response: Response) => (response.status === 204 ? undefined : response.json());

async function sendWithRetries(change: Change, key: string): Promise<unknown> {
  for (let tries = 0; ; tries += 1) {
    try {
      const reply = await send(change, json, { key });
      forgetKey(key);
      return reply;
    } catch (error) {
      const { status } = error as RequestError;
      if (isRefused(error) || status === 500) forgetKey(key);
      if (tries === RETRY_MS.length || (status && !RETRIED_STATUSES.includes(status))) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS[tries]));
  }
}

/** The last change in each queue that has any. */
const queues = new Map<string, Promise<unknown>>();
const queueOf = ({ path, token }: Change) => `${path} ${token}`;

/** Sends a change after the earlier ones to the same thing, whose retries would otherwise undo it. */
function enqueue(change: Change, key: string): Promise<unknown> {
  const queue = queueOf(change);
  const start = () => sendWithRetries(change, key);
  const sent = (queues.get(queue)?.then(start, start) ?? start()).finally(() => {
    if (queues.get(queue) === sent) queues.delete(queue);
  });
  queues.set(queue, sent);
  return sent;
}

/** Sends the unanswered `background` changes: now, when the network is back, and now and then. */
export function resendInBackground(): void {
  function resend() {
    for (const change of storedChanges()) {
      if (change.keep !== "background" || queues.has(queueOf(change))) continue;
      enqueue(change, change.key).catch(() => {});
    }
  }
  resend();
  addEventListener("online", resend);
  setInterval(resend, BACKGROUND_MS);
}

const requestOf = (path: string, body: object | undefined, { method, token }: How) => ({
  method: method ?? (body ? "POST" : "GET"),
  path,
  token,
  body: JSON.stringify(body),
});

/**
 * A GET, or with a body a POST, unless `method` says otherwise. A change is sent again, under one
 * idempotency key, if its reply is lost or the server is unavailable.
 */
export function call<T>(path: string, body?: object, how: How = {}): Promise<T> {
  const request = requestOf(path, body, how);
  if (request.method === "GET" || how.readOnly) return send(request, json, how);
  return enqueue(request, keyFor(request, how.keep)) as Promise<T>;
}

/** Has the server read a file, which it does not store. */
export const sendFile = <T>(path: string, file: Blob, token?: string): Promise<T> =>
  send({ method: "POST", path, token, body: file }, json, { slow: true });

/** A plain link to the file could neither carry a token nor explain a refusal. */
export const fetchFile = (path: string, body?: object, how: How = {}): Promise<Blob> =>
  send(requestOf(path, body, how), (response) => response.blob(), { slow: true });

export const tablePath = (id: string): string => `api/tables/${encodeURIComponent(id)}`;

export const listGames = (): Promise<GameInfo[]> => call("api/games");

export async function findTable(id: string): Promise<TableInfo> {
  return (await call<{ table: TableInfo }>(tablePath(id))).table;
}

export async function createTable(order: TableOrder): Promise<{ id: string; held: HeldSeat[] }> {
  const { id, seats } = await call<{ id: string; seats: { token?: string }[] }>(
    "api/tables",
    order,
    { keep: "page" },
  );
  return { id, held: seats.flatMap(({ token }, seat) => (token ? { seat, token } : [])) };
}

/** Who asked for a seat at this table from this browser, and has had no answer. */
export const unansweredSeat = (id: string): PersonOrder | undefined =>
  unansweredBody(`${tablePath(id)}/seats`);

export const takeSeat = (id: string, person: PersonOrder): Promise<HeldSeat> =>
  call(`${tablePath(id)}/seats`, person, { keep: "device" });
