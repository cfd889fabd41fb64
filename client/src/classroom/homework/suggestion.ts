// Suggests the next homework, so that one tap can set it.
import type { ClassHomework, HomeworkInfo } from "../../net/types";

export type Draft = Omit<HomeworkInfo, "id">;

const TEACHING_ORDER = [2, 10, 5, 3, 4, 6, 7, 8, 9, 11, 12];
const NO_GOAL = "2,3,4,5,6,7,8,9";
const [USUAL_DAYS, FRIDAY] = [4, 5];

const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);

/**
 * Guesses the table that was taught last. Schools differ in their order, so it is the hardest that
 * has not been homework, if it is beyond the easiest that has; and else the last homework's again.
 */
function newestTables(homework: HomeworkInfo[], taught: number[]): number[] {
  const ordered = TEACHING_ORDER.filter((table) => taught.includes(table));
  const wasSet = (table: number) => homework.some(({ tables }) => tables.includes(table));
  const fresh = ordered.slice(ordered.findIndex(wasSet) + 1).filter((table) => !wasSet(table));
  const again = homework.at(0)?.tables.filter((table) => taught.includes(table)) ?? [];
  // A new class has these tables before any is taught.
  const isGuess = String(taught) === NO_GOAL && fresh.length > 1;
  if (fresh.length && !isGuess) return fresh.slice(-1);
  return again.length ? again : [isGuess ? ordered[0] : ordered.at(-1)!];
}

/** It is the newest table, on four days, by the first Friday that leaves room for them. */
export function suggestHomework({ today, homework }: ClassHomework, taught: number[]): Draft {
  const latest = homework.at(0);
  const first_day = latest && latest.last_day >= today ? addDays(latest.last_day, 1) : today;
  const earliest = addDays(first_day, USUAL_DAYS - 1);
  const last_day = addDays(earliest, (7 + FRIDAY - new Date(earliest).getUTCDay()) % 7);
  return { tables: newestTables(homework, taught), days: USUAL_DAYS, first_day, last_day };
}
