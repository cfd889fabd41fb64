import { addTexts, hasText, t } from "../../i18n/i18n.svelte";
import type { Refusal } from "../../net/protocol";
import { inWords } from "../refusals";

addTexts(import.meta.glob("./texts/*.ftl", { query: "?raw", import: "default", eager: true }));

/** Any refusal in words. One that is about the deck `file` keeps its key and cause. */
export function deckWords(refusal: Refusal, file = ""): string {
  const cause = refusal.code === "too_large" && file ? refusal.code : refusal.cause;
  if (!hasText(`deck-flaw-${cause}`)) return inWords(refusal);
  const words = t(`deck-flaw-${cause}`, refusal as Record<string, string | number>);
  return [file, refusal.key, words].filter(Boolean).join(": ");
}
