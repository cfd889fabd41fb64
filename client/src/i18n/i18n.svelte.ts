// Keeps the chosen language, and formats Fluent texts in it.
import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import { readStored, writeStored } from "../browser/storage";

export const LANGUAGES = ["en", "ru"] as const;
type Language = (typeof LANGUAGES)[number];
export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", ru: "Русский" };

/** Fluent sources by path, as `import.meta.glob` gives them: `…/ru.ftl`, `…/log.ru.ftl`. */
export type Texts = Record<string, string>;

// Isolation marks are off: both languages run left to right, and the marks would reach speech.
const bundleFor = (language: Language) => new FluentBundle(language, { useIsolating: false });
const bundles = { en: bundleFor("en"), ru: bundleFor("ru") };

function preferredLanguage(): Language {
  const preferences = [readStored("language", ""), ...(globalThis.navigator?.languages ?? [])];
  const supported = preferences.map((preference) =>
    LANGUAGES.find((code) => code === preference.split("-")[0]),
  );
  return supported.find(Boolean) ?? "en";
}

let current = $state(preferredLanguage());

export const language = (): Language => current;

/** The locale of dates, in which the day comes first in both languages. */
export const dateLocale = (): string => (current === "en" ? "en-GB" : current);

export function setLanguage(code: Language): void {
  current = code;
  writeStored("language", code);
}

export function addTexts(texts: Texts): void {
  for (const [path, source] of Object.entries(texts)) {
    const code = LANGUAGES.find((code) => path.endsWith(`${code}.ftl`));
    if (code) bundles[code].addResource(new FluentResource(source), { allowOverrides: true });
  }
}

function patternOf(id: string) {
  const [name, attribute] = id.split(".");
  const message = bundles[current].getMessage(name);
  return attribute ? message?.attributes[attribute] : message?.value;
}

export const hasText = (id: string): boolean => Boolean(patternOf(id));

/** Formats the text `id`, or its attribute as `id.attribute`, in the chosen language. */
export function t(id: string, variables?: Record<string, FluentVariable>): string {
  const pattern = patternOf(id);
  const errors: Error[] = pattern ? [] : [new Error("no such text")];
  const text = pattern ? bundles[current].formatPattern(pattern, variables, errors) : id;
  if (errors.length) console.error(`text ${id}: ${errors.join("; ")}`);
  return text;
}

/** Joins items as the chosen language does: "7, 14 or 28", "Ann and Bob". */
export function formatList(items: (string | number)[], conjunction: "and" | "or" = "and"): string {
  const type = conjunction === "and" ? "conjunction" : "disjunction";
  return new Intl.ListFormat(current === "en" ? "en-GB" : current, { type }).format(
    items.map(String),
  );
}
