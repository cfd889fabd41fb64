// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { homeworkOf, refreshHomework } from "../../device/homework.svelte";
import { storeProfile } from "../../device/profiles.svelte";
import { setLanguage } from "../../i18n/i18n.svelte";
import { answerInWarmUp, askInWarmUp } from "../../net/api";
import { getOwnHomework } from "../../net/classroomApi";
import { Round } from "../tutor/round.svelte";
import { byDay } from "./wording";

vi.mock("../../net/api");
vi.mock("../../net/classroomApi");

const SEVENS = {
  id: "a",
  tables: [7],
  days: 2,
  first_day: "2027-01-04",
  last_day: "2027-01-08",
  answers_a_day: 10,
  answers: {},
  on_paper: false,
};

async function pupilWith(changes = {}) {
  const pupil = { id: "ann", token: String(Math.random()) };
  getOwnHomework.mockResolvedValue({ homework: [{ ...SEVENS, ...changes }] });
  await refreshHomework(pupil);
  return pupil;
}

/** Answers the day's round wrongly to its end, and gives the tables that each question was from. */
async function playRound(pupil, today, missed = 0) {
  const asked = [];
  askInWarmUp.mockImplementation(async (_, { tables }) => {
    asked.push(tables[0] ?? 0);
    return { questions: [{ id: "q" }] };
  });
  answerInWarmUp.mockImplementation(async () => {
    const done = today.done + asked.length;
    return { right: false, rows: 3, each: asked.at(-1) || 2, today: { ...today, done } };
  });
  const round = new Round(pupil, today, { tables: [] }, missed);
  for (await vi.advanceTimersByTimeAsync(0); !round.over; await vi.advanceTimersByTimeAsync(0)) {
    await round.attempt.check();
    round.attempt.end();
  }
  return asked.join("");
}

beforeEach(() => {
  vi.useFakeTimers({ now: new Date("2027-01-05T16:00") });
  history.replaceState(null, "");
  localStorage.clear();
});

afterEach(() => vi.useRealTimers());

test.each([
  ["begins with the homework", {}, { done: 0, target: 12 }, "777777777700"],
  ["is long enough for a slow child's homework", {}, { done: 0, target: 6 }, "7777777777"],
  ["asks what games have left", { answers: { "2027-01-05": 7 } }, { done: 40, target: 20 }, "777"],
  ["is as usual once it is done on paper", { on_paper: true }, { done: 0, target: 3 }, "000"],
  ["is as usual before it begins", { first_day: "2027-01-06" }, { done: 0, target: 3 }, "000"],
])("the day's round %s", async (_, changes, today, asked) => {
  expect(await playRound(await pupilWith(changes), today)).toBe(asked);
  expect(localStorage.length).toBe(0);
});

test("misses come back before the homework, which could fill a slow child's round", async () => {
  expect(await playRound(await pupilWith(), { done: 0, target: 6 }, 2)).toBe("007777777777");
  expect(await playRound(await pupilWith(), { done: 0, target: 6 }, 9)).toBe("0000007777777777");
});

test("a day turns at four, and homework is gone after its last", async () => {
  const pupil = await pupilWith({ answers: { "2027-01-05": 10 } });
  const at = (time) => vi.setSystemTime(new Date(time)) && homeworkOf(pupil);
  expect(at("2027-01-06T03:59")).toMatchObject({ daysDone: 1, left: 0, isDone: false });
  expect(at("2027-01-06T04:00")).toMatchObject({ daysDone: 1, left: 10 });
  expect(at("2027-01-09T04:00")).toBeNull();
});

test("offline, a home device reads version 1 of what it has stored", async () => {
  const pupil = { id: "bob", token: "home", pupil: true };
  storeProfile(pupil);
  localStorage.setItem("polyana.homework.bob", JSON.stringify({ version: 1, homework: [SEVENS] }));
  getOwnHomework.mockRejectedValue(new Error("out of reach"));
  await refreshHomework(pupil);
  expect(homeworkOf(pupil)).toMatchObject({ tables: [7], left: 10 });
});

test.each([
  ["en", ["by Friday", "by 12 January"]],
  ["ru", ["до пятницы", "до 12 января"]],
])("a weekday is named only within the week, in %s", (language, texts) => {
  setLanguage(language);
  expect(["2027-01-08", "2027-01-12"].map((day) => byDay(day, "2027-01-05"))).toEqual(texts);
});
