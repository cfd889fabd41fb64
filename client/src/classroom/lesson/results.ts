// Arranges a lesson's games for its results page.
import type { LessonGame, PupilAtEnd } from "../../net/types";

export interface TableGames {
  id: string;
  games: LessonGame[];
}

export const isScored = ({ seats }: LessonGame): boolean => seats.some(({ score }) => score > 0);

/** Groups the games by table, without those that every pupil had been moved from. */
export function byTable(games: LessonGame[]): TableGames[] {
  const played = games.filter(({ seats }) => seats.some(({ bot }) => !bot));
  return [...new Set(played.map(({ table }) => table))].map((number) => {
    const own = played.filter(({ table }) => table === number);
    return { id: own[0].id, games: own };
  });
}

/** Sorts the seats by score, with the crowned first. Equal scores share a place. */
export const ranked = (seats: PupilAtEnd[]) =>
  seats
    .map((seat, number) => ({
      seat,
      number,
      place: 1 + seats.filter(({ score }) => score > seat.score).length,
    }))
    .sort((a, b) => a.place - b.place || +b.seat.won - +a.seat.won);
