import { expect, test } from "vitest";
import { suggestHomework } from "./suggestion";

const NO_GOAL = [2, 3, 4, 5, 6, 7, 8, 9];

test.each([
  ["2027-01-04", "2027-01-08"],
  ["2027-01-05", "2027-01-08"],
  ["2027-01-06", "2027-01-15"],
  ["2027-01-09", "2027-01-15"],
])("on %s it is the newest table, on four days, by Friday %s", (today, last_day) => {
  const suggested = suggestHomework({ today, homework: [] }, [2, 3, 5, 7, 10]);
  expect(suggested).toEqual({ tables: [7], days: 4, first_day: today, last_day });
});

test("the next begins after the last, whose tables a class with no goal gets again", () => {
  const homework = [{ tables: [6], last_day: "2027-01-08" }];
  const on = (today) => suggestHomework({ today, homework }, NO_GOAL);
  expect(on("2027-01-08")).toMatchObject({ tables: [6], first_day: "2027-01-09" });
  expect(on("2027-01-11").first_day).toBe("2027-01-11");
});

test.each([
  ["the sixes, taught after the eights", [2, 3, 4, 5, 6, 8, 10], [8, 4, 3, 5], 6],
  ["the sixes again, with nothing new", [2, 3, 4, 5, 6, 8, 10], [6, 8, 4, 3, 5], 6],
  ["the nines, which complete 2 to 9", NO_GOAL, [8, 7, 6, 4, 3, 5], 9],
  ["the twos, with no goal and no homework", NO_GOAL, [], 2],
  ["the hardest, once the last is out of the goal", [2, 5], [7, 5], 5],
])("it suggests %s", (_, taught, earlier, table) => {
  const homework = earlier.map((one) => ({ tables: [one], last_day: "2027-01-08" }));
  expect(suggestHomework({ today: "2027-01-11", homework }, taught).tables).toEqual([table]);
});
