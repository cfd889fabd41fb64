import { hasText, t } from "../i18n/i18n.svelte";
import type { Refusal } from "../net/protocol";

/** The table's own refusals in a player's words; null for any other, such as the rules'. */
export function tableWords({ code, longest }: Refusal): string | null {
  return hasText(`refused-${code}`) ? t(`refused-${code}`, { longest: Number(longest) }) : null;
}

export const inWords = (refusal: Refusal): string =>
  tableWords(refusal) ?? t("refused", { code: refusal.code });
