// The tables for a lesson: the server's, renewed as pupils come, until the teacher changes them.
import { untrack } from "svelte";
import { refusalOf } from "../../net/api";
import type { Refusal } from "../../net/protocol";
import { planSeats, type Board } from "../../net/teaching";
import { asTeacher } from "../teacher/session.svelte";
import type { Choices } from "./choices.svelte";
import { arrange, heads, partiesOf, planOf, unranked, type Party, type Seating } from "./seating";

const RETRY_MS = 2000;

export class Proposal {
  readonly parties: Party[];
  readonly seating: Seating;
  /** Whether the teacher has moved anyone. */
  changed = $state(false);
  refusal = $state.raw<Refusal | null>(null);
  #plan = $state.raw<string[][]>([]);
  readonly #choices: Choices;

  constructor(board: () => Board, choices: Choices) {
    this.#choices = choices;
    this.parties = $derived(partiesOf(board().pupils.filter(({ present }) => present)));
    this.seating = $derived(arrange(this.#plan, this.parties, choices.most));

    // A string, so that a board with no news in it shuffles nobody.
    const grounds = $derived(
      [choices.most, choices.seating, ...planOf(this.parties.map((party) => [party]))].join(";"),
    );
    $effect(() => {
      void grounds;
      if (!this.changed) return untrack(() => this.#renew(board().id));
    });
  }

  allows(tables: Party[][]): boolean {
    return tables.every((table) => heads(table) <= this.#choices.most);
  }

  change(tables: Party[][]): void {
    [this.#plan, this.changed, this.refusal] = [planOf(tables), true, null];
  }

  /** Asks until the server answers, or until the result is called. */
  #renew(classId: string): () => void {
    let wanted = true;
    const ask = async () => {
      try {
        const plan = wanted && (await asTeacher(planSeats, classId, this.#choices.setting));
        if (plan && wanted) [this.#plan, this.refusal] = [unranked(plan), null];
      } catch (error) {
        if (wanted) this.refusal = refusalOf(error);
        setTimeout(ask, RETRY_MS);
      }
    };
    void ask();
    return () => (wanted = false);
  }
}
