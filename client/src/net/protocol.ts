// What the server sends and takes. docs/http-api.md describes it for other programs.

export interface Move {
  type: string;
}

export interface GameEvent {
  type: string;
  /** Who acted, or was acted on; the table's own events have none. */
  seat?: number;
}

/** The fields that every game's view has. */
export interface View<M extends Move = Move> {
  game: string;
  /** Whose view this is; null for a spectator's. */
  seat: number | null;
  phase: string;
  /** Whose turn it is. */
  turn: number;
  turns_played: number;
  /** Who must decide now; null once the game is over. */
  to_move: number | null;
  winners: number[];
  /** The game's own score for each seat (coins, paws); more is better. */
  scores: number[];
  moves: M[];
  /** The phases of this turn that the viewer may pass in advance. */
  passable?: string[];
  /** How many there are of each card, at a table whose deck is not the usual one. */
  decks?: { cards: Record<string, number | undefined> };
}

/** Why something was refused: a stable code, and the figures that explain it. */
export interface Refusal {
  code: string;
  /** In English, for programmers; players get the client's own words. */
  message: string;
  [figure: string]: unknown;
}

/** Why the coach likes a move: a stable code, and the figures for its sentence. */
export interface Reason {
  code: string;
  [figure: string]: unknown;
}

/** Show me, Ask me, or On my own. */
export type HelpLevel = "show" | "ask" | "own";

export interface Seat {
  /** Null for a bot and for an open seat; empty once its player has left for good. */
  name: string | null;
  /** The bot's level; null for a person and for an open seat. */
  bot: string | null;
  /** Whether a browser is connected to this seat. */
  online: boolean;
  /** Whether the table has waited so long for this seat that others may seat a stand-in. */
  away: boolean;
  /** Whether a bot plays for this person. */
  stand_in: boolean;
  help: HelpLevel;
  /** The picture of the profile that plays here; null for a guest and for a bot. */
  avatar: string | null;
}

export interface TableInfo {
  id: string;
  game: string;
  options: Record<string, unknown>;
  status: "waiting" | "playing" | "over";
  seats: Seat[];
  /** Whether players may ask the coach during the game. */
  hints: boolean;
  /** The id of the table where the same people play again. */
  rematch: string | null;
  /** Whether a teacher has seated it. */
  lesson: boolean;
  paused: boolean;
  /** Whether time is up, and the game ends with this round. */
  last_round: boolean;
}

/** The events that led to `version`, as one seat saw them. */
export interface LogEntry {
  version: number;
  events: GameEvent[];
}

/** The table through one seat's eyes. With no seat, or several, the spectator's comes last. */
interface Sight {
  seat: number | null;
  /** Null until every seat is filled. */
  view: View | null;
  /** Whether the seat may take back its last move. */
  undo: boolean;
  /** The phases of this turn that the seat has passed in advance. */
  passes: string[];
}

export type ServerFrame =
  /** The answer to `hello`, and sent again when the game begins. The log holds the latest moves. */
  | { type: "state"; version: number; table: TableInfo; sights: (Sight & { log: LogEntry[] })[] }
  /** One move was stored, or the move that led to version `undone` was taken back. */
  | {
      type: "update";
      version: number;
      undone?: number;
      sights: (Sight & { events: GameEvent[] })[];
    }
  | { type: "passes"; seat: number; passes: string[] }
  /** Someone came, left, is away or has a stand-in; the game ended; or there is a rematch. */
  | { type: "table"; table: TableInfo }
  /** Your move is stored; its `update` came first, unless it had been stored before. */
  | { type: "played"; version: number }
  /** Your frame changed nothing. After a refused `hello` the socket closes. */
  | { type: "refused"; error: Refusal }
  | { type: "pong" };

export type ClientFrame =
  /** First on every socket: the tokens of the seats that this device holds; none to watch. */
  | { type: "hello"; tokens: string[] }
  /** Safe to send again: a move is played once, at the version that it names. */
  | { type: "move"; seat: number; version: number; move: Move }
  | { type: "undo"; seat: number; version: number }
  | { type: "ping" };

/** An entry of `GET api/games`: what a table can be set up with. */
export interface GameInfo {
  name: string;
  variants: {
    options: Record<string, unknown>;
    min_players: number;
    max_players: number;
    /** The times tables that its option `practise` may list; none if it has no such option. */
    tables: number[];
  }[];
  bots: string[];
}
