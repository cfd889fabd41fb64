// Counts, groups and words the facts of a profile's progress.
import { addTexts, dateLocale, t } from "../../i18n/i18n.svelte";
import type { FactProgress, Progress, Stage } from "../../net/types";

addTexts(import.meta.glob("./texts/*.ftl", { query: "?raw", import: "default", eager: true }));

export const OPERATIONS = ["multiply", "divide"] as const;
export const STAGES: Stage[] = ["new", "learning", "familiar", "remembered"];

/** Writes a date such as "2026-03-01" as a day and a month, with the weekday if it is wanted. */
export function dayText(date: string, weekday?: "short"): string {
  return new Date(`${date}T12:00`).toLocaleDateString(dateLocale(), {
    weekday,
    day: "numeric",
    month: "short",
  });
}

export const countAtStage = ({ facts }: Progress, stage: Stage): number =>
  facts.filter((fact) => fact.stage === stage).length;

/** Whether a fact is due for practice. One that has never been asked is not. */
export const isDue = ({ due, stage }: FactProgress): boolean => due && stage !== "new";

/** Says that a garden needs water, or else the most encouraging true thing about it. */
export function gardenSummary(progress: Progress): string {
  const [seeds, blooms] = [countAtStage(progress, "new"), countAtStage(progress, "remembered")];
  const { done, target, thirsty } = progress.today;
  if (thirsty.length && done < target && seeds < progress.facts.length)
    return t("garden-news.thirsty");
  if (progress.facts.every(({ fluent }) => fluent)) return t("garden-news.fluent");
  if (blooms === progress.facts.length) return t("garden-news.full");
  if (blooms) return t("garden-news.blooms", { count: blooms });
  return t(seeds === progress.facts.length ? "garden-news.seeds" : "garden-news.growing");
}
