import { expect, test } from "vitest";
import { arrange, moved, partiesOf, planOf, swapped, unranked } from "./seating";

/** Each word is a tablet, and each letter a pupil. */
const here = (tablets) =>
  partiesOf(tablets.split(" ").flatMap((tablet) => [...tablet].map((id) => ({ id, tablet }))));
const plan = (tables) => tables.split(" ").map((table) => [...table]);
const spelt = (tables) => planOf(tables).map((ids) => ids.join(""));

test("the same tables are shown alike, whoever is the weakest", () => {
  expect(unranked(plan("db ca"))).toEqual(plan("ac bd"));
  expect(unranked(plan("ac bd"))).toEqual(plan("ac bd"));
});

test("leavers drop out of a plan, and newcomers wait", () => {
  const { tables, waiting } = arrange(plan("ab c de"), here("a d e f"), 3);
  expect([spelt(tables), spelt([waiting])]).toEqual([["a", "de"], ["f"]]);
});

test("pupils who have paired up sit together, where there is room for both", () => {
  expect(spelt(arrange(plan("abc de"), here("a b cd e"), 3).tables)).toEqual(["ab", "cde"]);
});

test("a smaller variant leaves no table too full", () => {
  const { tables, waiting } = arrange(plan("abcde"), here("a b cd e"), 3);
  expect([spelt(tables), spelt([waiting])]).toEqual([["abe"], ["cd"]]);
});

test("a tablet's pupils move and swap together", () => {
  const { tables } = arrange(plan("abc d"), here("ab c d"), 3);
  const [[pair], [single]] = tables;
  expect(spelt(moved(tables, pair, tables[1]))).toEqual(["c", "dab"]);
  expect(spelt(moved(tables, pair))).toEqual(["c", "d", "ab"]);
  expect(spelt(swapped(tables, pair, single))).toEqual(["dc", "ab"]);
});
