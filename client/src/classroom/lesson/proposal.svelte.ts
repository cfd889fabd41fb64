// The tables for a lesson: the server's, renewed as pupils come, until the teacher changes them.
import { untrack } from "svelte";
import { refusalOf } from "../../net/api";
import type { Refusal } from "../../net/protocol";
import { planSeats, type Board } from "../../net/teaching";
import { asTeacher } from "../teacher/session.svelte";
import type { Choices } from "./choices.svelte";
import { arrange, heads, partiesOf, planOf, type Party, type Seating } from "./seating";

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
      if (this.changed) return;
      let wanted = true;
      untrack(() => asTeacher(planSeats, board().id, choices.setting)).then(
        (plan) => wanted && ([this.#plan, this.refusal] = [plan, null]),
        (error) => wanted && (this.refusal = refusalOf(error)),
      );
      return () => (wanted = false);
    });
  }

  allows(tables: Party[][]): boolean {
    return tables.every((table) => heads(table) <= this.#choices.most);
  }

  change(tables: Party[][]): void {
    [this.#plan, this.changed] = [planOf(tables), true];
  }
}
