// One table's socket. It comes back by itself, and keeps a move until the server has answered it.
import ReconnectingSocket from "partysocket/ws";
import { tablePath } from "./api";
import type { ClientFrame, Refusal, ServerFrame } from "./protocol";

export type MoveFrame = Extract<ClientFrame, { type: "move" | "undo" }>;

export interface Listener {
  receive(frame: ServerFrame): void;
  /** Frames have stopped. A `state` frame follows when the connection is back. */
  lost(): void;
  /** The server will not have us, and the connection has closed for good. */
  turnedAway(refusal: Refusal): void;
}

const PASSING = [
  "unreachable",
  "storage_failed",
  "too_fast",
  "too_many_tables",
  "too_many_sockets",
];

/** Whether the way to a table is only blocked for now, and so is worth trying again. */
export const isPassing = ({ code }: Refusal): boolean => PASSING.includes(code);

const PING_EVERY_MS = 15_000;
const ANSWER_WITHIN_MS = 5_000;

function socketUrl(tableId: string): string {
  return new URL(`${tablePath(tableId)}/socket`, document.baseURI).href.replace(/^http/, "ws");
}

export class Connection {
  readonly #socket: ReconnectingSocket;
  readonly #listener: Listener;
  readonly #closed = new AbortController();
  readonly #heartbeat = setInterval(() => this.#ask({ type: "ping" }), PING_EVERY_MS);
  #deadline: ReturnType<typeof setTimeout> | undefined;
  /** Whether this socket's `hello` has been answered. */
  #greeted = false;
  #unanswered: MoveFrame | null = null;

  constructor(tableId: string, tokens: string[], listener: Listener) {
    this.#listener = listener;
    this.#socket = new ReconnectingSocket(socketUrl(tableId), [], {
      minReconnectionDelay: 500,
      maxReconnectionDelay: 5_000,
      maxEnqueuedMessages: 0, // its queue would go out ahead of `hello`
    });
    this.#socket.onopen = () => this.#ask({ type: "hello", tokens });
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => this.#lose();

    const { signal } = this.#closed;
    window.addEventListener("online", () => this.#wake(), { signal });
    window.addEventListener("offline", () => this.#ask({ type: "ping" }), { signal });
    document.addEventListener("visibilitychange", () => this.#wake(), { signal });
  }

  /** Sends a move now or when the connection is back, until it is `played` or `refused`. */
  play(frame: MoveFrame): void {
    this.#unanswered = frame;
    if (this.#greeted) this.#ask(frame);
  }

  close(): void {
    this.#closed.abort();
    clearInterval(this.#heartbeat);
    clearTimeout(this.#deadline);
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  /** Every frame earns an answer, so silence means that the socket has died without a word. */
  #ask(frame: ClientFrame): void {
    if (this.#socket.readyState !== ReconnectingSocket.OPEN) return;
    this.#socket.send(JSON.stringify(frame));
    this.#deadline ??= setTimeout(() => {
      this.#lose();
      this.#socket.reconnect();
    }, ANSWER_WITHIN_MS);
  }

  #stopWaiting(): void {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }

  #receive(frame: ServerFrame): void {
    this.#stopWaiting();
    if (frame.type === "refused" && !this.#greeted) {
      if (isPassing(frame.error)) return this.#lose(); // the server hangs up, and the socket redials
      this.close();
      this.#listener.turnedAway(frame.error);
      return;
    }
    if (frame.type === "played" || frame.type === "refused") this.#unanswered = null;
    if (frame.type === "state" && !this.#greeted) {
      this.#greeted = true;
      if (this.#unanswered) this.#ask(this.#unanswered);
    }
    this.#listener.receive(frame);
  }

  #lose(): void {
    this.#stopWaiting();
    this.#greeted = false;
    this.#listener.lost();
  }

  #wake(): void {
    if (document.hidden) return;
    if (this.#socket.readyState === ReconnectingSocket.OPEN) this.#ask({ type: "ping" });
    else this.#socket.reconnect();
  }
}
