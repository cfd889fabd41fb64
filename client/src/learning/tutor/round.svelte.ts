// Runs a round of questions outside a game. The day's round ends when the server says that enough
// was done today, and a pupil's begins with their homework. A short round, of chosen tables or after
// the day's, has a fixed length.
import { childsDay } from "../../browser/childsDay";
import { countForHomework, homeworkOf, withHomework } from "../../device/homework.svelte";
import { withProfileToken } from "../../device/profiles.svelte";
import { answerInWarmUp, askInWarmUp } from "../../net/api";
import { refusalOf } from "../../net/errors";
import type { Answer, Grade, HeldProfile, Progress, Refusal } from "../../net/types";
import { Attempt } from "./attempt.svelte";

export const SHORT_ROUND = 10;

/** What the server does not know of a round. It is kept with the page's entry in the history. */
interface Tally {
  /** A tab that was left open on another day begins afresh. */
  day: string;
  short: boolean;
  answered: number;
  /** The answers that made a plant grow, but for those whose fact was missed since. */
  grown: Grade[];
}

const factOf = ({ rows, each, operation }: Grade) =>
  [Math.min(rows, each), Math.max(rows, each), operation].join();

function withGrade(tally: Tally, grade: Grade): Tally {
  const others = tally.grown.filter((old) => factOf(old) !== factOf(grade));
  const grown = grade.grew ? [...others, grade] : grade.right ? tally.grown : others;
  return { ...tally, answered: tally.answered + 1, grown };
}

export class Round {
  attempt = $state.raw<Attempt | null>(null);
  /** Whether the last question has left the screen. */
  over = $state(false);
  /** Why the next question has not come. */
  refusal = $state.raw<Refusal | null>(null);

  readonly #address = location.hash;
  #today: Progress["today"];
  #tally: Tally;

  /** `game` picks the scenery, and `tables` make it a short round of just those. */
  constructor(
    private readonly profile: HeldProfile,
    today: Progress["today"],
    private readonly request: { game?: string; tables: number[] },
    /** How many facts were missed last time. They come back before any homework. */
    private readonly missed = 0,
  ) {
    const day = childsDay();
    const short = request.tables.length > 0;
    const kept: Tally | undefined = history.state?.round;
    this.#today = $state.raw(today);
    this.#tally = $state.raw(kept?.day === day ? kept : { day, short, answered: 0, grown: [] });
    void this.ask();
  }

  get done(): number {
    const { short, answered } = this.#tally;
    return Math.min(short ? answered : withHomework(this.profile, this.#today).done, this.target);
  }

  get target(): number {
    return this.#tally.short ? SHORT_ROUND : withHomework(this.profile, this.#today).target;
  }

  /** The times tables that the next question is from; none means the goal's. */
  get tables(): number[] {
    const { done, target } = this.#today;
    const repeatsMisses = done < Math.min(this.missed, target);
    const homework = this.#tally.short || repeatsMisses ? null : homeworkOf(this.profile);
    return homework?.left ? homework.tables : this.request.tables;
  }

  get grown(): Grade[] {
    return this.#tally.grown;
  }

  /** Whether the day's round was over before this page was opened. */
  get wasDone(): boolean {
    return this.over && !this.#tally.answered;
  }

  beginShort(): void {
    this.#keep({ day: childsDay(), short: true, answered: 0, grown: [] });
    [this.attempt, this.over] = [null, false];
    void this.ask();
  }

  /** Asks the next question, or ends the round. */
  async ask(): Promise<void> {
    this.refusal = null;
    await this.attempt?.delivery; // or the server, not told of a skip yet, asks the same again
    this.over = this.done === this.target;
    if (this.over) return;
    try {
      const { questions } = await withProfileToken(this.profile, (token) =>
        askInWarmUp(token, { ...this.request, tables: this.tables }),
      );
      this.attempt = new Attempt(
        questions[0],
        (answer) => this.#send(answer),
        () => void this.ask(),
      );
    } catch (error) {
      this.refusal = refusalOf(error);
    }
  }

  async #send(answer: Answer): Promise<Grade> {
    const grade = await answerInWarmUp(this.profile.token, answer);
    this.#today = grade.today ?? this.#today;
    countForHomework(this.profile, grade);
    if (grade.right !== null) this.#keep(withGrade(this.#tally, grade));
    return grade;
  }

  #keep(round: Tally): void {
    this.#tally = round;
    // A late reply must not mark whatever page the child has gone on to.
    if (location.hash === this.#address) history.replaceState({ round }, "");
  }
}
