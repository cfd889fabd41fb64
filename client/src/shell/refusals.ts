import { hasText, t } from "../i18n/i18n.svelte";
import type { Refusal } from "../net/protocol";

/** The table's own refusals in a player's words; null for any other, such as the rules'. */
export function tableWords({ code }: Refusal): string | null {
  return hasText(`refused-${code}`) ? t(`refused-${code}`) : null;
}

export const inWords = (refusal: Refusal): string =>
  tableWords(refusal) ?? t("refused", { code: refusal.code });
