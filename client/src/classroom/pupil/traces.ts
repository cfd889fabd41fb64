// What a pupil leaves in the browser's memory, and how it is wiped.
import { wishKeys } from "../../learning/tutor/wishes.svelte";
import { dismiss } from "../../shell/join/unfinished";
import { heldSeats, holdSeats } from "../../shell/players";
import { erase } from "../../ui/memory";
import type { Pupil } from "./tablet.svelte";

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export const eraseSettings = (name: string): void => wishKeys(name).forEach(erase);

export function tablesHeldBy({ token, table }: Pupil): string[] {
  const ids = storedKeys().flatMap((key) => key.match(/^polyana\.seats\.(.+)/)?.[1] ?? []);
  const held = ids.filter((id) => heldSeats(id).some((seat) => seat.token === token));
  return [...new Set(table ? [...held, table.id] : held)];
}

/** True if it was the device's last seat there. The table is then forgotten altogether. */
export function releaseSeat(tableId: string, token: string): boolean {
  const kept = heldSeats(tableId).filter((seat) => seat.token !== token);
  holdSeats(tableId, kept);
  if (kept.length) return false;
  for (const topic of ["seats", "seen", "open-hands"]) erase(`${topic}.${tableId}`);
  dismiss(tableId);
  return true;
}
