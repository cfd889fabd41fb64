// Edits a seating plan. A party is the pupils on one tablet, who always sit and move together.
import type { LessonOnBoard, PupilOnBoard } from "../../net/types";

export type Party = PupilOnBoard[];

export interface Seating {
  tables: Party[][];
  /** Those whom the plan does not place. The server seats them when the lesson starts. */
  waiting: Party[];
}

export const countPupils = (table: Party[]): number => table.flat().length;

export function partiesOf(pupils: PupilOnBoard[]): Party[] {
  const byTablet = new Map<string, Party>();
  for (const pupil of pupils) {
    const tablet = pupil.tablet ?? pupil.id;
    byTablet.set(tablet, [...(byTablet.get(tablet) ?? []), pupil]);
  }
  return [...byTablet.values()];
}

/** Names those of these pupils who are in the middle of a game. */
export function playingAmong({ tables }: LessonOnBoard, pupils: PupilOnBoard[]): string[] {
  const seats = tables.flatMap((table) => (table.in_progress ? table.seats : []));
  return pupils.filter(({ id }) => seats.some(({ pupil }) => pupil === id)).map(({ name }) => name);
}

/** Sorts a plan by the pupils' random ids, so that a projector does not show who is weakest. */
export const sortPlanById = (plan: string[][]): string[][] =>
  plan.map((ids) => [...ids].sort()).sort();

/** Fits a plan to those who are here now: since it was made, some have come, gone or paired up. */
export function fitPlan(plan: string[][], parties: Party[], maxPlayers: number): Seating {
  const waiting = new Set(parties);
  const tables = plan.map((ids) => {
    const table: Party[] = [];
    for (const id of ids) {
      const party = [...waiting].find((party) => party.some((pupil) => pupil.id === id));
      if (party && countPupils(table) + party.length <= maxPlayers && waiting.delete(party))
        table.push(party);
    }
    return table;
  });
  return { tables: tables.filter((table) => table.length), waiting: [...waiting] };
}

/** Returns the tables with `party` moved to the table `to`, or else to a new one. */
export function moveParty(tables: Party[][], party: Party, to?: Party[]): Party[][] {
  const rest = (table: Party[]) => table.filter((other) => other !== party);
  const next = tables.map((table) => (table === to ? [...rest(table), party] : rest(table)));
  return to ? next : [...next, [party]];
}

export const swapParties = (tables: Party[][], one: Party, other: Party): Party[][] =>
  tables.map((table) =>
    table.map((party) => (party === one ? other : party === other ? one : party)),
  );

export const toPlan = (tables: Party[][]): string[][] =>
  tables.map((table) => table.flat().map(({ id }) => id));
