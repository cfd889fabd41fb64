// Decides when to ask the server for the tutor's questions, and how long one stays on the screen.
// The server decides whether there is one.
import { getAbortSignal, untrack } from "svelte";
import type { GameManifest, GameTutoring, AlternativeAction, Player } from "../../games/contract";
import { Attempt, skipOf } from "../../learning/tutor/attempt.svelte";
import { wantsQuestions, type QuestionTime } from "../../learning/tutor/questionSettings.svelte";
import { loadTutoring } from "../../learning/tutor/texts";
import type { HeldSeat } from "../../device/seats";
import { answerAtTable, askAtTable } from "../../net/api";
import type { Answer, QuestionRequest, QuestionView, View } from "../../net/types";
import type { TableConnection } from "../state/tableConnection.svelte";
import type { Hints } from "./hints.svelte";
import { IdleWatcher } from "./idleWatcher";

/** A sale waits no longer than this for its questions. */
const FETCH_TIMEOUT_MS = 4_000;

/** The question on the screen. */
interface ShownQuestion {
  tutoring: GameTutoring;
  attempt: Attempt;
  alternative?: AlternativeAction;
  addressee?: Player;
}

/** Questions that came together, for one seat at one version of the table. */
interface Batch {
  tutoring: GameTutoring;
  questions: QuestionView[];
  held: HeldSeat;
  occasion: QuestionRequest["occasion"];
  version: number | undefined;
}

export class QuestionPrompter {
  /** The latest question. It outlasts `open`, for the sheet to fade with. */
  shown = $state.raw<ShownQuestion | null>(null);

  readonly #idle = new IdleWatcher();
  /** The batch that `shown` came from, and how to end it. */
  #open = $state.raw<{ batch: Batch; close(): void } | null>(null);
  #askingTotal = $state(false);
  /** The version at which the player skipped a question. They are left alone until the next. */
  #skippedAt = $state<number>();
  /** What was fetched in this stretch of others' moves. It is asked until it is answered. */
  #waitingBatch: Promise<Batch | null> | null = null;
  /** The last question that was answered or skipped. The server repeats it until it hears so. */
  #lastFinishedId: string | undefined;

  /** Call it while a component starts, since it makes effects. `view` gives the board's view. */
  constructor(
    private readonly connection: TableConnection,
    private readonly manifest: GameManifest,
    private readonly hints: Hints,
    private readonly view: () => View,
  ) {
    if (!manifest.tutor) return;
    $effect(() => this.#idle.watch());
    $effect(() => {
      if (this.#ownTurn || !this.#held) this.#waitingBatch = null;
    });
    $effect(() => {
      const [dueOccasion, signal] = [this.#dueOccasion, getAbortSignal()];
      if (dueOccasion) void untrack(() => this.#offer(dueOccasion, signal));
    });
    $effect(() => {
      if (this.#expired) untrack(() => this.#closeExpired());
    });
  }

  get open(): boolean {
    return this.#open !== null;
  }

  /** The seat whose player has the screen. */
  readonly #held = $derived.by(() => {
    const { viewerSwitch, playback } = this.connection;
    const { active, table } = this.connection.seating;
    if (table.paused || viewerSwitch.lingering || this.view().to_move === null) return undefined;
    return active.find(({ seat }) => seat === playback.viewer);
  });

  readonly #ownTurn = $derived.by(() => this.view().turn === this.#held?.seat);

  get #version(): number | undefined {
    return this.connection.playback.shown?.version;
  }

  /** The kind of question that may be put now. */
  readonly #dueOccasion = $derived.by((): QuestionTime | null => {
    if (!this.#held || this.#open || this.#askingTotal) return null;
    if (this.hints.shown || this.hints.thinking) return null;
    if (this.#ownTurn) {
      const ready = this.view().moves.length > 0 && this.#skippedAt !== this.#version;
      return ready && this.#wants(this.#held.seat, "turn") ? "turn" : null;
    }
    return this.connection.viewerSwitch.awaited === null && this.#alsoWaiting ? "waiting" : null;
  });

  /** Whether the player is to have questions while others move. */
  get #alsoWaiting(): boolean {
    const { sharedByPupils } = this.connection.seating;
    return !!this.#held && !sharedByPupils && this.#wants(this.#held.seat, "waiting");
  }

