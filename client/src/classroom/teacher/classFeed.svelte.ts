// Keeps a class up to date from its socket, for as long as a page shows it.
import { ClassSocket } from "../../net/classSocket";
import { path } from "../../net/transport";
import type { BoardFrame, ClassBoard, Refusal } from "../../net/types";
import { asTeacher, noteRefusal, teacher } from "./session.svelte";

export class ClassFeed {
  /** The latest that was sent. It stays while the server cannot be reached. */
  board = $state.raw<ClassBoard | null>(null);
  refusal = $state.raw<Refusal | null>(null);
  #socket: ClassSocket<BoardFrame> | undefined;

  constructor(readonly id: string) {
    $effect(() => {
      const token = teacher()?.token ?? "";
      const socket = new ClassSocket<BoardFrame>(path`api/classes/${id}/socket`, [token], {
        receive: ({ board }) => ([this.board, this.refusal] = [board, null]),
        failed: (refusal) => this.#fail(refusal, token),
      });
      this.#socket = socket;
      return () => socket.close();
    });
  }

  async refresh(): Promise<void> {
    await this.#socket?.refresh();
  }

  /** Makes a call that changes this class, and waits until `board` shows it. */
  async change<Rest extends unknown[]>(
    call: (token: string, id: string, ...rest: Rest) => Promise<void>,
    ...rest: Rest
  ): Promise<void> {
    await asTeacher(call, this.id, ...rest);
    await this.refresh();
  }

  #fail(refusal: Refusal, token: string): void {
    this.refusal = refusal;
    if (refusal.code === "no_class") this.board = null;
    noteRefusal(refusal, token);
  }
}
