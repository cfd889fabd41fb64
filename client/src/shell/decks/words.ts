import { addTexts } from "../../i18n/i18n.svelte";
import type { Refusal } from "../../net/protocol";
import { inWords, wordedAs } from "../refusals";

addTexts(import.meta.glob("./texts/*.ftl", { query: "?raw", import: "default", eager: true }));

/** Any refusal in words. One that is about the deck `file` keeps its key and cause. */
export function deckWords(refusal: Refusal, file = ""): string {
  const cause =
    ["too_large", "too_costly"].includes(refusal.code) && file ? refusal.code : refusal.cause;
  const flaw = wordedAs(`deck-flaw-${cause}`, refusal);
  return flaw ? [file, refusal.key, flaw].filter(Boolean).join(": ") : inWords(refusal);
}
