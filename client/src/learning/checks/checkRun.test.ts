// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { writeStored } from "../../browser/storage";
import { finishCheck } from "../../net/api";
import { RequestError, unreachable } from "../../net/errors";
import { CheckRun, MAX_UNTOUCHED } from "./checkRun.svelte";
import { ABANDONED_MS, sendWaitingCheck, storeCheck, storedCheck } from "./storedCheck";

vi.mock("../../net/api");
beforeEach(() => {
  vi.useFakeTimers();
  finishCheck.mockReset();
});
afterEach(() => vi.useRealTimers());

const profile = { id: "p", token: "token" };
const times = (first, ...seconds) =>
  seconds.map((second) => ({ first, operation: "multiply", second }));
const SHEET = { id: "c", kind: "year4", seconds: 6, pause: 3, practice: [] };
const wait = (ms) => vi.advanceTimersByTime(ms);

function load() {
  const stored = storedCheck(profile);
  return new CheckRun(stored, (...state) => storeCheck(profile, stored.sheet, ...state));
}

const given = (run) => run.answers.map(({ answer, ms }) => [answer, ms]);

/** Gives a check at the moment that its first question appears. */
function begin(changes = {}) {
  storeCheck(profile, { ...SHEET, questions: times(7, 6, 8), ...changes });
  const run = load();
  run.resume();
  wait(3000);
  return run;
}

function answer(run, typed) {
  run.typed = typed;
  run.submit();
  wait(3000);
}

test("a question lasts six seconds, what is typed is its answer, and three seconds follow", () => {
  const run = begin();
  wait(2000);
  run.typed = "4";
  wait(3999);
  expect(run.phase).toBe("asking");
  wait(1);
  expect([run.phase, given(run)]).toEqual(["between", [[4, 2000]]]);
  run.typed = "2"; // a key that comes too late
  run.submit();
  wait(2999);
  expect(run.phase).toBe("between");
  wait(1);
  expect([run.phase, run.typed, run.question.second]).toEqual(["asking", "", 8]);
  wait(6000);
  expect([run.phase, given(run)[1]]).toEqual(["over", [null, null]]);
});

test("with the clock off, a question waits, and is still timed", () => {
  const run = begin({ seconds: null });
  wait(90_000);
  answer(run, "42");
  expect(given(run)).toEqual([[42, 90_000]]);
});

test("the check waits after its practice, whose answers are not sent", async () => {
  const run = begin({ practice: times(1, 5), questions: times(7, 6) });
  answer(run, "5");
  expect([run.phase, run.paused, run.position]).toEqual(["waiting", false, { number: 1, all: 1 }]);
  run.resume();
  wait(3500);
  answer(run, "42");
  await sendWaitingCheck(profile);
  expect(finishCheck.mock.calls[0][1].answers).toEqual([
    { ...times(7, 6)[0], answer: 42, ms: 500 },
  ]);
});

test.each(["hidden", "reloaded"])("a page that is %s costs neither time nor answers", (how) => {
  let run = begin();
  answer(run, "42");
  wait(5000);
  run.typed = "5";
  if (how === "hidden") run.pause();
  else {
    vi.clearAllTimers();
    run = load();
  }
  wait(60_000);
  expect([run.phase, run.paused, run.answers.length]).toEqual(["waiting", true, 1]);
  run.resume();
  run.resume();
  wait(3000 + 5999);
  answer(run, `${run.typed}6`);
  expect(given(run)).toEqual([
    [42, 0],
    [56, null],
  ]);
});

test("a check that the child walks away from stops, and is never sent", async () => {
  const run = begin({ questions: times(7, 2, 3, 4, 5, 6, 7, 8, 9) });
  wait(ABANDONED_MS + 60_000);
  expect([run.phase, run.answers.length]).toEqual(["waiting", MAX_UNTOUCHED]);
  await sendWaitingCheck(profile);
  expect(finishCheck).not.toHaveBeenCalled();
  expect(storedCheck(profile)).toBeNull();
});

test("a finished check is kept until its host has it, and says how old it is", async () => {
  const run = begin({ questions: times(7, 6) });
  answer(run, "42");
  finishCheck.mockRejectedValueOnce(new RequestError(unreachable("lost")));
  await expect(sendWaitingCheck(profile)).rejects.toThrow("lost");
  wait(86_400_000);
  await sendWaitingCheck(profile);
  const sent = finishCheck.mock.calls.map(([, { id, seconds_ago }]) => [id, seconds_ago]);
  expect(sent).toEqual([
    ["c", 3],
    ["c", 86_403],
  ]);
  expect(storedCheck(profile)).toBeNull();
});

test("a check that was stored as version 1 goes on", () => {
  const sample = `{"version":1,"sheet":{"id":"c","kind":"own","seconds":6,"pause":1,"practice":[],
    "questions":[{"first":6,"operation":"multiply","second":7},{"first":56,"operation":"divide","second":8}]},
    "answers":[{"first":6,"operation":"multiply","second":7,"answer":42,"ms":1800}],"typed":"7",
    "savedAt":1800000000000}`;
  vi.setSystemTime(1_800_000_000_000);
  writeStored("check.p", JSON.parse(sample));
  const run = load();
  expect([given(run), run.question.first, run.typed]).toEqual([[[42, 1800]], 56, "7"]);
});
