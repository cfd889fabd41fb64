import type { SeatInResult } from "../net/types";

/** Gives the reason why a result crowns nobody, as the last part of a text's id. */
export function whyNoCrown(result: Pick<SeatInResult, "score" | "bot">[]) {
  const best = Math.max(...result.map(({ score }) => score));
  if (!best) return "nothing";
  const isRobots = result.every(({ score, bot }) => score < best || bot);
  return isRobots ? "robot" : "shared";
}
