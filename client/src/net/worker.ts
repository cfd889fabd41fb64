// The `Transport` to the worker, in which Python runs on this device.
import { fromStore, writable } from "svelte/store";
import type { ConnectMessage, Reply, RequestMessage, Status } from "../worker/messages";
import { RequestError } from "./errors";
import { GAMES } from "./games";
import { urlOf } from "./http";
import { TableSocket } from "./tableSocket";
import type { Call, SocketListener, Transport } from "./transport";
import type { ClientFrame } from "./types";

const RECONNECT_MS = 500;

const status = writable<Status>({ progress: 0, ready: false, failure: null, storageIsFull: false });
const report = (change: Partial<Status>) => status.update((old) => ({ ...old, ...change }));
export const workerStatus = fromStore(status);

const waits = writable<{ address: string; call?: Call }[]>([]);
/** What the worker has yet to finish, each with the page that waits for it. */
export const workerWaits = fromStore(waits);

/** Lists `work` in `workerWaits` until it is done. */
export function awaitWorker<T>(work: Promise<T>, address = location.hash, call?: Call): Promise<T> {
  const wait = { address, call };
  waits.update((all) => [...all, wait]);
  return work.finally(() => waits.update((all) => all.filter((other) => other !== wait)));
}

let worker: Worker | undefined;

/** Starts Python, unless it has started. Messages wait in the worker until it is ready. */
export function startWorker(): Worker {
  if (worker) return worker;
  worker = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => report(data);
  worker.onerror = (event) => {
    event.preventDefault();
    if (workerStatus.current.ready) report({ failure: "crashed" });
    else report({ failure: event.message ? "old-browser" : "not-loaded" });
  };
  return worker;
}

function post(message: RequestMessage | ConnectMessage): MessagePort {
  const { port1, port2 } = new MessageChannel();
  startWorker().postMessage(message, [port2]);
  return port1;
}

async function request(call: Call): Promise<unknown> {
  const { name, method, token, body } = call;
  if (name === "listGames") return GAMES; // so that set-up does not wait for Python
  const address = location.hash;
  const content = await new Response(
    body instanceof Blob ? body : JSON.stringify(body),
  ).arrayBuffer();
  const port = post({ type: "request", method, url: urlOf(call), token, body: content });
  const reply = new Promise<MessageEvent<Reply>>((resolve) => (port.onmessage = resolve));
  const { data } = await awaitWorker(reply, address, call);
  port.close();
  if (data.status >= 400) throw new RequestError(JSON.parse(data.body).error, data.status);
  return call.file ? new Blob([data.body]) : data.body ? JSON.parse(data.body) : undefined;
}

/** One table's frames. The worker closes it only if the table is gone, or its storage failed. */
class WorkerSocket extends TableSocket {
  #port: MessagePort | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly tableId: string,
    tokens: string[],
    listener: SocketListener,
  ) {
    super(tokens, listener);
    this.#open();
  }

  close(): void {
    clearTimeout(this.#retry);
    this.#port?.postMessage(null);
    this.#port = undefined;
  }

  protected send(frame: ClientFrame): void {
    this.#port?.postMessage(JSON.stringify(frame));
  }

  #open(): void {
    const port = (this.#port = post({ type: "connect", tableId: this.tableId }));
    port.onmessage = ({ data }) => {
      if (!data) port.close();
      if (port !== this.#port) return;
      if (data) return this.onFrame(JSON.parse(data));
      this.onDisconnect();
      this.#retry = setTimeout(() => this.#open(), RECONNECT_MS);
    };
    this.onOpen();
  }
}

export const workerTransport: Transport = {
  request,
  connect: (tableId, tokens, listener) => new WorkerSocket(tableId, tokens, listener),
};
