// A teacher's calls. docs/classroom-api.md describes them. Each takes the teacher's token first.
import { call, sendFile } from "./api";
import type { Deck } from "./decks";
import { deviceId } from "./device";
import type { Code } from "./lobby";
import type { Profile } from "./profiles";
import type { HelpLevel, Seat } from "./protocol";
import type { Lesson } from "./pupils";
import type { Keep } from "./unanswered";

export interface Teacher {
  login: string;
  name: string;
  token: string;
}

export interface Class {
  id: string;
  name: string;
  /** Eight digits, which stay the same. */
  code: string;
}

/** Its `name` is the first name and initial that other pupils see. */
export interface Pupil extends Profile {
  full_name: string;
}

export type Entry = Omit<Pupil, "id">;

export interface PupilOnBoard extends Pupil {
  present: boolean;
  locked: boolean;
  /** The same for those who share a device; null once signed out. */
  tablet: string | null;
}

export interface SeatOnBoard extends Seat {
  /** A pupil's id; null for a bot. */
  pupil: string | null;
  score: number;
  awaited: boolean;
  /** Awaited for over 45 seconds. */
  stuck: boolean;
  won: boolean;
}

export interface TableOnBoard {
  id: string;
  status: "playing" | "over";
  seats: SeatOnBoard[];
}

export interface LessonOnBoard extends Lesson {
  options: Record<string, unknown>;
  help: HelpLevel;
  began_at: number;
  tables: TableOnBoard[];
}

export interface Board extends Class {
  /** How much longer pupils may sign in. */
  open_seconds: number;
  pupils: PupilOnBoard[];
  /** The latest, even if it is over. */
  lesson: LessonOnBoard | null;
}

export type Order = "first_last" | "last_first";

export type Listed = Pick<Pupil, "full_name" | "name">;

export type Question =
  | { code: "which_columns"; columns: { index: number; heading: string; samples: string[] }[] }
  | { code: "which_sheet"; sheets: { index: number; name: string; pupils: number }[] }
  | { code: "which_order"; sample: string };

export interface Answers {
  sheet?: number;
  columns?: number[];
  order?: Order;
}

export interface Preview {
  pupils: Listed[];
  /** How names in one cell were split; null if the columns said it. */
  order: Order | null;
  questions: Question[];
  /** The lines that were taken for a title, a header or a footer. */
  left_out: string[];
}

export interface Setting {
  game: string;
  options: Record<string, unknown>;
  seating: "level" | "random";
}

export const classPath = (id: string): string => `api/classes/${encodeURIComponent(id)}`;
export const pupilPath = (id: string, pupil: string): string => `${classPath(id)}/pupils/${pupil}`;

const put = (token: string, path: string, body: object, keep?: Keep) =>
  call<void>(path, body, { method: "PUT", token, keep });
const remove = (token: string, path: string, keep?: Keep) =>
  call<void>(path, undefined, { method: "DELETE", token, keep });

export const checkInvitation = (code: string) =>
  call<void>("api/invitations/check", { code }, { readOnly: true });

export const join = (invitation: string, login: string, name: string, password: string) =>
  call<Teacher>("api/teachers", { invitation, login, name, password }, { keep: "page" });

export const signIn = (login: string, password: string) =>
  call<Teacher>("api/teachers/sign-in", { login, password, device: deviceId() });

export const signOut = (token: string) => remove(token, "api/teacher/session", "background");

export const changePassword = (token: string, old: string, fresh: string) =>
  call<Teacher>(
    "api/teacher/password",
    { old, new: fresh },
    { method: "PUT", token, keep: "page" },
  );

export const invite = (token: string) =>
  call<Code>("api/teacher/invitations", undefined, { method: "POST", token });

/** Nothing is stored. The answers are to an earlier preview's questions. */
export function previewList(
  token: string,
  file: Blob,
  { sheet, columns = [], order }: Answers = {},
): Promise<Preview> {
  const query = new URLSearchParams(columns.map((column) => ["columns", `${column}`]));
  if (sheet !== undefined) query.set("sheet", `${sheet}`);
  if (order) query.set("order", order);
  return sendFile(`api/rosters?${query}`, file, token);
}

export const listClasses = (token: string) => call<Class[]>("api/classes", undefined, { token });

export const createClass = (token: string, name: string) =>
  call<Class>("api/classes", { name }, { token, keep: "page" });

export const boardOf = (token: string, id: string) =>
  call<Board>(classPath(id), undefined, { token });

export const renameClass = (token: string, id: string, name: string) =>
  put(token, classPath(id), { name });

export const deleteClass = (token: string, id: string) => remove(token, classPath(id), "page");

/** It closes by itself after 45 minutes. */
export const openSignIn = (token: string, id: string, open: boolean) =>
  put(token, `${classPath(id)}/sign-in`, { open });

export const signAllOut = (token: string, id: string) => remove(token, `${classPath(id)}/sessions`);

export const enrol = (token: string, id: string, pupils: Entry[]) =>
  call<void>(`${classPath(id)}/pupils`, { pupils }, { token, keep: "page" });

export const changePupil = (token: string, id: string, pupil: string, entry: Entry) =>
  put(token, pupilPath(id, pupil), entry);

export const deletePupil = (token: string, id: string, pupil: string) =>
  remove(token, pupilPath(id, pupil), "page");

/** Signs the pupil out too. */
export const newPictures = (token: string, id: string, pupil: string) =>
  call<void>(`${pupilPath(id, pupil)}/pictures`, undefined, { method: "POST", token });

export const unlock = (token: string, id: string, pupil: string) =>
  remove(token, `${pupilPath(id, pupil)}/lock`);

/** In a lesson, a bot stands in until they are back. */
export const signPupilOut = (token: string, id: string, pupil: string) =>
  remove(token, `${pupilPath(id, pupil)}/session`);

/** Tables of pupils' ids, for those who are present. Nothing is stored. */
export async function planSeats(token: string, id: string, setting: Setting): Promise<string[][]> {
  const how = { token, readOnly: true, slow: true };
  return (await call<{ tables: string[][] }>(`${classPath(id)}/plan`, setting, how)).tables;
}

/** Whoever `tables` leaves out, or comes later, is seated by the server. */
export const beginLesson = (
  token: string,
  id: string,
  lesson: Setting & { minutes: number; help: HelpLevel; tables?: string[][]; deck?: Deck },
) => call<void>(`${classPath(id)}/lesson`, lesson, { token, keep: "page" });

export const pauseLesson = (token: string, id: string, paused: boolean) =>
  put(token, `${classPath(id)}/lesson/pause`, { paused });

/** Each table finishes its round, or at once is scored as it stands. */
export const ringBell = (token: string, id: string, atOnce: boolean) =>
  call<void>(`${classPath(id)}/lesson/bell`, { at_once: atOnce }, { token });

/** To a bot's seat at a table, to another pupil's seat, or with neither to a new table. */
export const movePupil = (
  token: string,
  id: string,
  pupil: string,
  to: { table?: string; swap_with?: string },
) => put(token, `${pupilPath(id, pupil)}/seat`, to, "page");
