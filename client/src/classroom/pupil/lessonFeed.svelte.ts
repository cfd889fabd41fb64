// Follows the lesson of the device's pupils, stores their seats, and opens their table or check.
import type { Stop } from "../../browser/effects";
import { links, route } from "../../browser/route.svelte";
import { holdSeats } from "../../device/seats";
import { getTable } from "../../net/api";
import { ClassSocket } from "../../net/classSocket";
import type { LessonInfo, PupilsFrame, PupilStatus } from "../../net/types";
import { pupils, removePupil, updatePupil, type Pupil } from "./pupils.svelte";

class LessonFeed {
  lesson = $state.raw<LessonInfo | null>(null);
  offline = $state(false);
  /** The ids of the device's pupils who have finished the lesson's placement or check. */
  checked = $state.raw<string[]>([]);

  #socket: ClassSocket<PupilsFrame> | undefined;
  /** How many pages have asked not to be left just now. */
  #navigationBlocks = 0;

  /** The table of the device's pupils. The server seats them together, though not at once. */
  readonly tableId = $derived(pupils().find(({ table }) => table)?.table?.id);

  /** Follows the pupils who are signed in now, until the returned function is called. */
  connect(): Stop {
    const followed = pupils();
    const tokens = followed.map(({ token }) => token);
    const socket = new ClassSocket<PupilsFrame>("api/pupil/socket", tokens, {
      receive: (frame) => this.#receive(followed, frame.pupils),
      failed: ({ code }) =>
        code === "no_pupil" ? this.#receive(followed, []) : (this.offline = true),
    });
    this.#socket = socket;
    return () => {
      socket.close();
      if (!pupils().length) [this.lesson, this.offline] = [null, false];
    };
  }

  /** Waits for any change that the server has not yet sent. */
  async refresh(): Promise<void> {
    await this.#socket?.refresh();
    await this.openLesson();
  }

  /** Stops the feed from leaving the page, until the returned function is called. */
  blockNavigation(): Stop {
    this.#navigationBlocks += 1;
    return () => {
      this.#navigationBlocks -= 1;
      setTimeout(() => void this.openLesson()); // by then the next page may have blocked it
    };
  }

  /** Goes to the pupils' table or check, if that is where they should be. */
  async openLesson(): Promise<void> {
    if (this.offline || !this.lesson) return;
    const awaited = this.lesson.check && pupils().some(({ id }) => !this.checked.includes(id));
    if (awaited && !this.#navigationBlocks) location.replace(links.lessonCheck);

    const id = this.tableId;
    if (!id) return;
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

  #receive(followed: Pupil[], statuses: (PupilStatus | null)[]): void {
    for (const [at, pupil] of followed.entries()) {
      const status = statuses[at];
      if (status) updatePupil(pupil, status);
      else removePupil(pupil);
    }
    this.offline = false;
    this.lesson = statuses.find(Boolean)?.lesson ?? null;
    this.checked = statuses.flatMap((status) => (status?.checked ? status.id : []));
    void this.openLesson();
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
