// The server's refusals in words. A text is found by the refusal's code, and may use its figures.
import { hasText, t } from "../i18n/i18n.svelte";
import type { Refusal } from "../net/protocol";

/** The text `id` with the refusal's figures; null if there is no such text. */
export function wordedAs(id: string, refusal: Refusal): string | null {
  const minutes = Math.ceil(Number(refusal.seconds) / 60);
  return hasText(id) ? t(id, { ...refusal, minutes }) : null;
}

/** The table's own refusals in a player's words; null for any other, such as the rules'. */
export const tableWords = (refusal: Refusal): string | null =>
  wordedAs(`refused-${refusal.code}`, refusal);

export const inWords = (refusal: Refusal): string =>
  tableWords(refusal) ?? t("refused", { code: refusal.code });

/** A teacher is told more than a child would be: the limit, the row, how long to wait. */
export const inTeachersWords = (refusal: Refusal): string =>
  wordedAs(`teacher-refused-${refusal.code}`, refusal) ?? inWords(refusal);

/** Whether a table is gone for good, so that there is no use in offering to try again. */
export const isFinal = ({ code }: Refusal): boolean => ["no_table", "damaged_table"].includes(code);
