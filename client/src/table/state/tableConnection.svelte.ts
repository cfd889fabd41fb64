// Connects a page to a live table: it sends the player's moves, and handles the server's frames.
import { lessonFeed } from "../../classroom/pupil/lessonFeed.svelte";
import { releaseSeat } from "../../classroom/pupil/pupils.svelte";
import { dropSeat, heldSeats, holdSeat, type HeldSeat } from "../../device/seats";
import { takeSeat } from "../../net/api";
import { refusalOf } from "../../net/errors";
import type { TableSocket } from "../../net/tableSocket";
import { transport, type SocketListener, type StepFrame } from "../../net/transport";
import type { Move, NewSeat, Refusal, ServerFrame, TableInfo } from "../../net/types";
import { unansweredSeat } from "../../net/unanswered";
import type { BoardHost } from "../../playback/boardHost.svelte";
import type { Playback } from "../../playback/playback.svelte";
import { firstSnapshot, nextSnapshot } from "../../playback/snapshot";
import { MissedMoves } from "./missedMoves.svelte";
import { Passes } from "./passes.svelte";
import { Seating } from "./seating.svelte";
import { TablePresenter, type Notifier } from "./tablePresenter";
import type { ViewerSwitch } from "./viewerSwitch.svelte";

const JOIN_RETRY_MS = 3_000;

const tokensOf = (held: HeldSeat[]) => String(held.map(({ seat, token }) => `${seat}:${token}`));

export class TableConnection implements SocketListener {
  readonly playback: Playback;
  readonly seating: Seating;
  readonly presenter: TablePresenter;
  readonly viewerSwitch: ViewerSwitch;
  readonly missedMoves: MissedMoves;
  readonly passes: Passes;
  offline = $state(false);
  /** Why the server will not show this table. */
  rejection = $state.raw<Refusal | null>(null);

  readonly #id: string;
  /** The move or undo that waits for the server's answer. */
  #sent = $state.raw<StepFrame | null>(null);
  /** The version at which the server could not store this device's last move. */
  #unsavedAt = $state<number | null>(null);
  /** The seats that may take back their last move, by the latest frame. */
  #undoSeats = $state.raw<(number | null)[]>([]);
  /** The step that is sent once `#sent` has been played. */
  #following: StepFrame | null = null;
  /** The versions that the second move of a pair led to. Undoing it undoes the first too. */
  #pairEnds: number[] = [];
  #socket: TableSocket | undefined;
  #joinRetry: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  /** A `tv` only watches, whatever seats its browser holds. */
  constructor(
    table: TableInfo,
    host: BoardHost,
    private readonly notifier: Notifier,
    readonly tv: boolean,
  ) {
    this.#id = table.id;
    this.playback = host.playback;
    this.seating = new Seating(table, host.playback);
    this.missedMoves = new MissedMoves(tv ? `${table.id}.tv` : table.id);
    this.presenter = new TablePresenter(host, this.seating, this.missedMoves, notifier);
    this.viewerSwitch = this.presenter.viewerSwitch;
    this.passes = new Passes(table.id);
    this.#joinOrConnect();
  }

  get sending(): boolean {
    return this.#sent !== null;
  }

  /** Whether a move must be made again. It need not, if it turns out to be stored after all. */
  get unsaved(): boolean {
    return this.#unsavedAt === this.playback.latest?.version;
  }

  get busy(): boolean {
    return this.sending || this.playback.busy;
  }

