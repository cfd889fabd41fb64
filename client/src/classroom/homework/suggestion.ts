// Suggests the next homework, so that one tap can set it.
import type { ClassHomework, HomeworkInfo } from "../../net/types";

export type Draft = Omit<HomeworkInfo, "id">;

const TEACHING_ORDER = [2, 10, 5, 3, 4, 6, 7, 8, 9, 11, 12];
const NO_GOAL = "2,3,4,5,6,7,8,9";
const [USUAL_DAYS, FRIDAY] = [4, 5];

const addDays = (day: string, days: number): string =>
  new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);

/**
 * It is the class's newest table, on four days, by the first Friday that leaves room for them.
 * A class that has no goal has no newest table, and gets the last homework's again.
 */
export function suggestHomework({ today, homework }: ClassHomework, taught: number[]): Draft {
  const latest = homework.at(0);
  const first_day = latest && latest.last_day >= today ? addDays(latest.last_day, 1) : today;
  const earliest = addDays(first_day, USUAL_DAYS - 1);
  const last_day = addDays(earliest, (7 + FRIDAY - new Date(earliest).getUTCDay()) % 7);
  const newest = TEACHING_ORDER.filter((table) => taught.includes(table)).slice(-1);
  const tables = String(taught) === NO_GOAL ? (latest?.tables ?? [2]) : newest;
  return { tables, days: USUAL_DAYS, first_day, last_day };
}
