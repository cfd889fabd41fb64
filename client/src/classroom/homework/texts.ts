import { addTexts, t } from "../../i18n/i18n.svelte";
import { byDay, homeworkTables } from "../../learning/homework/wording";
import type { Draft } from "./suggestion";

addTexts(import.meta.glob("./texts/*.ftl", { query: "?raw", import: "default", eager: true }));

/** Says "The sevens, on 4 days, by Friday". */
export const homeworkText = ({ tables, days, last_day }: Draft, today: string): string =>
  t("homework-sentence", { tables: homeworkTables(tables), days, by: byDay(last_day, today) });
