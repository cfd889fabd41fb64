// Sorts a class's facts by times table.
import { OPERATIONS } from "../../learning/progress/facts";
import type { FactProgress, NamedFact, PupilProgress } from "../../net/types";

/** A fact as it stands in one times table. `times` is its other factor. */
export type TableFact = NamedFact & { times: number };

export const isSameFact = (one: NamedFact, other: NamedFact): boolean =>
  one.fact[0] === other.fact[0] &&
  one.fact[1] === other.fact[1] &&
  one.operation === other.operation;

/** Gives nothing for a fact outside the pupil's goal. */
export const resultOf = (fact: NamedFact, { progress }: PupilProgress): FactProgress | undefined =>
  progress.facts.find((one) => isSameFact(one, fact));

/** Lists a table's facts, its divisions last, as far as the goal of any pupil who has it goes. */
export function columnsOf(table: number, pupils: PupilProgress[]): TableFact[] {
  const goals = pupils.map(({ progress }) => progress.goal);
  return OPERATIONS.flatMap((operation) => {
    const ends = goals
      .filter(
        ({ tables, division }) => tables.includes(table) && (division || operation !== "divide"),
      )
      .map((goal) => goal.up_to);
    return Array.from({ length: Math.max(1, ...ends) - 1 }, (_, at): TableFact => {
      const times = at + 2;
      return { fact: [Math.min(table, times), Math.max(table, times)], operation, times };
    });
  });
}

/** Picks the times table under which the map has a fact of somebody's goal. */
export const tableWith = (fact: NamedFact, pupils: PupilProgress[]): number =>
  fact.fact[columnsOf(fact.fact[0], pupils).some((one) => isSameFact(one, fact)) ? 0 : 1];
