// The calls to the tutor. docs/http-api.md describes them.
import { call, tablePath, type HeldSeat } from "./api";
import type { HelpLevel } from "./protocol";

/** `rows` × `each` = `total`, with the one that is asked for left null. */
export interface Question {
  id: string;
  game: string;
  /** The game's own word for what is asked about. */
  kind: string;
  rows: number | null;
  each: number;
  total: number | null;
  /** The game's own figures, for the picture. */
  scene: Record<string, unknown>;
}

export interface Mark {
  /** Null if the question was skipped. */
  right: boolean | null;
  rows: number;
  each: number;
  total: number;
  /**
   * For a wrong answer: count the rows, or start from `known` rows, a fact that the child knows,
   * and add one, take one away, or double them.
   */
  explanation: { code: "rows" | "one_more" | "one_less" | "double"; known: number } | null;
  /** Whether this answer made the fact bloom in the child's garden. */
  bloomed: boolean;
}

/** In the player's own turn, while others move, or before a sale. */
export type Occasion =
  /** `also_waiting` leaves one of the turn's questions for while others move. */
  | { occasion: "turn"; also_waiting: boolean }
  | { occasion: "waiting" }
  | { occasion: "sale"; about: object };

type Asked = { questions: Question[] };

/** The questions to put now, in order. Often there are none. */
export async function askAtTable(id: string, { token }: HeldSeat, when: Occasion) {
  return (await call<Asked>(`${tablePath(id)}/questions`, when, { token })).questions;
}

/** A null answer skips. Sent again, it gets the first one's mark. */
export const answerAtTable = (id: string, { token }: HeldSeat, to: string, answer: number | null) =>
  call<Mark>(`${tablePath(id)}/answers`, { question: to, answer }, { token });

export const setHelp = (id: string, { seat, token }: HeldSeat, help: HelpLevel): Promise<void> =>
  call(`${tablePath(id)}/seats/${seat}/help`, { help }, { method: "PUT", token });

/** One question outside any game, in the things of `game`, from these times tables or from all. */
export async function askInWarmUp(token: string, game: string, tables: number[] = []) {
  return (await call<Asked>("api/profile/questions", { game, tables }, { token })).questions[0];
}

export const answerInWarmUp = (token: string, to: string, answer: number | null) =>
  call<Mark>("api/profile/answers", { question: to, answer }, { token });
