import { expect, test } from "vitest";
import type { LessonGame, PupilAtEnd } from "../../net/types";
import { byTable, ranked } from "./results";

const seat = (score: number, more: Partial<PupilAtEnd> = {}): PupilAtEnd => ({
  ...{ name: "Ann", bot: null, avatar: null, pupil: "a", robot_share: 0, won: false, score },
  ...more,
});
const robot = seat(9, { bot: "gentle", name: null, pupil: null });
const game = (id: string, table: number, ...seats: PupilAtEnd[]): LessonGame => ({
  id,
  table,
  seats,
});

test("rematches stay at their table, and a game of robots alone is left out", () => {
  const games = [game("a", 1, seat(1)), game("b", 1, seat(0)), game("c", 2, robot, robot)];
  const tables = byTable([...games, game("d", 3, seat(2), robot)]);
  expect(tables.map((table) => table.games.map(({ id }) => id))).toEqual([["a", "b"], ["d"]]);
});

test("equal scores share a place, and a crowned pupil comes before a robot", () => {
  const places = ranked([seat(2), robot, seat(9, { won: true })]);
  expect(places.map(({ number, place }) => `${number}:${place}`)).toEqual(["2:1", "1:1", "0:3"]);
});
