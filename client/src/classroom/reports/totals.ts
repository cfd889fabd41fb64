// Reads and sorts the totals of a class's pupils.
import type { PupilProgress, TableTotal, Totals, Week } from "../../net/types";

type Share = Pick<Totals, "fluent" | "total">;

/** A column of the pupils' table. A number is a times table. */
export type Column = "name" | "known" | "gained" | "last" | number;

const FEWEST_WEEKS = 4;

/** Rounds down, so that only the whole goal is 100. */
export const percentOf = ({ fluent, total }: Share): number => Math.floor((100 * fluent) / total);

export const tableOf = ({ tables }: Totals, table: number): TableTotal | undefined =>
  tables.find((one) => one.table === table);

/** Leaves out the weeks before the first answer, but keeps enough of them to make a chart. */
export function weeksSinceStart({ weeks }: Totals): Week[] {
  const first = weeks.findIndex(({ fluent, answers }) => fluent || answers);
  return weeks.slice(Math.min(first < 0 ? Infinity : first, weeks.length - FEWEST_WEEKS));
}

function figureIn(column: Exclude<Column, "name">, { totals }: PupilProgress): number | null {
  if (column === "gained") return totals.gained;
  if (column === "last") return totals.last_practised ? Date.parse(totals.last_practised) : 0;
  const share = column === "known" ? totals : tableOf(totals, column);
  return share ? share.fluent / share.total : null;
}

/** Sorts pupils who come in the list's order. Those whose goal lacks a table go last either way. */
export function sortedBy(
  column: Column,
  rising: boolean,
  pupils: PupilProgress[],
): PupilProgress[] {
  if (column === "name") return rising ? pupils : [...pupils].reverse();
  return [...pupils].sort((one, other) => {
    const [a, b] = [figureIn(column, one), figureIn(column, other)];
    if (a === null || b === null) return Number(a === null) - Number(b === null);
    return rising ? a - b : b - a;
  });
}
