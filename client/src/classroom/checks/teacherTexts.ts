// Words a class's check for its teacher.
import { addTexts, dateLocale, t } from "../../i18n/i18n.svelte";
import "../../learning/checks/texts";
import { tablesText } from "../../learning/goals/texts";
import type { CheckSetup } from "../../net/types";

addTexts(
  import.meta.glob(["./texts/teacher.*.ftl", "../lesson/texts/*.ftl"], {
    query: "?raw",
    import: "default",
    eager: true,
  }),
);

export const kindText = (kind: CheckSetup["kind"]): string => t(`class-check-kind.${kind}`);

/** Says what was asked, such as "6 and 7 · 20 questions · 6 s". */
export function setupText({ kind, tables, count, seconds }: CheckSetup): string {
  const facts = tables
    ? t("class-check-facts.tables", { tables: tablesText(tables) })
    : kind !== "year4" && t("class-check-facts.goal");
  const clock = seconds ? t("goal-seconds.value", { seconds }) : t("check-untimed");
  return [facts, count && t("class-check-count", { count }), clock].filter(Boolean).join(" · ");
}

export const dateText = (seconds: number): string =>
  new Date(1000 * seconds).toLocaleDateString(dateLocale());

export const signed = (change: number): string =>
  change < 0 ? `−${-change}` : change ? `+${change}` : "=";
