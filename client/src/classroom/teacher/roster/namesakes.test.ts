import { expect, test } from "vitest";
import { clashesOf, withAvatars } from "./namesakes";

const pupil = (full_name, name, avatar) => ({ full_name, name, avatar });

test("a pupil is known again whatever the order, the case or the dots on ё", () => {
  const row = pupil("пётр  Ёлкин", "Пётр Ё.");
  expect(clashesOf([row], [pupil("Елкин Петр", "Петя")])).toEqual(["enrolled"]);
});

test("a repeated row differs from a namesake", () => {
  const rows = [
    pupil("Ann Lee", "Ann L."),
    pupil("Ann Long", "Ann L."),
    pupil("Bo Ray", "Bo R."),
    pupil("Bo Ray", "Bo R."),
    pupil("Ann Moss", "Ann M."),
  ];
  expect(clashesOf(rows, [])).toEqual(["namesake", "namesake", "twice", "twice", null]);
});

test("namesakes differ even when their animal's turn has come round again", () => {
  const rows = [pupil("Bo Ray", "Bo R."), pupil("Ann Moss", "Ann M."), pupil("Cy Fox", "Cy F.")];
  const given = withAvatars(rows, [pupil("Ann Lee", "Ann L.", "fox")], ["fox", "bear"]);
  expect(given.map(({ avatar }) => avatar)).toEqual(["bear", "bear", "fox"]);
});
