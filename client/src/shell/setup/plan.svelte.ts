// A table that is being set up.
import type { OptionChoice } from "../../games/contract";
import type { SeatOrder, TableOrder } from "../../net/api";
import type { GameInfo } from "../../net/protocol";

export type Sitter = "me" | "bot" | "friend";

const USUAL_BOT = "steady";

export class Plan {
  readonly #game: GameInfo;
  readonly #choices: OptionChoice[];

  options = $state<Record<string, OptionChoice["values"][number]>>({});
  sitters = $state<Sitter[]>(["me", "bot"]);
  /** The seat that starts. */
  first = $state(0);

  constructor(game: GameInfo, choices: OptionChoice[]) {
    this.#game = game;
    this.#choices = choices;
    for (const { name, values } of choices) this.options[name] = values[0];
    this.#fit();
  }

  /** The choices that make sense beside the others. */
  get offered(): OptionChoice[] {
    return this.#choices.filter(({ only }) => this.#has(only ?? {}));
  }

  get canAdd(): boolean {
    return this.sitters.length < this.#variant.max_players;
  }

  get canRemove(): boolean {
    return this.sitters.length > this.#variant.min_players;
  }

  /** Whether this choice picks a variant of the game, and so comes before the rest. */
  picksVariant({ name }: OptionChoice): boolean {
    return this.#game.variants.some(({ options }) => name in options);
  }

  choose(name: string, value: OptionChoice["values"][number]): void {
    this.options[name] = value;
    this.#fit();
  }

  seat(seat: number, sitter: Sitter): void {
    this.sitters[seat] = sitter;
  }

  startWith(seat: number): void {
    this.first = seat;
  }

  add(): void {
    this.sitters.push("bot");
  }

  remove(seat: number): void {
    this.sitters.splice(seat, 1);
    if (this.first === seat) this.first = 0;
    else if (this.first > seat) this.first -= 1;
  }

  order(name: string): TableOrder {
    const { bots } = this.#game;
    const bot = bots.includes(USUAL_BOT) ? USUAL_BOT : bots[0];
    const seats: Record<Sitter, SeatOrder> = { me: { name }, bot: { bot }, friend: {} };
    const chosen = this.offered
      .map(({ name }) => [name, this.options[name]])
      .filter(([, value]) => value !== null);
    return {
      game: this.#game.name,
      options: { ...Object.fromEntries(chosen), first: this.first },
      seats: this.sitters.map((sitter) => seats[sitter]),
    };
  }

  get #variant(): GameInfo["variants"][number] {
    const { variants } = this.#game;
    return variants.find(({ options }) => this.#has(options)) ?? variants[0];
  }

  #has(options: Record<string, unknown>): boolean {
    return Object.entries(options).every(([name, value]) => this.options[name] === value);
  }

  #fit(): void {
    while (this.sitters.length > this.#variant.max_players) this.remove(this.sitters.length - 1);
    while (this.sitters.length < this.#variant.min_players) this.add();
  }
}
