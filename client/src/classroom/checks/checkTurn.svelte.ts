// One pupil's turn at a class's check. The server keeps the answers, and is sent each as it is given.
import { timeZone } from "../../browser/timeZone";
import { CheckRun } from "../../learning/checks/checkRun.svelte";
import { answerPupilCheck } from "../../net/classroomApi";
import { isRefused, refusalOf } from "../../net/errors";
import type { CheckAnswer, HeldProfile, PupilCheck, Refusal } from "../../net/types";
import { dropDraft, keepDraft, readDraft } from "./draft";

export class CheckTurn {
  readonly lesson: string;
  readonly run: CheckRun;
  /** Whether the server has called it finished. A placement may be so before its last question. */
  finished = $state(false);
  /** Why the server will take no more answers. */
  refusal = $state.raw<Refusal | null>(null);

  #given = $state.raw<CheckAnswer[]>([]);
  #sent = $state(0);
  #sending = false;

  constructor(
    readonly pupil: HeldProfile,
    { lesson, sheet, answers, finished }: PupilCheck,
  ) {
    const draft = readDraft(sheet.id);
    const given = [...answers, ...(draft?.answers.slice(answers.length) ?? [])];
    // With no draft, the next question may have been seen on another device.
    const typed = draft?.answers.length === given.length ? draft.typed : given.length ? "" : null;
    const practice = given.length || typed !== null ? [] : sheet.practice;

    [this.lesson, this.finished] = [lesson, finished];
    [this.#given, this.#sent] = [given, answers.length];
    this.run = new CheckRun(
      { sheet: { ...sheet, practice }, answers: given, typed },
      (all, box) => {
        if (all.length < practice.length) return;
        const isNew = all.length - practice.length > this.#given.length;
        this.#given = all.slice(practice.length);
        keepDraft({ id: sheet.id, answers: this.#given, typed: box });
        if (isNew) void this.send();
      },
    );
  }

  get hasUnsent(): boolean {
    return this.#given.length > this.#sent && !this.finished && !this.refusal;
  }

  /** Sends all the answers so far, if the server lacks any. It is safe to call at any time. */
  async send(): Promise<void> {
    if (this.#sending) return;
    this.#sending = true;
    try {
      while (this.hasUnsent) {
        const answers = this.#given.map(({ answer, ms }) => ({ answer, ms }));
        const body = { lesson: this.lesson, answers, ...timeZone() };
        this.finished = (await answerPupilCheck(this.pupil.token, body)).finished;
        this.#sent = answers.length;
      }
    } catch (error) {
      if (isRefused(error)) this.refusal = refusalOf(error);
    }
    this.#sending = false;
  }

  /** Stops the clock, and leaves nothing in the browser that the server has. */
  close(): void {
    this.run.pause();
    if (!this.hasUnsent) dropDraft();
  }
}
