import type { HeldSeat } from "../../net/api";
import { askRematch } from "../../net/playing";
import type { TableInfo } from "../../net/protocol";
import { recall, remember } from "../../ui/memory";
import { heldSeats, holdSeats } from "../players";
import { links } from "../route.svelte";

/** Goes to the table's rematch, and makes it if nobody has. The same tokens hold the seats there. */
export async function joinRematch(table: TableInfo, held: HeldSeat[]): Promise<void> {
  const id = table.rematch ?? (await askRematch(table.id, held[0]));
  if (held.length && !heldSeats(id).length) {
    holdSeats(id, held);
    remember(`open-hands.${id}`, recall(`open-hands.${table.id}`, false));
  }
  location.hash = links.table(id);
}
