// The changes that were sent and have had no answer. Sent again under the same idempotency key,
// a change gets its first reply, and is not carried out twice.
import { removeStored, readStored, writeStored } from "../browser/storage";
import { MOVING_DIGITS, SEAT_DIGITS } from "./codes";
import type { Call } from "./transport";
import type { EnteredCode, TakeSeat } from "./types";

export interface Change {
  method: string;
  path: string;
  token?: string;
  /** JSON. */
  body?: string;
  key: string;
}

/**
 * How long an unanswered change keeps its key, for the user's own "try again".
 *
 * - `page`: in memory, for a few minutes, and until its token makes another change. After that, the
 *   same change is taken to be meant anew.
 * - `device`: through reloads too. Its token and body are stored, so it must hold no password.
 * - `background`: likewise, and it is sent again with no tap.
 */
type Keep = "page" | "device" | "background";

interface Unanswered extends Change {
  keep: Keep;
}

/** The changes that do harm if they are carried out twice. Any other is simply made anew. */
const KEEP: Partial<Record<Call["name"], Keep | ((body: never) => Keep | false)>> = {
  // The reply is the only way to a token. Other codes than these can be entered again.
  createProfile: "device",
  takeSeat: ({ bot }: TakeSeat) => !bot && "device",
  enterCode: ({ code }: EnteredCode) => code.length === SEAT_DIGITS && "device",
  claimProfile: ({ code }: EnteredCode) => code.length === MOVING_DIGITS && "device",
  createTable: "page",
  deleteProfile: "page",
  signUpTeacher: "page",
  changePassword: "page",
  createClass: "page",
  deleteClass: "page",
  addPupils: "page",
  deletePupil: "page",
  beginLesson: "page",
  movePupil: "page",
  beginClassCheck: "page",
  setHomework: "page",
  withdrawHomework: "page",
  enterHomeCard: "page",
  leaveHomeDevice: "page",
  unshareClass: "page",
  handOverClass: "page",
  transferPupil: "page",
  signOutTeacher: "background",
  signOutPupil: "background",
};

const ON_PAGE_MS = 10 * 60_000;
const MAX_STORED = 50;
const [STORAGE_KEY, VERSION] = ["unanswered", 1];

let onPage: (Unanswered & { sentAt: number })[] = [];

/** Gives 128 random bits. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");

/** Gives the changes that outlast a reload, oldest first. */
export function storedChanges(): Unanswered[] {
  const { version, changes } = readStored(STORAGE_KEY, { version: VERSION, changes: [] });
  return version === VERSION ? changes : [];
}

function store(changes: Unanswered[]): void {
  if (!changes.length) removeStored(STORAGE_KEY);
  else writeStored(STORAGE_KEY, { version: VERSION, changes: changes.slice(-MAX_STORED) });
}

/** Gives a call as a change with its key: the one that it had before, if that was kept. */
export function keyedChange({ name, method, path, token, ...call }: Call): Change {
  // An unanswered try at a new profile goes again as it was, so that no second one is made.
  const body = (name === "createProfile" && unansweredBody(path)) || call.body;
  const change = { method, path, token, body: JSON.stringify(body), key: randomId() };
  const isSame = (other: Change) =>
    (["method", "path", "token", "body"] as const).every((part) => other[part] === change[part]);
  const isOvertaken = (other: Change) =>
    change.token && other.token === change.token && !isSame(other);

  const now = performance.now();
  onPage = onPage.filter((one) => now - one.sentAt < ON_PAGE_MS && !isOvertaken(one));
  const earlier = [...onPage, ...storedChanges()].find(isSame);
  if (earlier) return earlier;

  const rule = KEEP[name];
  const keep = typeof rule === "function" ? rule(body as never) : rule;
  if (keep === "page") onPage.push({ ...change, keep, sentAt: now });
  else if (keep) store([...storedChanges(), { ...change, keep }]);
  return change;
}

/** Forgets a key that has had its answer, so that the same change is a new one next time. */
export function forgetKey(key: string): void {
  onPage = onPage.filter((one) => one.key !== key);
  const stored = storedChanges();
  if (stored.some((one) => one.key === key)) store(stored.filter((one) => one.key !== key));
}

/** Gives the body of the latest stored change to `path`. */
function unansweredBody<Body>(path: string): Body | undefined {
  const body = storedChanges()
    .filter((one) => one.path === path)
    .at(-1)?.body;
  return body && JSON.parse(body);
}

/** Says who asked for a seat at this table from this browser, and has had no answer. */
export const unansweredSeat = (tableId: string) =>
  unansweredBody<TakeSeat>(`api/tables/${encodeURIComponent(tableId)}/seats`);

/** Gives a seat's code that was entered here, and has had no answer. */
export const unansweredSeatCode = () => unansweredBody<EnteredCode>("api/codes")?.code;

/** Gives a profile's moving code that was entered here, and has had no answer. */
export const unansweredMovingCode = () => unansweredBody<EnteredCode>("api/profiles/claim")?.code;
