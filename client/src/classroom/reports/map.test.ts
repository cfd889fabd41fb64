import { expect, test } from "vitest";
import { columnsOf, tableWith } from "./map";

const pupil = (tables, up_to, division) => ({ progress: { goal: { tables, up_to, division } } });
const PUPILS = [pupil([2, 3], 5, true), pupil([2, 12], 7, false)];

test("a table goes as far as anyone's goal, for each operation apart", () => {
  const written = (table) => columnsOf(table, PUPILS).map((one) => one.operation[0] + one.times);
  expect(written(2).join(" ")).toBe("m2 m3 m4 m5 m6 m7 d2 d3 d4 d5");
  expect(written(12).join(" ")).toBe("m2 m3 m4 m5 m6 m7");
});

test("a fact is shown under a table that has it", () => {
  expect(tableWith({ fact: [3, 5], operation: "divide" }, PUPILS)).toBe(3);
  expect(tableWith({ fact: [3, 12], operation: "multiply" }, PUPILS)).toBe(12);
});
