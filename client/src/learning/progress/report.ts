// Words a child's progress for a grown-up.
import { dateLocale, formatList, t } from "../../i18n/i18n.svelte";
import { divisionText, factorsText } from "../../i18n/sums";
import type { FactProgress, Progress, Stage } from "../../net/types";
import "./facts";

/** How the map shows a fact. Here `remembered` is left for the facts that are quick as well. */
export type Standing = Stage | "slow";

export const STANDINGS: Standing[] = ["remembered", "slow", "familiar", "learning", "new"];

const NAMED_FACTS = 3;
/** With fewer days of practice than this, it is too early to say that a pace has stalled. */
const EARLY_DAYS = 8;

type Named = Pick<FactProgress, "fact" | "operation">;

export const factText = ({ fact: [low, high], operation }: Named): string =>
  operation === "divide" ? divisionText(low * high, low) : factorsText(low, high);

/** Lists facts so that no line breaks within one. */
export const factListText = (facts: Named[]): string =>
  formatList(facts.map((one) => factText(one).replaceAll(" ", "\u00a0")));

export const solvedText = (one: Named): string =>
  `${factText(one)} = ${one.fact[1] * (one.operation === "divide" ? 1 : one.fact[0])}`;

/** A slow fact is one that comes out right, but not yet within the goal's `seconds`. */
export function standingOf(one: FactProgress, seconds: number): Standing {
  if (one.fluent) return "remembered";
  const takesLong = !one.missed && !one.quick && (one.ms ?? 0) > 1000 * seconds;
  return one.stage === "remembered" || takesLong ? "slow" : one.stage;
}

export const standingText = (one: Standing): string =>
  t(one === "remembered" ? "standing-known" : one === "slow" ? "standing-slow" : `stage-${one}`);

/** Gives the properties of the `Swatch` that shows a standing. */
export const swatchOf = (one: Standing): { slow: true } | { stage: Stage } =>
  one === "slow" ? { slow: true } : { stage: one };

export const countStanding = ({ facts, goal }: Progress, standing: Standing): number =>
  facts.filter((one) => standingOf(one, goal.seconds) === standing).length;

/** Writes a date such as "2026-03-01" in words, with its year unless that is this one. */
export function dateText(date: string): string {
  const day = new Date(`${date}T12:00`);
  const year = day.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  const text = day.toLocaleDateString(dateLocale(), { day: "numeric", month: "long", year });
  return text.replace(/г\.$/, "года"); // or a sentence could end in two full stops
}

function knownSentence(progress: Progress, name: string): string {
  const [known, slow] = [countStanding(progress, "remembered"), countStanding(progress, "slow")];
  const all = progress.facts.length;
  if (known === all) return t("summary-known.all", { name, all });
  if (!progress.days.length) return t("summary-known.unstarted", { name, all });
  const right = progress.facts.filter((one) => one.stage !== "new" && !one.missed).length - known;
  const some = slow ? "some-slow" : right ? "some-right" : "some";
  const id = known ? some : right ? "none-right" : "none";
  return t(`summary-known.${id}`, { name, known, right, slow, all });
}

/** Gives the facts that most need practice. If none does, any that has yet to prove quick. */
export function nextFacts({ facts, next }: Progress): Named[] {
  const weak = next.facts.map((fact, at) => ({ fact, operation: next.operations[at] }));
  return weak.length ? weak : facts.filter(({ fluent }) => !fluent).slice(0, NAMED_FACTS);
}

function nextSentence(progress: Progress): string {
  if (progress.facts.every(({ fluent }) => fluent)) return t("summary-next.keep");
  if (!progress.days.length) return t("summary-next.start");
  const facts = nextFacts(progress).slice(0, NAMED_FACTS);
  return t("summary-next", { facts: factListText(facts), count: facts.length });
}

function paceSentence({ facts, days, goal: { by }, pace }: Progress): string {
  if (facts.every(({ fluent }) => fluent)) return t("summary-pace.reached");
  const expected = pace.reached_by;
  const dates = { by: by ? dateText(by) : "", expected: expected ? dateText(expected) : "" };
  if (by && new Date(`${by}T23:59:59`) < new Date()) {
    return t(expected ? "summary-pace.gone" : "summary-pace.gone-unknown", dates);
  }
  if (!expected) {
    const why = days.length < EARLY_DAYS ? "early" : "stalled";
    return t(`summary-pace.${why}${by ? "-dated" : ""}`, dates);
  }
  return t(`summary-pace.${!by ? "undated" : expected <= by ? "in-reach" : "behind"}`, dates);
}

/** Says what is known, what is next, and whether the goal's date is in reach. */
export const summarySentences = (progress: Progress, name: string): string[] => [
  knownSentence(progress, name),
  nextSentence(progress),
  paceSentence(progress),
];
