import { t } from "../../i18n/i18n.svelte";
import type { Refusal } from "../../net/protocol";
import { deckWords } from "../decks/words";

/** Why there is no PDF of the usual cards, or of the deck `file`. */
export function printWords(refusal: Refusal, file?: string): string {
  if (refusal.code === "no_print_extra" && !refusal.install) return t("print-unavailable");
  if (refusal.code === "too_costly" && !file) return t("print-too-costly");
  return deckWords(refusal, file);
}
