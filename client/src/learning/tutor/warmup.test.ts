import { expect, test } from "vitest";
import { stillInBloom } from "./warmup.svelte";

const mark = (rows, each, right, bloomed = false) => ({ rows, each, right, bloomed });

test("a flower that is missed after it has bloomed, either way round, is left out", () => {
  const [lost, kept] = [mark(6, 7, true, true), mark(3, 4, true, true)];
  expect(stillInBloom([mark(3, 4, false), lost, kept, mark(7, 6, false)])).toEqual([kept]);
});