  /** In a lesson the teacher's help decides, whatever this device remembers. */
  #wants(seat: number, time: QuestionTime): boolean {
    const { lesson, seats } = this.connection.seating.table;
    return lesson ? seats[seat].help !== "own" : wantsQuestions(seats[seat], time);
  }

  /** Whether the question on the screen must make way. Robots can wait for its answer. */
  readonly #expired = $derived.by(() => {
    if (!this.#open || !this.shown) return false;
    const { held, occasion, version } = this.#open.batch;
    if (held.token !== this.#held?.token) return true;
    if (occasion !== "waiting") return version !== this.#version;
    return this.connection.viewerSwitch.awaited !== null && this.#peopleWait;
  });

  get #peopleWait(): boolean {
    const { occupants } = this.connection.seating;
    return occupants.some(({ bot }, seat) => !bot && seat !== this.#held?.seat);
  }

  /** Asks the questions that come before a sale. It is the board's `askTotal`. */
  async askTotal(about: Record<string, unknown>, alternative?: AlternativeAction): Promise<void> {
    if (this.#askingTotal) return;
    this.#askingTotal = true;
    const batch = await this.#fetch({ occasion: "sale", about });
    if (batch) await this.#ask(batch, alternative);
    this.#askingTotal = false;
  }

  /** Closes the question. One that has no answer yet stays in its batch, and may come back. */
  #closeExpired(): void {
    const { attempt } = this.shown!;
    if (attempt.unchecked) void attempt.check();
    if (attempt.grade || attempt.sending)
      this.#lastFinishedId = this.#open?.batch.questions.shift()?.id;
    this.#open?.close();
  }

  async #offer(occasion: QuestionTime, signal: AbortSignal): Promise<void> {
    if (!(await this.#idle.waitUntilIdle(signal))) return;
    // The question would cover the robots' moves, so these are shown after it.
    const robotsWait = occasion === "waiting" && !this.#peopleWait;
    const release = robotsWait ? this.connection.playback.hold() : undefined;
    await this.#fetchAndAsk(occasion, signal).finally(release);
  }

  async #fetchAndAsk(occasion: QuestionTime, signal: AbortSignal): Promise<void> {
    const batch = await (occasion === "turn"
      ? this.#fetch({ occasion, also_waiting: this.#alsoWaiting })
      : (this.#waitingBatch ??= this.#fetch({ occasion })));
    if (!batch?.questions.length || batch.questions[0].id === this.#lastFinishedId) return;
    if (await this.#idle.waitUntilIdle(signal)) await this.#ask(batch);
  }

  /** Fetches questions. It gives null if anything fails, since a game goes on without them. */
  async #fetch(when: QuestionRequest): Promise<Batch | null> {
    const [held, version] = [this.#held, this.#version];
    if (!held) return null;
    const request = Promise.all([
      loadTutoring(this.manifest),
      askAtTable(held.token, this.connection.seating.table.id, when),
    ]).then(
      ([tutoring, { questions }]) => ({
        tutoring,
        questions,
        held,
        version,
        occasion: when.occasion,
      }),
      () => null,
    );
    const timeout = new Promise<null>((resolve) => setTimeout(resolve, FETCH_TIMEOUT_MS, null));
    return Promise.race([request, timeout]);
  }

  /** Asks the questions one by one, taking each off the batch once it is dealt with. */
  #ask(batch: Batch, alternative?: AlternativeAction): Promise<void> {
    const { tutoring, questions, held, occasion } = batch;
    const { seating } = this.connection;
    const grader = (answer: Answer) => answerAtTable(held.token, seating.table.id, answer);

    return new Promise((resolve) => {
      const close = () => {
        this.#open = null;
        resolve();
      };
      const open = { batch, close };
      const next = () => {
        if (!questions.length) return close();
        const attempt = new Attempt(questions[0], grader, (grade) => {
          if (!grade && occasion !== "waiting") this.#skippedAt = batch.version;
          this.#lastFinishedId = questions.shift()?.id;
          // The later steps of a sale would print the answer that was skipped.
          if (!grade)
            for (const later of questions.splice(0)) grader(skipOf(later)).catch(() => {});
          if (this.#open === open) next();
        });
        const act = () => {
          attempt.end();
          alternative?.act();
        };
        const addressee = seating.shared ? seating.players[held.seat] : undefined;
        this.shown = {
          tutoring,
          attempt,
          addressee,
          alternative: alternative && { ...alternative, act },
        };
      };
      this.#open = open;
      next();
    });
  }
}
