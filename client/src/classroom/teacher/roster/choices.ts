// Works out the classes of a sheet, and what its columns hold after the teacher's tap.
import type { RosterGrid, RosterRow } from "../../../net/types";

export type Part = RosterGrid["parts"][number];

export const PARTS: Part[] = ["none", "whole", "last", "first", "middle", "preferred", "class"];

/** The parts that cannot stand beside a given one, apart from itself. */
const RIVALS: Partial<Record<Part, Part[]>> = {
  whole: ["last", "first"],
  last: ["whole"],
  first: ["whole"],
};

/** Gives a column its part, and takes that part from any other column. */
export function withPart(parts: Part[], column: number, part: Part): Part[] {
  const taken = [part, ...(RIVALS[part] ?? [])];
  return parts.map((old, at) => (at === column ? part : taken.includes(old) ? "none" : old));
}

export const withNamesSwapped = (parts: Part[]): Part[] =>
  parts.map((part) => (part === "first" ? "last" : part === "last" ? "first" : part));

/** Lists the classes in their natural order, each with its number of pupils. */
export function classesOf(rows: RosterRow[]): { name: string; pupils: number }[] {
  const counts = new Map<string, number>();
  for (const { class_name, skipped } of rows)
    if (!skipped) counts.set(class_name, (counts.get(class_name) ?? 0) + 1);
  return [...counts]
    .map(([name, pupils]) => ({ name, pupils }))
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

const classKey = (name: string) => name.toLowerCase().replace(/class|класс|[^\p{L}\d]/gu, "");

/** Finds the class or sheet that is called as the teacher's own class is. */
export const findNamed = <T extends { name: string }>(options: T[], name: string) =>
  options.find((one) => classKey(name) && classKey(one.name) === classKey(name));
