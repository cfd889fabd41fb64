// A pupil's homework, as the server last told it, with the answers that were given here since.
// A home device stores it, to go on offline. On a school's tablet it is only in memory.
import { SvelteMap } from "svelte/reactivity";
import { childsDay } from "../browser/childsDay";
import { readStored, writeStored } from "../browser/storage";
import { timeZone } from "../browser/timeZone";
import { getOwnHomework } from "../net/classroomApi";
import type { Grade, HeldProfile, OwnHomework, Progress } from "../net/types";
import { homeworkKey, profileOf } from "./profiles.svelte";

export interface TodaysHomework extends OwnHomework {
  daysDone: number;
  isDone: boolean;
  /** How many more answers it wants today. */
  left: number;
}

const VERSION = 1;

const byToken = new SvelteMap<string, OwnHomework[]>();

function isHeldAtHome({ id, token }: HeldProfile): boolean {
  const held = profileOf(id);
  return held?.token === token && !held.lost;
}

function known(profile: HeldProfile): OwnHomework[] {
  const told = byToken.get(profile.token);
  if (told || !isHeldAtHome(profile)) return told ?? [];
  const { version, homework } = readStored(homeworkKey(profile.id), { version: 0, homework: [] });
  return version === VERSION ? homework : [];
}

function keep(profile: HeldProfile, homework: OwnHomework[]): void {
  byToken.set(profile.token, homework);
  if (isHeldAtHome(profile)) writeStored(homeworkKey(profile.id), { version: VERSION, homework });
}

/** It never fails: while the server is out of reach, what is known stands. */
export async function refreshHomework(pupil: HeldProfile): Promise<void> {
  const told = await getOwnHomework(pupil.token, timeZone()).catch(() => null);
  if (told) keep(pupil, told.homework);
}

/** Gives the homework that is going on. It is reactive. */
export function homeworkOf(profile: HeldProfile): TodaysHomework | null {
  const day = childsDay();
  const found = known(profile).find((one) => one.first_day <= day && day <= one.last_day);
  if (!found) return null;
  const { answers, answers_a_day, days, on_paper } = found;
  const daysDone = Object.values(answers).filter((count) => count >= answers_a_day).length;
  const isDone = on_paper || daysDone >= days;
  const left = isDone ? 0 : Math.max(0, answers_a_day - (answers[day] ?? 0));
  return { ...found, daysDone, isDone, left };
}

export function countForHomework(profile: HeldProfile, { right, rows, each }: Grade): void {
  const [current, day] = [homeworkOf(profile), childsDay()];
  if (right === null || !current?.tables.some((table) => table === rows || table === each)) return;
  const answers = { ...current.answers, [day]: (current.answers[day] ?? 0) + 1 };
  keep(
    profile,
    known(profile).map((one) => (one.id === current.id ? { ...one, answers } : one)),
  );
}

/** Gives the day's round, which is not done until the homework has had its answers. */
export function withHomework(profile: HeldProfile, today: Progress["today"]): Progress["today"] {
  const homework = homeworkOf(profile);
  if (!homework?.left) return today;
  const target = Math.max(today.target, homework.answers_a_day);
  return { ...today, target, done: Math.min(today.done, target - homework.left) };
}
