import { hasText, t } from "../../i18n/i18n.svelte";
import type { Refusal } from "../../net/protocol";
import { inWords } from "../../shell/refusals";

/** A teacher is told more than a child would be: the limit, the row, how long to wait. */
export function inTeachersWords(refusal: Refusal): string {
  const id = `teacher-refused-${refusal.code}`;
  const minutes = Math.ceil(Number(refusal.seconds) / 60);
  return hasText(id) ? t(id, { ...refusal, minutes }) : inWords(refusal);
}
