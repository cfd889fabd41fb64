import { expect, test } from "vitest";
import { whyNoCrown } from "./whyNoCrown";

const pupil = (score: number) => ({ score, bot: null });
const robot = (score: number) => ({ score, bot: "gentle" });

test("a result with no crown says whether nobody scored, a robot won, or a seat was shared", () => {
  expect(whyNoCrown([pupil(0), robot(0)])).toBe("nothing");
  expect(whyNoCrown([pupil(3), robot(5)])).toBe("robot");
  expect(whyNoCrown([pupil(5), robot(5)])).toBe("shared");
});
