// Fetches a seating plan whenever pupils come or go, until the teacher changes it by hand.
import { untrack } from "svelte";
import { planSeats } from "../../net/classroomApi";
import { refusalOf } from "../../net/errors";
import type { ClassBoard, LessonSetup, Refusal, SeatingPlan } from "../../net/types";
import { asTeacher } from "../teacher/session.svelte";
import type { LessonSettings } from "./lessonSettings.svelte";
import {
  countPupils,
  fitPlan,
  partiesOf,
  sortPlanById,
  toPlan,
  type Party,
  type Seating,
} from "./seating";

const RETRY_MS = 2000;

const keyOf = (setting: LessonSetup, ids: string[]) => JSON.stringify([setting, [...ids].sort()]);

export class SeatingProposal {
  readonly parties: Party[];
  readonly seating: Seating;
  /** Whether the teacher has moved anyone. */
  changed = $state(false);
  refusal = $state.raw<Refusal | null>(null);
  #plan = $state.raw<string[][]>([]);
  /** The times tables that the server would give some pupils in some setting, by `keyOf`. */
  #timesTables = $state.raw<Record<string, number[] | null>>({});
  readonly #settings: LessonSettings;

  constructor(board: () => ClassBoard, settings: LessonSettings) {
    this.#settings = settings;
    this.parties = $derived(partiesOf(board().pupils.filter(({ present }) => present)));
    this.seating = $derived(fitPlan(this.#plan, this.parties, settings.maxPlayers));

    // A string, so that a board with no news in it shuffles nobody.
    const planInputs = $derived(
      JSON.stringify([
        [settings.maxPlayers, settings.seating, settings.leavesTables],
        toPlan(this.parties.map((party) => [party])),
      ]),
    );
    $effect(() => {
      void planInputs;
      if (!this.changed) return untrack(() => this.#fetchPlan(board().id));
    });

    const unknown = $derived(
      JSON.stringify(
        this.seating.tables
          .filter((table) => this.timesTables(table) === undefined)
          .map((table) => this.#keyOf(table)),
      ),
    );
    $effect(() => {
      if (unknown !== "[]") untrack(() => void this.#fetchTimesTables(board().id));
    });
  }

  get hasOwnTables(): boolean {
    return this.seating.tables.some((table) => this.timesTables(table));
  }

  /** Gives a table's own times tables: null if it has the lesson's, undefined if not yet known. */
  timesTables(table: Party[]): number[] | null | undefined {
    return this.#settings.leavesTables ? this.#timesTables[this.#keyOf(table)] : null;
  }

  allows(tables: Party[][]): boolean {
    return tables.every((table) => countPupils(table) <= this.#settings.maxPlayers);
  }

  change(tables: Party[][]): void {
    [this.#plan, this.changed, this.refusal] = [toPlan(tables), true, null];
  }

  #keyOf(table: Party[]): string {
    return keyOf(this.#settings.setting, toPlan([table])[0]);
  }

  /** Asks about the tables as they are now. After a failure, none are shown. */
  async #fetchTimesTables(classId: string): Promise<void> {
    await this.#ask(classId, toPlan(this.seating.tables)).catch(() => {});
  }

  async #ask(classId: string, tables?: string[][]): Promise<SeatingPlan> {
    const { setting } = this.#settings;
    const plan = await asTeacher(planSeats, classId, { ...setting, tables });
    const news = plan.tables.map((ids, at) => [keyOf(setting, ids), plan.times_tables[at]]);
    this.#timesTables = { ...this.#timesTables, ...Object.fromEntries(news) };
    return plan;
  }

  /** Fetches a plan, and retries until it comes or the returned function is called. */
  #fetchPlan(classId: string): () => void {
    let wanted = true;
    const ask = async () => {
      try {
        const plan = wanted && (await this.#ask(classId));
        if (plan && wanted) [this.#plan, this.refusal] = [sortPlanById(plan.tables), null];
      } catch (error) {
        if (wanted) this.refusal = refusalOf(error);
        setTimeout(ask, RETRY_MS);
      }
    };
    void ask();
    return () => (wanted = false);
  }
}
