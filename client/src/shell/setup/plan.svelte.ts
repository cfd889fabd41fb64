// A table that is being set up.
import type { OptionChoice, Player } from "../../games/contract";
import { t } from "../../i18n/i18n.svelte";
import type { SeatOrder, TableOrder } from "../../net/api";
import type { GameInfo } from "../../net/protocol";
import { recall, remember } from "../../ui/memory";
import { nickname, playerAt } from "../players";
import { rememberLevel, usualLevel } from "./levels";

/** A person on this device, a person on another, or a bot. */
export type Kind = "here" | "friend" | "bot";

export interface Sitter {
  kind: Kind;
  /** Of a person on this device. It may stay empty. */
  name: string;
}

export class Plan {
  readonly #game: GameInfo;
  readonly #choices: OptionChoice[];

  options = $state<Record<string, OptionChoice["values"][number]>>({});
  sitters = $state<Sitter[]>([
    { kind: "here", name: recall("name", "") },
    { kind: "bot", name: "" },
  ]);
  /** The seat that starts. */
  first = $state(0);
  /** How well the bots play. */
  level: string;
  /** Whether those who share this device see each other's cards. */
  openHands = $state(false);
  /** Whether this device only shows the table, and holds no seat. */
  tv = $state(false);
  /** Whether players may ask the owl for a move. */
  hints = $state(recall("hints", true));

  constructor(game: GameInfo, choices: OptionChoice[]) {
    this.#game = game;
    this.#choices = choices;
    this.level = $state(usualLevel(game.bots));
    for (const { name, values } of choices) this.options[name] = values[0];
    this.#fit();
  }

  /** The choices that make sense beside the others. */
  get offered(): OptionChoice[] {
    return this.#choices.filter(({ only }) => this.#has(only ?? {}));
  }

  get players(): Player[] {
    return this.sitters.map(({ kind }, seat) => {
      const name = kind === "here" ? this.#nameAt(seat) : t("player-at", { seat: seat + 1 });
      const bot = kind === "bot" ? this.level : null;
      return playerAt({ name, bot, online: true }, seat);
    });
  }

  get levels(): string[] {
    return this.#game.bots;
  }

  get canAdd(): boolean {
    return this.sitters.length < this.#variant.max_players;
  }

  get canRemove(): boolean {
    return this.sitters.length > this.#variant.min_players;
  }

  count(kind: Kind): number {
    return this.sitters.filter((sitter) => sitter.kind === kind).length;
  }

  /** What a seat may be. The first is always a person's, so that bots never play alone. */
  kindsAt(seat: number): Kind[] {
    if (seat === 0) return [this.tv ? "friend" : "here"];
    return this.tv ? ["bot", "friend"] : ["bot", "here", "friend"];
  }

  /** Whether this choice picks a variant of the game, and so comes before the rest. */
  picksVariant({ name }: OptionChoice): boolean {
    return this.#game.variants.some(({ options }) => name in options);
  }

  choose(name: string, value: OptionChoice["values"][number]): void {
    this.options[name] = value;
    this.#fit();
  }

  toggleTv(): void {
    this.tv = !this.tv;
    for (const [seat, sitter] of this.sitters.entries()) {
      if (!this.kindsAt(seat).includes(sitter.kind)) sitter.kind = this.tv ? "friend" : "here";
    }
  }

  add(): void {
    this.sitters.push({ kind: this.tv ? "friend" : "bot", name: "" });
  }

  remove(seat: number): void {
    this.sitters.splice(seat, 1);
    if (this.first === seat) this.first = 0;
    else if (this.first > seat) this.first -= 1;
  }

  /** Keeps what the next table will start from. */
  keep(): void {
    remember("name", this.sitters[0].name);
    remember("hints", this.hints);
    rememberLevel(this.level);
  }

  order(): TableOrder {
    const seatOrder = ({ kind }: Sitter, seat: number): SeatOrder =>
      ({ here: { name: this.#nameAt(seat) }, bot: { bot: this.level }, friend: {} })[kind];
    const chosen = this.offered
      .map(({ name }) => [name, this.options[name]])
      .filter(([, value]) => value !== null);
    return {
      game: this.#game.name,
      options: { ...Object.fromEntries(chosen), first: this.first },
      seats: this.sitters.map(seatOrder),
      hints: this.hints,
    };
  }

  get #variant(): GameInfo["variants"][number] {
    const { variants } = this.#game;
    return variants.find(({ options }) => this.#has(options)) ?? variants[0];
  }

  #nameAt(seat: number): string {
    return this.sitters[seat].name.trim() || nickname(seat);
  }

  #has(options: Record<string, unknown>): boolean {
    return Object.entries(options).every(([name, value]) => this.options[name] === value);
  }

  #fit(): void {
    while (this.sitters.length > this.#variant.max_players) this.remove(this.sitters.length - 1);
    while (this.sitters.length < this.#variant.min_players) this.add();
  }
}
