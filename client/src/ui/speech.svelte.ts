// Reading aloud. Only by a local voice: the others send the text to a server.
import { language, t } from "../i18n/i18n.svelte";

const speech: SpeechSynthesis | undefined = globalThis.speechSynthesis;

/** Rises when a browser lists its voices late. Older Safari has no such event, and needs none. */
let listings = $state(0);
if (speech instanceof EventTarget) speech.addEventListener("voiceschanged", () => (listings += 1));

function localVoice(): SpeechSynthesisVoice | undefined {
  void listings;
  return speech?.getVoices().find((one) => one.localService && one.lang.startsWith(language()));
}

export const canSpeak = (): boolean => localVoice() !== undefined;

/** Reads `text` to its end, or until the function that it returns is called. */
export function speak(text: string, onend?: () => void): () => void {
  const voice = localVoice();
  if (!speech || !voice) return () => {};
  const manner = { voice, lang: voice.lang, rate: 0.9, onend, onerror: onend };
  const words = text.replace(/[·×]/g, ` ${t("spoken-times")} `); // a voice may skip the sign
  speech.speak(Object.assign(new SpeechSynthesisUtterance(words), manner));
  return () => speech.cancel();
}
