// Takes a child through a check, by this device's clock alone: no step waits for the network.
import { afterDelay, type Stop } from "../../browser/effects";
import type { CheckAnswer, CheckQuestion, CheckSheet } from "../../net/types";
import { isComplete, type StoredCheck } from "./storedCheck";

/** After so many questions in a row with no key pressed, the child has probably left. */
export const MAX_UNTOUCHED = 5;
const MAX_MS = 3_600_000;

/** `waiting` is for the child's tap, and `between` is the pause before a question. */
type Phase = "waiting" | "between" | "asking" | "over";

export class CheckRun {
  readonly sheet: CheckSheet;
  phase = $state<Phase>("waiting");
  answers = $state.raw<CheckAnswer[]>([]);
  /** Whether it waits because it was interrupted, and not at the start of a part. */
  paused = $state(false);

  #typed = $state<string | null>(null);
  #shownAt = 0;
  #lastKeyAt: number | null = null;
  /** Whether the question was seen before an interruption, so that its time says nothing. */
  #seenBefore = false;
  #untouched = 0;
  #stopTimer: Stop = () => {};

  /** `onchange` is given what a later run needs in order to go on from here. */
  constructor(
    stored: Pick<StoredCheck, "sheet" | "answers" | "typed">,
    private readonly onchange: (answers: CheckAnswer[], typed: string | null) => void,
  ) {
    this.sheet = stored.sheet;
    [this.answers, this.#typed] = [stored.answers, stored.typed];
    this.paused = stored.typed !== null || !this.#startsPart;
    if (isComplete(stored)) this.phase = "over";
  }

  get isPractice(): boolean {
    return this.answers.length < this.sheet.practice.length;
  }

  get question(): CheckQuestion {
    return [...this.sheet.practice, ...this.sheet.questions][this.answers.length];
  }

  /** The question's number in its part, which is the practice or the check itself. */
  get position(): { number: number; all: number } {
    const { practice, questions } = this.sheet;
    const [before, part] = this.isPractice ? [0, practice] : [practice.length, questions];
    return { number: this.answers.length - before + 1, all: part.length };
  }

  get typed(): string {
    return this.#typed ?? "";
  }

  set typed(typed: string) {
    if (this.phase !== "asking") return;
    [this.#typed, this.#lastKeyAt] = [typed, performance.now()];
    this.#save();
  }

  /** Gives the share of the question's time that is left, from 1 down to 0. */
  timeLeft(): number {
    const { seconds } = this.sheet;
    return seconds ? Math.max(0, 1 - (performance.now() - this.#shownAt) / (1000 * seconds)) : 1;
  }

  /** Starts, or goes on. An interrupted question keeps what was typed, and gets its whole time. */
  resume(): void {
    if (this.phase !== "waiting") return;
    [this.paused, this.#untouched] = [false, 0];
    this.#askAfterPause();
  }

  /** Stops the clock, and hides the question. */
  pause(): void {
    if (this.phase !== "asking" && this.phase !== "between") return;
    this.#stopTimer();
    [this.phase, this.paused] = ["waiting", true];
    this.#save();
  }

  /** Takes what is typed as the answer. */
  submit(): void {
    if (this.phase === "asking") this.#answer(performance.now());
  }

  get #startsPart(): boolean {
    return this.position.number === 1;
  }

  #askAfterPause(): void {
    this.phase = "between";
    this.#stopTimer = afterDelay(1000 * this.sheet.pause, () => this.#ask());
  }

  #ask(): void {
    const { seconds } = this.sheet;
    this.#seenBefore = this.#typed !== null;
    [this.#typed, this.#shownAt, this.#lastKeyAt] = [this.typed, performance.now(), null];
    this.phase = "asking";
    this.#save();
    // A child who typed the answer and then waited is timed to the last key.
    if (seconds) this.#stopTimer = afterDelay(1000 * seconds, () => this.#answer(this.#lastKeyAt));
  }

  #answer(at: number | null): void {
    this.#stopTimer();
    const answer = this.typed ? Number(this.typed) : null;
    const isTimed = at !== null && answer !== null && !this.#seenBefore;
    const ms = isTimed ? Math.min(MAX_MS, Math.round(at - this.#shownAt)) : null;
    this.answers = [...this.answers, { ...this.question, answer, ms }];
    this.#typed = null;
    this.#untouched = at === null ? this.#untouched + 1 : 0;
    this.#save();
    if (isComplete(this)) this.phase = "over";
    else if (this.#startsPart) this.phase = "waiting";
    else if (this.#untouched >= MAX_UNTOUCHED) [this.phase, this.paused] = ["waiting", true];
    else this.#askAfterPause();
  }

  #save(): void {
    this.onchange(this.answers, this.#typed);
  }
}
