// Words homework, for a child and for a teacher.
import { addTexts, t } from "../../i18n/i18n.svelte";
import { tablesText } from "../goals/texts";
import { dateText } from "../progress/report";

addTexts(import.meta.glob("./texts/*.ftl", { query: "?raw", import: "default", eager: true }));

const WEEK_MS = 7 * 86_400_000;

/** Says "The sevens", or "Tables 2, 5 and 10". */
export const homeworkTables = (tables: number[]): string =>
  tables.length === 1
    ? t("homework-table", { table: tables[0] })
    : t("homework-tables", { tables: tablesText(tables) });

/** Says "by Friday" of a day within the coming week, and otherwise "by 8 January". */
export function byDay(day: string, today: string): string {
  const ahead = Date.parse(day) - Date.parse(today);
  return ahead >= 0 && ahead < WEEK_MS
    ? t("homework-by", { weekday: new Date(day).getUTCDay() })
    : t("homework-by.date", { date: dateText(day) });
}
