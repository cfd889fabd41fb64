// The unfinished games that this browser's profiles have on their other devices.
import { readStored, writeStored } from "../browser/storage";
import { getTable, listProfileSeats, takeOverSeat } from "../net/api";
import { hasServer } from "../net/host";
import type { HeldProfile, TableInfo } from "../net/types";
import { profiles, withProfileToken } from "./profiles.svelte";
import { addRecentTable } from "./recentTables";
import { heldSeats, holdSeat } from "./seats";

export interface GameElsewhere {
  table: TableInfo;
  /** The seats there of this browser's profiles. */
  seats: { seat: number; profile: HeldProfile }[];
}

const MAX_SKIPPED = 100;

const skipped = (): string[] => readStored("skipped-tables", []);

/** Notes a table that is over, or is not wanted here, so that it is not asked about again. */
export const skipTable = (id: string): void =>
  writeStored("skipped-tables", [id, ...skipped()].slice(0, MAX_SKIPPED));

/** Lists the games, but for those at the tables `listed`. One that cannot be reached is left out. */
export async function gamesElsewhere(listed: string[]): Promise<GameElsewhere[]> {
  if (!hasServer()) return [];
  const lists = profiles().map((profile) =>
    profile.lost || profile.pupil ? [] : seatsElsewhere(profile),
  );
  const seats = (await Promise.all(lists)).flat();
  const ids = [...new Set(seats.map(({ id }) => id))];
  const games = ids
    .filter((id) => !listed.includes(id) && !skipped().includes(id))
    .map(async (id) => {
      const { table, version } = (await getTable(id).catch(() => null)) ?? {};
      if (table?.status === "over") skipTable(id);
      // One with no move may be a table whose reply came too late, and that nobody has seen.
      if (table?.status !== "playing" || version === 0) return [];
      return [{ table, seats: seats.filter((seat) => seat.id === id) }];
    });
  return (await Promise.all(games)).flat();
}

async function seatsElsewhere(profile: HeldProfile) {
  const seats = await withProfileToken(profile, listProfileSeats).catch(() => []);
  // A seat that was taken here is as far away as any, once localStorage has lost its token.
  return seats
    .filter(({ id, seat, here }) => !here || heldSeats(id).every((held) => held.seat !== seat))
    .map(({ id, seat }) => ({ id, seat, profile }));
}

/** Moves the game's seats to this browser. If it fails half-way, it can be run again. */
export async function takeOver({ table, seats }: GameElsewhere): Promise<void> {
  // Noted first, so that the game is listed here even if the reply is lost.
  addRecentTable(table.id);
  for (const { seat, profile } of seats) {
    holdSeat(table.id, { seat, token: profile.token });
    await withProfileToken(profile, (token) => takeOverSeat(token, { table_id: table.id, seat }));
  }
}
