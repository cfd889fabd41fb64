// The socket by which a board, or a pupils' device, is told of each change in its class.
import { on } from "svelte/events";
import type { Stop } from "../browser/effects";
import { isTemporary, unreachable } from "./errors";
import { LiveSocket } from "./liveSocket";
import type { BoardFrame, ClassClientFrame, ClassServerFrame, PupilsFrame, Refusal } from "./types";

interface Listener<Frame> {
  receive(frame: Frame): void;
  /** Frames have stopped. If the cause is temporary, a whole one follows when it is over. */
  failed(refusal: Refusal): void;
}

export class ClassSocket<Frame extends BoardFrame | PupilsFrame> {
  readonly #socket: LiveSocket<ClassClientFrame, ClassServerFrame>;
  readonly #stopWatchingPage: Stop = on(document, "visibilitychange", () => void this.refresh());
  #accepted = false;
  /** What ends each `refresh` that has no answer yet, oldest first. */
  #waiting: (() => void)[] = [];

  constructor(
    path: string,
    tokens: string[],
    private readonly listener: Listener<Frame>,
  ) {
    this.#socket = new LiveSocket(path, {
      opened: () => this.#socket.send({ type: "hello", tokens }),
      receive: (frame) => this.#receive(frame),
      disconnected: () => this.#fail(unreachable("the socket has closed")),
    });
  }

  /** Waits until every change so far has been received. With no connection it does not wait. */
  async refresh(): Promise<void> {
    if (!this.#accepted) return;
    this.#socket.send({ type: "refresh" });
    await new Promise<void>((resolve) => this.#waiting.push(resolve));
  }

  close(): void {
    this.#socket.close();
    this.#stopWatchingPage();
    this.#stopWaiting();
  }

  #receive(frame: ClassServerFrame): void {
    if (frame.type === "refreshed") this.#waiting.shift()?.();
    else if (frame.type === "refused") this.#fail(frame.error);
    else if (frame.type !== "pong") {
      this.#accepted = true;
      this.listener.receive(frame as Frame);
    }
  }

  #fail(refusal: Refusal): void {
    if (isTemporary(refusal)) this.#stopWaiting();
    else this.close();
    this.listener.failed(refusal);
  }

  #stopWaiting(): void {
    this.#accepted = false;
    this.#waiting.splice(0).forEach((resolve) => resolve());
  }
}
