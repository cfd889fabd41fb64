// Saved games, and the moments that the server replays from them.
import { call, sendFile, tablePath } from "./api";
import type { GameEvent, View } from "./protocol";

/** The table after some number of moves, with every card shown, and what the last move did. */
export interface Moment {
  view: View;
  events: GameEvent[];
}

export interface ReplayPage {
  game: string;
  /** A game that was not played at a table names nobody. */
  seats: { name?: string; bot?: string; avatar?: string }[];
  moves: number;
  moments: Moment[];
}

export const MOMENTS_A_PAGE = 200;
export const LARGEST_FILE_MB = 5;

export async function savedGame(id: string): Promise<Blob> {
  const record = await call(`${tablePath(id)}/record`, undefined, { slow: true });
  return new Blob([JSON.stringify(record)], { type: "application/json" });
}

export const replayPage = (file: Blob, seat: number, start: number): Promise<ReplayPage> =>
  sendFile(`api/replays?start=${start}&seat=${seat}`, file);
