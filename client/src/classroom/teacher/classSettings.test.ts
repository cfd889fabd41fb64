import { beforeEach, expect, test, vi } from "vitest";
import { DEFAULT_GOAL } from "../../learning/goals/presets";
import { ClassSettings } from "./classSettings.svelte";

const sent = vi.hoisted(() => []);
vi.mock("./session.svelte", () => ({
  asTeacher: (_call, _id, changes) =>
    new Promise((resolve, reject) =>
      sent.push({ changes, accept: () => resolve({ ...DEFAULT_GOAL, ...changes }), reject }),
    ),
}));

let settings, first, second;

beforeEach(async () => {
  sent.length = 0;
  settings = new ClassSettings("id", [], { ...DEFAULT_GOAL, tables: [2] }, []);
  first = settings.changeGoal({ tables: [2, 3] });
  second = settings.changeGoal({ tables: [2, 3, 4] });
  await vi.waitUntil(() => sent.length);
});

test("quick taps show at once, and are sent one after another", async () => {
  expect(sent.map(({ changes }) => changes.tables)).toEqual([[2, 3]]);
  sent[0].accept();
  await first;
  expect(settings.goal.tables).toEqual([2, 3, 4]);
  (await vi.waitUntil(() => sent[1])).accept();
  await second;
  expect(settings.goal.tables).toEqual([2, 3, 4]);
});

test("a tap that is not saved is taken back", async () => {
  sent[0].accept();
  (await vi.waitUntil(() => sent[1])).reject(new Error("offline"));
  await expect(second).rejects.toThrow("offline");
  expect(settings.goal.tables).toEqual([2, 3]);
});
