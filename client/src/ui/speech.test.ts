import { afterEach, expect, test, vi } from "vitest";
import "./speech.svelte"; // compiled now, and not on the first test's time

const voice = (voiceURI, more = {}) => ({ voiceURI, lang: "en-US", localService: true, ...more });
const SAMANTHA = voice("com.apple.voice.compact.en-US.Samantha");

/** A page just loaded on iOS, which drops speech until some has begun within a tap. */
async function load({ voices = [SAMANTHA], narrator = true, unlocked = false } = {}) {
  const heard = [];
  let tapping = false;
  vi.resetModules();
  vi.stubGlobal("navigator", { languages: ["en"] });
  vi.stubGlobal("localStorage", { getItem: (key) => (key.endsWith("narrator") ? narrator : null) });
  vi.stubGlobal("SpeechSynthesisUtterance", function (text) {
    this.text = text;
  });
  vi.stubGlobal("speechSynthesis", {
    getVoices: () => voices,
    speak: (utterance) => (unlocked ||= tapping) && heard.push(utterance),
    cancel() {},
  });
  (await import("../i18n/i18n.svelte")).addTexts({ "en.ftl": "spoken-times = times" });
  const speech = await import("./speech.svelte");
  function tap() {
    tapping = true;
    speech.unlockSpeech();
    tapping = false;
  }
  return { ...speech, tap, heard, texts: () => heard.map(({ text }) => text) };
}

afterEach(() => vi.unstubAllGlobals());

test("a remembered Read aloud is heard after any tap on an earlier page", async () => {
  const { tap, speak, texts } = await load();
  tap();
  speak("Hello");
  tap();
  expect(texts()).toEqual(["", "Hello"]);
});

test("a text that was dropped is read at the first tap, unless it has gone", async () => {
  const { tap, speak, texts } = await load();
  speak("Gone")();
  speak("Hello");
  tap();
  expect(texts()).toEqual(["Hello"]);
});

test("with Read aloud off, a tap leaves speech alone", async () => {
  const { tap, heard } = await load({ narrator: false });
  tap();
  expect(heard).toEqual([]);
});

test.each([
  voice("com.apple.speech.synthesis.voice.Albert", { default: true }),
  voice("com.apple.speech.synthesis.voice.BadNews"),
  voice("com.apple.eloquence.en-US.Grandma"),
  voice("Bad News"),
  voice("Google US English", { localService: false }),
])("$voiceURI is passed over", async (first) => {
  const { speak, heard } = await load({ voices: [first, SAMANTHA], unlocked: true });
  speak("Hello");
  expect(heard[0].voice).toBe(SAMANTHA);
});

test("the device's default voice is preferred", async () => {
  const chosen = voice("Daniel", { default: true });
  const { speak, heard } = await load({ voices: [SAMANTHA, chosen], unlocked: true });
  speak("Hello");
  expect(heard[0].voice).toBe(chosen);
});
