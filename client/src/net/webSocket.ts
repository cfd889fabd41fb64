// One table's socket to a server.
import { LiveSocket } from "./liveSocket";
import { TableSocket } from "./tableSocket";
import type { SocketListener } from "./transport";
import type { ClientFrame, ServerFrame } from "./types";

export class TableWebSocket extends TableSocket {
  readonly #socket: LiveSocket<ClientFrame, ServerFrame>;

  constructor(path: string, tokens: string[], listener: SocketListener) {
    super(tokens, listener);
    this.#socket = new LiveSocket(path, {
      opened: () => this.onOpen(),
      receive: (frame) => this.onFrame(frame),
      disconnected: () => this.onDisconnect(),
    });
  }

  close(): void {
    this.#socket.close();
  }

  protected send(frame: ClientFrame): void {
    this.#socket.send(frame);
  }
}