  /** The seat at this device whose person may take back their last move. */
  get undoSeat(): number | null {
    return this.seating.active.find(({ seat }) => this.#undoSeats.includes(seat))?.seat ?? null;
  }

  /** Sends the viewer's move. It does nothing while busy, so that a double tap is one move. */
  play(move: Move, next?: Move): void {
    const { viewer, shown } = this.playback;
    if (this.busy || viewer === null || !shown) return;
    const frame = { type: "move", seat: viewer, version: shown.version, move } as const;
    this.#send(frame, next && { ...frame, version: frame.version + 1, move: next });
  }

  undo(): void {
    const { latest } = this.playback;
    if (this.sending || this.undoSeat === null || !latest) return;
    const frame = { type: "undo", seat: this.undoSeat, version: latest.version } as const;
    const last = latest.sights.get(frame.seat)!.log.at(-1);
    const isPair = last !== undefined && this.#pairEnds.includes(last.version);
    this.#send(frame, isPair ? { ...frame, version: frame.version + 1 } : undefined);
  }

  /** Waits for a request, and tells the player if it fails. */
  async reportFailure(request: Promise<unknown>): Promise<void> {
    await request.catch((error) => this.notifier.showRefusal(refusalOf(error)));
  }

  /** Takes an open seat. An earlier request with no answer is sent instead: it may have a seat. */
  async join(person: NewSeat): Promise<void> {
    const id = this.#id;
    // The last seat begins the game, which must not open with a spectator's view.
    this.#socket?.close();
    try {
      const { seat, token } = await takeSeat(id, unansweredSeat(id) ?? person);
      holdSeat(id, { seat, token: token! });
    } catch (error) {
      if (!unansweredSeat(id)) this.notifier.showRefusal(refusalOf(error));
    }
    clearTimeout(this.#joinRetry);
    this.#socket?.close();
    this.offline = unansweredSeat(id) !== undefined;
    if (this.offline) this.#joinRetry = setTimeout(() => this.#joinOrConnect(), JOIN_RETRY_MS);
    else this.#connect();
  }

  /** Reconnects if the device's seats have changed. In a lesson, they do without a tap here. */
  syncSeats(): void {
    const same = tokensOf(heldSeats(this.#id)) === tokensOf(this.seating.held);
    if (this.tv || (same && this.#socket)) return;
    this.#disconnect();
    this.#connect();
  }

  close(): void {
    this.#closed = true;
    this.#socket?.close();
    this.playback.reset();
  }

  receive(frame: ServerFrame): void {
    switch (frame.type) {
      case "state":
        this.offline = false;
        this.seating.table = frame.table;
        if (!frame.sights[0].view) break; // the game has not begun
        this.#noteUndoAndPasses(frame);
        this.presenter.showState(firstSnapshot(frame));
        break;
      case "update":
        this.#noteUndoAndPasses(frame);
        this.presenter.showUpdate(nextSnapshot(this.playback.latest!, frame));
        break;
      case "passes":
        this.passes.set(this.playback.latest!.sights.get(frame.seat)!.view, frame.passes);
        break;
      case "table":
        this.presenter.showSeating(frame.table);
        break;
      case "played":
        this.#onPlayed();
        break;
      case "refused":
        this.#onRefused(frame.error);
        break;
    }
  }

  disconnected(): void {
    this.offline = true;
  }

  /** Handles a refused `hello`. If one seat's token was bad, it reconnects without that seat. */
  rejected(refusal: Refusal): void {
    const gone = refusal.code === "bad_token" && this.seating.held[Number(refusal.index)];
    if (!gone) {
      this.rejection = refusal;
      return;
    }
    this.#disconnect();
    if (this.seating.table.lesson) {
      // The teacher has moved the pupil, or signed them out.
      releaseSeat(this.#id, gone.token);
      void lessonFeed.refresh().then(() => this.syncSeats());
      return;
    }
    // Another tab of this browser may have the seat's new token.
    const kept = dropSeat(this.#id, gone.token);
    if (!kept.some(({ seat }) => seat === gone.seat))
      this.presenter.sayOfSeat("seat-moved", gone.seat, true);
    if (!kept.length) this.missedMoves.dismiss();
    this.#connect();
  }

  #noteUndoAndPasses({ sights }: Extract<ServerFrame, { sights: unknown }>): void {
    this.#undoSeats = sights.flatMap(({ seat, undo }) => (undo ? [seat] : []));
    for (const { view, passes } of sights) this.passes.set(view!, passes);
  }

  #onPlayed(): void {
    const [sent, following] = [this.#sent, this.#following];
    this.#sent = null;
    if (!sent || !following) return;
    if (following.type === "move") this.#pairEnds.push(following.version + 1);
    this.#send(following);
  }

  #onRefused(refusal: Refusal): void {
    const sent = this.#sent;
    this.#sent = null;
    if (sent) this.#pairEnds = this.#pairEnds.filter((version) => version <= sent.version);
    if (refusal.code === "storage_failed" && sent?.type === "move") this.#unsavedAt = sent.version;
    // The reason may name a card, and the curtain may have fallen since the move was sent.
    if (sent?.type === "move" && this.playback.viewer === null) return;
    if (this.unsaved) this.notifier.startOver();
    else this.notifier.showRefusal(refusal);
  }

  #send(frame: StepFrame, following?: StepFrame): void {
    this.#sent = frame;
    this.#following = following ?? null;
    this.#unsavedAt = null;
    this.#socket?.play(frame);
  }

  /** Connects, but first sends again a request for a seat that has had no answer. */
  #joinOrConnect(): void {
    const person = this.tv || this.#closed ? undefined : unansweredSeat(this.#id);
    if (person) void this.join(person);
    else this.#connect();
  }

  #connect(): void {
    if (this.#closed) return;
    this.seating.held = this.tv ? [] : heldSeats(this.#id);
    this.#sent = this.#unsavedAt = null;
    const tokens = this.seating.held.map(({ token }) => token);
    this.#socket = transport.connect(this.#id, tokens, this);
  }

  /** Closes the socket, and takes the old seats' cards off the screen. */
  #disconnect(): void {
    this.#socket?.close();
    this.#socket = undefined;
    this.#undoSeats = [];
    this.offline = false;
    this.viewerSwitch.clear();
  }
}
