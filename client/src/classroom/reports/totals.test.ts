import { expect, test } from "vitest";
import { percentOf, sortedBy, weeksSinceStart } from "./totals";

const pupil = (id, fluent, total, last_practised, tables = []) => ({
  id,
  totals: { fluent, total, last_practised, tables },
});
const PUPILS = [
  pupil("A", 18, 36, "2027-03-01", [{ table: 7, fluent: 6, total: 8 }]),
  pupil("B", 8, 8, null),
  pupil("C", 20, 132, "2027-02-01", [{ table: 7, fluent: 7, total: 22 }]),
];

test.each([
  ["name", "ABC", "CBA"],
  ["known", "CAB", "BAC"],
  ["last", "BCA", "ACB"],
  [7, "CAB", "ACB"],
])("pupils are sorted by %s, each against their own goal", (column, rising, falling) => {
  const order = (rises) => sortedBy(column, rises, PUPILS).map(({ id }) => id);
  expect([order(true).join(""), order(false).join("")]).toEqual([rising, falling]);
});

test("only a whole goal is 100%", () => {
  expect(percentOf({ fluent: 1079, total: 1080 })).toBe(99);
});

test.each([
  [0, 12],
  [5, 7],
  [11, 4],
  [12, 4],
])("a chart whose first answer is in week %i has %i weeks", (first, count) => {
  const weeks = Array.from({ length: 12 }, (_, at) => ({ fluent: 0, answers: +(at === first) }));
  expect(weeksSinceStart({ weeks })).toHaveLength(count);
});
