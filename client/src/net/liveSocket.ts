// A WebSocket of JSON frames that notices silence, and reconnects by itself.
import ReconnectingSocket from "partysocket/ws";

const PING_EVERY_MS = 15_000;
const ANSWER_WITHIN_MS = 5_000;

interface Listener<Incoming> {
  opened(): void;
  receive(frame: Incoming): void;
  disconnected(): void;
}

export class LiveSocket<Outgoing, Incoming> {
  readonly #socket: ReconnectingSocket;
  readonly #closed = new AbortController();
  readonly #heartbeat = setInterval(() => this.send({ type: "ping" }), PING_EVERY_MS);
  #deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(
    path: string,
    private readonly listener: Listener<Incoming>,
  ) {
    const url = new URL(path, document.baseURI).href.replace(/^http/, "ws");
    this.#socket = new ReconnectingSocket(url, [], {
      minReconnectionDelay: 500,
      maxReconnectionDelay: 5_000,
      maxEnqueuedMessages: 0, // its queue would go out ahead of `hello`
    });
    this.#socket.onopen = () => listener.opened();
    this.#socket.onclose = () => this.#onDisconnect();
    this.#socket.onmessage = ({ data }) => {
      this.#stopWaiting();
      listener.receive(JSON.parse(data));
    };

    const { signal } = this.#closed;
    window.addEventListener("online", () => this.#checkAlive(), { signal });
    window.addEventListener("offline", () => this.send({ type: "ping" }), { signal });
    document.addEventListener("visibilitychange", () => this.#checkAlive(), { signal });
  }

  close(): void {
    this.#closed.abort();
    clearInterval(this.#heartbeat);
    clearTimeout(this.#deadline);
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  /** Sends a frame, if it is open. Every frame gets an answer, so silence means that it has died. */
  send(frame: Outgoing | { type: "ping" }): void {
    if (this.#socket.readyState !== ReconnectingSocket.OPEN) return;
    this.#socket.send(JSON.stringify(frame));
    this.#deadline ??= setTimeout(() => {
      this.#onDisconnect();
      this.#socket.reconnect();
    }, ANSWER_WITHIN_MS);
  }

  #onDisconnect(): void {
    this.#stopWaiting();
    this.listener.disconnected();
  }

  #stopWaiting(): void {
    clearTimeout(this.#deadline);
    this.#deadline = undefined;
  }

  #checkAlive(): void {
    if (document.hidden) return;
    if (this.#socket.readyState === ReconnectingSocket.OPEN) this.send({ type: "ping" });
    else this.#socket.reconnect();
  }
}
