// Fetches a profile's progress, and remembers enough of it to show the first page at once.
import { childsDay } from "../browser/childsDay";
import { readStored, writeStored } from "../browser/storage";
import { timeZone } from "../browser/timeZone";
import { getProgress } from "../net/api";
import type { HeldProfile, Progress } from "../net/types";
import { profileOf, progressKey, updateProfile, withProfileToken } from "./profiles.svelte";

export type RememberedProgress = Pick<Progress, "goal" | "facts" | "today" | "current_tables">;

/** Raise it when any of these changes its shape. What another version stored is fetched anew. */
const VERSION = 2;

export function rememberedProgress(id: string): RememberedProgress | null {
  type Stored = RememberedProgress & { version: number; day: string };
  const stored = readStored<Stored | null>(progressKey(id), null);
  if (stored?.version !== VERSION) return null;
  const { goal, facts, current_tables, today, day } = stored;
  return {
    goal,
    facts,
    current_tables,
    today: day === childsDay() ? today : { ...today, done: 0 },
  };
}

/** Fetches the progress of a profile or a pupil. Nothing stays on a school's tablet. */
export async function loadProgress(profile: HeldProfile): Promise<Progress> {
  const knownSettings = () => JSON.stringify(profileOf(profile.id)?.settings);
  const before = knownSettings();
  const progress = await withProfileToken(profile, (token) => getProgress(token, timeZone()));
  if (profileOf(profile.id)?.token !== profile.token) return progress;

  const { goal, facts, today, current_tables, settings } = progress;
  writeStored(progressKey(profile.id), {
    version: VERSION,
    day: childsDay(),
    goal,
    facts,
    today,
    current_tables,
  });
  // Settings that were saved meanwhile are newer than this answer.
  if (knownSettings() === before && JSON.stringify(settings) !== before)
    updateProfile(profile, { settings });
  return progress;
}
