// Polls the server for a class, for as long as a page shows it.
import { onMount } from "svelte";
import { on } from "svelte/events";
import { everyInterval, stopAll } from "../../browser/effects";
import { getBoard } from "../../net/classroomApi";
import { refusalOf } from "../../net/errors";
import type { ClassBoard, Refusal } from "../../net/types";
import { asTeacher } from "./session.svelte";

const POLL_MS = 2000;
/** So many unanswered polls mean offline: a dead network may never fail a request. */
const MAX_UNANSWERED = 3;

export class ClassFeed {
  /** The latest reply. It stays while the server cannot be reached. */
  board = $state.raw<ClassBoard | null>(null);
  refusal = $state.raw<Refusal | null>(null);
  #lastSent = 0;
  #lastReceived = 0;

  constructor(readonly id: string) {
    onMount(() => {
      void this.refresh();
      const poll = () => this.#poll();
      return stopAll(everyInterval(POLL_MS, poll), on(document, "visibilitychange", poll));
    });
  }

  async refresh(): Promise<void> {
    const number = ++this.#lastSent;
    const [board, refusal] = await asTeacher(getBoard, this.id).then(
      (board) => [board, null] as const,
      (error) => [null, refusalOf(error)] as const,
    );
    if (number < this.#lastReceived) return;
    this.#lastReceived = number;
    this.refusal = refusal;
    this.board = refusal?.code === "no_class" ? null : (board ?? this.board);
  }

  /** Makes a call that changes this class, and then fetches the class again. */
  async change<Rest extends unknown[]>(
    call: (token: string, id: string, ...rest: Rest) => Promise<void>,
    ...rest: Rest
  ): Promise<void> {
    await asTeacher(call, this.id, ...rest);
    await this.refresh();
  }

  #poll(): void {
    if (this.#lastSent - this.#lastReceived >= MAX_UNANSWERED)
      this.refusal = refusalOf("no answer");
    if (!document.hidden && this.refusal?.code !== "no_class") void this.refresh();
  }
}
