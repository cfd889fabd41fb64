// A table that is being set up.
import type { OptionChoice, Player } from "../../games/contract";
import { coverOf } from "../../games/registry";
import { t } from "../../i18n/i18n.svelte";
import { noteUse, profileOf, type KeptProfile } from "../../learning/profiles/device.svelte";
import type { SeatOrder, TableOrder } from "../../net/api";
import type { Deck } from "../../net/decks";
import type { GameInfo } from "../../net/protocol";
import { recall, remember } from "../../ui/memory";
import { nickname, playerAt } from "../players";
import { rememberLevel, usualLevel } from "./levels";
import { freeProfiles, Person, usualProfile } from "./person.svelte";

/** A person on this device, a person on another, or a bot. */
type Kind = "here" | "friend" | "bot";

interface Sitter {
  kind: Kind;
  /** Who it is, while the seat is played on this device. */
  person: Person;
}

/** What the link to the set-up page asks for. */
export interface Wish {
  profile: string | null;
  tables: number[];
}

export class Plan {
  readonly #game: GameInfo;
  readonly #choices: OptionChoice[];

  /** Whether the game has levels of help. */
  readonly tutored: boolean;

  options = $state<Record<string, OptionChoice["values"][number]>>({});
  sitters = $state<Sitter[]>([]);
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
  /** A deck of one's own, and the name of its file. */
  deck = $state.raw<{ file: string; data: Deck } | null>(null);
  #practise = $state.raw<number[]>([]);

  /** With no `wish`, nobody is asked who plays, and so a guest does. */
  constructor(game: GameInfo, choices: OptionChoice[], wish?: Wish) {
    this.#game = game;
    this.#choices = choices;
    this.tutored = Boolean(coverOf(game.name)?.tutor);
    this.level = $state(usualLevel(game.bots));
    for (const { name, values } of choices) this.options[name] = values[0];
    const profile = wish && (profileOf(wish.profile) ?? usualProfile(freeProfiles(() => false)));
    this.sitters.push({ kind: "here", person: new Person(recall("name", ""), profile) });
    this.add();
    this.#leanToward(wish?.tables ?? []);
    this.#fit();
  }

  /** The choices that make sense beside the others. */
  get offered(): OptionChoice[] {
    return this.#choices.filter(({ only }) => this.#has(only ?? {}));
  }

  get players(): Player[] {
    return this.sitters.map(({ kind, person }, seat) => {
      const { name, avatar } =
        kind === "here"
          ? (person.profile ?? { name: person.name.trim(), avatar: null })
          : { name: t("player-at", { seat: seat + 1 }), avatar: null };
      const bot = kind === "bot" ? this.level : null;
      return playerAt({ name, avatar, bot, online: true }, seat);
    });
  }

  /** The profiles that have a seat. */
  get profiles(): KeptProfile[] {
    return this.#people.flatMap(({ profile }) => profile ?? []);
  }

  /** The times tables that the chosen variant can lean toward. One's own deck leans nowhere. */
  get tables(): number[] {
    return this.deck ? [] : this.#variant.tables;
  }

  get practise(): number[] {
    return this.tables.filter((table) => this.#practise.includes(table));
  }

  set practise(tables: number[]) {
    this.#practise = tables;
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

  /** The profiles that have no other seat. */
  freeFor(seat: number): KeptProfile[] {
    const others = this.#people.filter((person) => person !== this.sitters[seat].person);
    return freeProfiles(({ id }) => others.some(({ profile }) => profile?.id === id));
  }

  /** A seat that leaves this device frees its profile for another. */
  seatAs(seat: number, kind: Kind): void {
    this.sitters[seat].kind = kind;
    if (seat > 0 && kind !== "here") this.sitters[seat].person.profile = undefined;
  }

  togglePractise(table: number): void {
    this.practise = this.tables.filter((one) => this.practise.includes(one) !== (one === table));
  }

  /** Whether this choice picks a variant of the game, and so comes before the rest. */
  picksVariant({ name }: OptionChoice): boolean {
    return this.#game.variants.some(({ options }) => name in options);
  }

  choose(name: string, value: OptionChoice["values"][number]): void {
    this.options[name] = value;
    this.#fit();
  }

  useDeck(file: string, data: Deck): void {
    this.deck = { file, data };
    for (const { name, values } of this.#choices) {
      const named = values.find((value) => value === data[name]);
      if (named !== undefined) this.choose(name, named);
    }
  }

  toggleTv(): void {
    this.tv = !this.tv;
    for (const [seat, { kind }] of this.sitters.entries()) {
      if (!this.kindsAt(seat).includes(kind)) this.seatAs(seat, this.tv ? "friend" : "here");
    }
  }

  add(): void {
    this.sitters.push({ kind: this.tv ? "friend" : "bot", person: new Person() });
  }

  remove(seat: number): void {
    this.sitters.splice(seat, 1);
    if (this.first === seat) this.first = 0;
    else if (this.first > seat) this.first -= 1;
  }

  /** Keeps what the next table will start from. */
  keep(): void {
    const { name, profile } = this.sitters[0].person;
    remember("name", name);
    noteUse(profile?.id ?? null);
    for (const person of this.#people) person.keep();
    remember("hints", this.hints);
    rememberLevel(this.level);
  }

  order(): TableOrder {
    const seatOrder = ({ kind, person }: Sitter, seat: number): SeatOrder =>
      ({ here: person.order(nickname(seat), this.tutored), bot: { bot: this.level }, friend: {} })[
        kind
      ];
    const chosen = this.offered
      .map(({ name }) => [name, this.options[name]])
      .filter(([, value]) => value !== null);
    return {
      game: this.#game.name,
      options: {
        ...Object.fromEntries(chosen),
        first: this.first,
        ...(this.practise.length > 0 && { practise: this.practise }),
      },
      deck: this.deck?.data,
      seats: this.sitters.map(seatOrder),
      hints: this.hints,
    };
  }

  get #variant(): GameInfo["variants"][number] {
    const { variants } = this.#game;
    return variants.find(({ options }) => this.#has(options)) ?? variants[0];
  }

  get #people(): Person[] {
    return this.sitters.flatMap(({ kind, person }) => (kind === "here" ? person : []));
  }

  /** Picks these tables, and a variant that has more of them if there is one. */
  #leanToward(wanted: number[]): void {
    this.practise = wanted;
    for (const { options, tables } of this.#game.variants) {
      const has = tables.filter((table) => wanted.includes(table));
      if (has.length > this.practise.length) Object.assign(this.options, options);
    }
  }

  #has(options: Record<string, unknown>): boolean {
    return Object.entries(options).every(([name, value]) => this.options[name] === value);
  }

  #fit(): void {
    while (this.sitters.length > this.#variant.max_players) this.remove(this.sitters.length - 1);
    while (this.sitters.length < this.#variant.min_players) this.add();
  }
}
