// Times an answer without showing it. A time that cannot be trusted is null.
import { on } from "svelte/events";
import { stopwatch } from "../../browser/stopwatch";
import { readStored, writeStored } from "../../browser/storage";

/** The ids of the last questions shown. Each player at a shared device may have some unanswered. */
export const SHOWN_KEY = "questions-shown";
const MAX_SHOWN = 16;

export class AnswerTimer {
  #elapsed: (() => number) | null = null;

  /**
   * Call it when the question can be read, and its result when the question leaves the screen.
   * A question that was seen before, as after a reload, has had more thought than can be measured.
   */
  start(question: string): () => void {
    const shown = readStored<string[]>(SHOWN_KEY, []);
    const isNew = !shown.includes(question);
    if (isNew) writeStored(SHOWN_KEY, [...shown, question].slice(-MAX_SHOWN));
    this.#elapsed = isNew && !document.hidden ? stopwatch() : null;
    return on(document, "visibilitychange", () => (this.#elapsed = null));
  }

  read(): number | null {
    return this.#elapsed && Math.round(this.#elapsed() * 1000);
  }
}
