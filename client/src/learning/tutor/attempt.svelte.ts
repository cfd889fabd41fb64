// One question, from the first digit to its mark.
import { refusalOf } from "../../net/api";
import type { Mark, Question } from "../../net/learning";

/** Sends an answer to be marked; null skips. */
type Marker = (question: string, answer: number | null) => Promise<Mark>;

export class Attempt {
  typed = $state("");
  sending = $state(false);
  /** Whether the answer failed to reach the server, and may be sent again. */
  unchecked = $state(false);
  mark = $state.raw<Mark | null>(null);
  #ended = false;

  /** `onend` is told the mark, or null if the question was skipped or has lapsed. */
  constructor(
    readonly question: Question,
    private readonly marker: Marker,
    private readonly onend: (mark: Mark | null) => void,
  ) {}

  async check(): Promise<void> {
    this.sending = true;
    this.unchecked = false;
    try {
      this.mark = await this.marker(this.question.id, Number(this.typed));
    } catch (error) {
      if (refusalOf(error).code === "unreachable") this.unchecked = true;
      else this.end();
    }
    this.sending = false;
  }

  /** Moves on at once. A question with no mark yet is skipped. */
  end(): void {
    if (this.#ended) return;
    this.#ended = true;
    if (!this.mark) this.marker(this.question.id, null).catch(() => {});
    this.onend(this.mark);
  }
}
