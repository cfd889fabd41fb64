// Polls for the table of the device's pupils, stores their seats, and opens that table.
import { links, route } from "../../browser/route.svelte";
import { holdSeats } from "../../device/seats";
import { getTable } from "../../net/api";
import { getPupilStatus } from "../../net/classroomApi";
import { refusalOf } from "../../net/errors";
import type { LessonInfo } from "../../net/types";
import { pupils, removePupil, updatePupil } from "./pupils.svelte";

const WAITING_MS = 2_500;
/** Polling is slower at a table, whose socket brings most news by itself. */
const AT_A_TABLE_MS = 5_000;

class LessonFeed {
  lesson = $state.raw<LessonInfo | null>(null);
  offline = $state(false);
  /** The ids of the device's pupils who have finished the lesson's placement or check. */
  checked = $state.raw<string[]>([]);

  /** How many pages have asked not to be left just now. */
  #navigationBlocks = 0;
  #lastSent = 0;
  #lastReceived = 0;

  /** The table of the device's pupils. The server seats them together, though not at once. */
  readonly tableId = $derived(pupils().find(({ table }) => table)?.table?.id);

  get interval(): number {
    const { page, name } = route();
    const seated = page === "table" && pupils().every(({ table }) => table?.id === name);
    return seated ? AT_A_TABLE_MS : WAITING_MS;
  }

  /** Stops the feed from leaving the page, until the returned function is called. */
  blockNavigation(): () => void {
    this.#navigationBlocks += 1;
    return () => (this.#navigationBlocks -= 1);
  }

  async poll(): Promise<void> {
    const [polled, number] = [pupils(), ++this.#lastSent];
    const answers = await Promise.allSettled(polled.map(({ token }) => getPupilStatus(token)));
    if (number < this.#lastReceived) return;
    this.#lastReceived = number;

    this.offline = false;
    for (const [at, answer] of answers.entries()) {
      if (answer.status === "fulfilled") {
        updatePupil(polled[at], answer.value);
        this.lesson = answer.value.lesson;
      } else if (refusalOf(answer.reason).code === "no_pupil") removePupil(polled[at]);
      else this.offline = true;
    }
    if (!pupils().length) this.lesson = null;

    this.checked = answers.flatMap((one) =>
      one.status === "fulfilled" && one.value.checked ? one.value.id : [],
    );
    const awaited = this.lesson?.check && pupils().some(({ id }) => !this.checked.includes(id));
    if (awaited && !this.offline && !this.#navigationBlocks) location.replace(links.lessonCheck);

    const id = this.tableId;
    if (!id || this.offline) return;
    const seats = pupils().flatMap(({ token, table }) =>
      table?.id === id ? { seat: table.seat, token } : [],
    );
    holdSeats(
      id,
      seats.sort((a, b) => a.seat - b.seat),
    );
    const shouldOpen = await this.#shouldOpen(id).catch(() => false);
    if (shouldOpen && id === this.tableId && !this.#navigationBlocks)
      location.replace(links.table(id));
  }

  async #shouldOpen(id: string): Promise<boolean> {
    const { page, name } = route();
    if (this.#navigationBlocks || (page === "table" && name === id)) return false;
    if (this.lesson?.status === "paused") return true;
    if (page === "rules" && route().fromTable === id) return false;
    if (page === "table" || (page === "replay" && name)) {
      // Whoever is still looking at the last game joins its rematch when they are ready.
      const shown = (await getTable(name).catch(() => null))?.table;
      if (shown?.rematch === id) return false;
      if (page === "table") return true;
    }
    return (await getTable(id)).table.status !== "over";
  }
}

export const lessonFeed = new LessonFeed();
