import { expect, test } from "vitest";
import { shortNameAfter } from "./shortName";

test.each([
  ["Orr Max Asthma", "Max Asthma O.", "Orr Max", "Max O."],
  ["Ada Fenwick Asthma", "Ada A.", "Ada Fenwick", "Ada F."],
  ["Fenwick, Adda", "Adda F.", "Fenwick, Ada", "Ada F."],
  ["ЁЛКИНА АННА АСТМА", "Анна Ё.", "ЁЛКИНА АННА", "Анна Ё."],
  ["Tobias Quil", "Toby Q.", "Tobias Quill", "Toby Q."],
])("%s, seen as %s and changed to %s, is seen as %s", (full_name, name, changed, seen) => {
  expect(shortNameAfter({ full_name, name }, changed)).toBe(seen);
});
