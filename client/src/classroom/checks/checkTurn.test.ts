// @vitest-environment happy-dom
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { answerPupilCheck } from "../../net/classroomApi";
import { RequestError, unreachable } from "../../net/errors";
import { CheckTurn } from "./checkTurn.svelte";

vi.mock("../../net/classroomApi");
beforeEach(() => {
  vi.useFakeTimers();
  sessionStorage.clear();
  answerPupilCheck.mockReset().mockResolvedValue({ finished: false });
});
afterEach(() => vi.useRealTimers());

const times = (first, ...seconds) =>
  seconds.map((second) => ({ first, operation: "multiply", second }));
const SHEET = { id: "c", kind: "year4", seconds: 6, pause: 3, practice: times(1, 5) };
const sheet = { ...SHEET, questions: times(7, 6, 8, 9) };
const open = (answers = []) =>
  new CheckTurn({ id: "ann", token: "t" }, { lesson: "l", sheet, answers, finished: false });
const sent = () =>
  answerPupilCheck.mock.calls.map(([, { answers }]) => answers.map(({ answer }) => answer));

async function answer({ run }, typed) {
  run.resume();
  await vi.advanceTimersByTimeAsync(3000);
  run.typed = typed;
  run.submit();
  await vi.advanceTimersByTimeAsync(0);
}

test("each answer is sent as it is given, without the practice, and nothing is left", async () => {
  const turn = open();
  for (const typed of ["5", "42", "56"]) await answer(turn, typed);
  expect(sent()).toEqual([[42], [42, 56]]);
  turn.close();
  expect([sessionStorage.length, localStorage.length]).toEqual([0, 0]);
});

test("answers that could not be sent outlast a reload", async () => {
  answerPupilCheck.mockRejectedValue(new RequestError(unreachable("lost")));
  const before = open();
  for (const typed of ["5", "42", "56"]) await answer(before, typed);
  expect(before.hasUnsent).toBe(true);
  vi.clearAllTimers();

  answerPupilCheck.mockReset().mockResolvedValue({ finished: false });
  const turn = open([{ ...sheet.questions[0], answer: 42, ms: 0 }]);
  await turn.send();
  expect([sent(), turn.hasUnsent, turn.run.question.second]).toEqual([[[42, 56]], false, 9]);
});

test("on another tablet it goes on from the server's answers, and the next is not timed", async () => {
  const turn = open([{ ...sheet.questions[0], answer: 42, ms: 900 }]);
  await answer(turn, "56");
  expect(answerPupilCheck.mock.calls[0][1].answers[1]).toEqual({ answer: 56, ms: null });
});

test("a refused answer is not sent again", async () => {
  answerPupilCheck.mockRejectedValue(new RequestError({ code: "no_check", message: "" }, 404));
  const turn = open();
  for (const typed of ["5", "42"]) await answer(turn, typed);
  await turn.send();
  expect([sent().length, turn.refusal.code, turn.hasUnsent]).toEqual([1, "no_check", false]);
});
