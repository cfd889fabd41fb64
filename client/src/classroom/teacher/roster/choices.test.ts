import { expect, test } from "vitest";
import { classesOf, findNamed, withPart } from "./choices";

test("a part moves to the tapped column, and a whole name replaces its parts", () => {
  const parts = ["last", "first", "none", "class"];
  expect(withPart(parts, 2, "first")).toEqual(["last", "none", "first", "class"]);
  expect(withPart(parts, 2, "whole")).toEqual(["none", "none", "whole", "class"]);
  expect(withPart(["whole", "none"], 1, "last")).toEqual(["none", "last"]);
});

test("classes are counted without their staff, and 10 comes after 2", () => {
  const rows = ["10A", "2A", "2A"].map((class_name) => ({ class_name, skipped: null }));
  expect(classesOf([...rows, { class_name: "2A", skipped: "adult" }])).toEqual([
    { name: "2A", pupils: 2 },
    { name: "10A", pupils: 1 },
  ]);
});

test("the teacher's own class is found however it is spelt", () => {
  const classes = [{ name: "" }, { name: "3А" }, { name: "3-б" }];
  expect(findNamed(classes, "3 «Б» класс")).toBe(classes[2]);
  expect(findNamed(classes, "🌻")).toBeUndefined();
});
