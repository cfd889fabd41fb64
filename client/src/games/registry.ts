// The games, in the order of the first page. Nothing else in the shell names one.
import type { GameCover } from "./contract";
import flowers from "./flowers/cover";
import houses from "./houses/cover";
import safari from "./safari/cover";

export const covers: GameCover[] = [flowers, safari, houses];

export const coverOf = (game: string): GameCover | undefined =>
  covers.find((cover) => cover.name === game);
