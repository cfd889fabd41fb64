// The state of the set-up form: who sits where, to play what.
import { readStored, writeStored } from "../browser/storage";
import {
  setLastProfileId,
  profileOf,
  sendUnsent,
  updateProfile,
  type StoredProfile,
} from "../device/profiles.svelte";
import { loadProgress, rememberedProgress } from "../device/progress";
import { holdCreated, setHandsOpen } from "../device/seats";
import { changeSettings, settingsOf } from "../device/settings";
import type { OptionChoice, Player } from "../games/contract";
import { findManifest } from "../games/registry";
import { t } from "../i18n/i18n.svelte";
import { createTable } from "../net/api";
import { hasServer, isSite } from "../net/host";
import type { GameInfo, NewSeat, NewTable } from "../net/types";
import { awaitWorker } from "../net/worker";
import { defaultName, playerAt } from "../ui/players";
import { defaultLevel, offeredLevels, saveLevel } from "./botLevels";
import { GameSettings } from "./gameSettings.svelte";
import { freeProfiles, LocalPlayer, defaultProfile } from "./localPlayer.svelte";
import {
  lastGames,
  storeLastGame,
  type LastGame,
  type SeatKind,
  type SetupDraft,
} from "./storedSetup";

interface Seat {
  kind: SeatKind;
  /** Who it is, while the seat is played on this device. */
  person: LocalPlayer;
}

/** What the link to the set-up page asks for. */
export interface Preset {
  profile: string | null;
  tables: number[];
}

export class TableSetup {
  readonly settings: GameSettings;
  /** The levels of bots that the game offers. */
  readonly levels: string[];
  /** Whether the game has levels of help. */
  readonly tutored: boolean;

  seats = $state<Seat[]>([]);
  /** The seat that starts. */
  first = $state(0);
  /** How well the bots play. */
  level = $state("");
  /** Whether those who share this device see each other's cards. */
  openHands = $state(false);
  /** Whether this device only shows the table, and holds no seat. */
  tv = $state(false);
  /** Whether players may ask the owl for a move. */
  hints = $state(readStored("hints", true));
  /** What the form came up with. Only a change from it is someone's own choice. */
  #offered!: LastGame;
  /** The seats that a smaller variant has no room for. They come back with a larger one. */
  #spareSeats: Seat[] = [];

  constructor(
    private readonly game: GameInfo,
    choices: OptionChoice[],
    preset: Preset,
  ) {
    this.settings = new GameSettings(game, choices, () => this.#fitSeatCount());
    this.levels = offeredLevels(game);
    this.tutored = Boolean(findManifest(game.name)?.tutor);
    const profile = profileOf(preset.profile) ?? defaultProfile(freeProfiles(() => false));
    this.seats.push({ kind: "here", person: new LocalPlayer(readStored("name", ""), profile) });
    this.add();
    this.#offerLastGame();
    this.#followChild();
    if (preset.tables.length) {
      this.settings.useDeck(undefined);
      this.settings.pickTables(preset.tables);
    }
  }

  toDraft(): SetupDraft {
    const { first, openHands, tv, hints } = this;
    const seats = [...this.seats, ...this.#spareSeats].map(({ kind, person }) => ({
      kind,
      person: person.toDraft(),
    }));
    return { ...this.#choices, seats, first, openHands, tv, hints };
  }

  restore(draft: SetupDraft): void {
    this.seats = draft.seats.map(({ kind, person }) => ({
      kind,
      person: LocalPlayer.fromDraft(person),
    }));
    this.#spareSeats = [];
    this.settings.restore(draft);
    this.level = defaultLevel(this.game, draft.level);
    ({ first: this.first, openHands: this.openHands, tv: this.tv, hints: this.hints } = draft);
    this.#fitSeatCount();
    this.#followChild();
  }

  get players(): Player[] {
    return this.seats.map(({ kind, person }, seat) => {
      const { name, avatar } =
        kind === "here"
          ? (person.profile ?? { name: person.name.trim(), avatar: null })
          : { name: t("player-at", { seat: seat + 1 }), avatar: null };
      const bot = kind === "bot" ? this.level : null;
      return playerAt({ name, avatar, bot }, seat);
    });
  }

  /** The profiles that have a seat. */
  get profiles(): StoredProfile[] {
    return this.#people.flatMap(({ profile }) => profile ?? []);
  }

  get canAdd(): boolean {
    return this.seats.length < this.settings.variant.max_players;
  }

  get canRemove(): boolean {
    return this.seats.length > this.settings.variant.min_players;
  }

  count(kind: SeatKind): number {
    return this.seats.filter((draft) => draft.kind === kind).length;
  }

  /** Lists what a seat may be. The first is always a person's, so that bots never play alone. */
  kindsAt(seat: number): SeatKind[] {
    if (seat === 0) return [this.tv ? "friend" : "here"];
    if (this.tv) return ["bot", "friend"];
    return hasServer() ? ["bot", "here", "friend"] : ["bot", "here"];
  }

  /** Lists the profiles that have no other seat. */
  freeFor(seat: number): StoredProfile[] {
    const others = this.#people.filter((person) => person !== this.seats[seat].person);
    return freeProfiles(({ id }) => others.some(({ profile }) => profile?.id === id));
  }

  /** Changes who plays a seat. One that leaves this device frees its profile for another. */
  setKind(seat: number, kind: SeatKind): void {
    this.seats[seat].kind = kind;
    if (seat > 0 && kind !== "here") this.seats[seat].person.profile = undefined;
  }

  toggleTv(): void {
    this.tv = !this.tv;
    this.#spareSeats = [];
    for (const [seat, { kind }] of this.seats.entries()) {
      if (!this.kindsAt(seat).includes(kind)) this.setKind(seat, this.tv ? "friend" : "here");
    }
    this.#followChild();
  }

  add(): void {
    this.seats.push({ kind: this.tv ? "friend" : "bot", person: new LocalPlayer() });
  }

  remove(seat: number): void {
    this.seats.splice(seat, 1);
    this.#spareSeats = [];
    if (this.first === seat) this.first = 0;
    else if (this.first > seat) this.first -= 1;
  }

  /** Seats a profile or a guest. The first seat brings its last game, unless another was chosen. */
  seatProfile(seat: number, profile: StoredProfile | undefined): void {
    this.seats[seat].person.profile = profile;
    for (const { person } of this.#spareSeats)
      if (profile && person.profile?.id === profile.id) person.profile = undefined;
    if (seat > 0) return;
    const isUntouched = JSON.stringify(this.#choices) === JSON.stringify(this.#offered);
    if (isUntouched && this.seats.length <= 2) this.#offerLastGame();
    this.#followChild();
  }

  /** Asks the host what the first seat's child is learning. The form does not wait for it. */
  async refreshChildsTables(): Promise<void> {
    const child = this.#child;
    if (!child || child.lost || !this.settings.limitsTables) return;
    await loadProgress(child).catch(() => {});
    this.#followChild();
  }

  /** Creates the table, holds its seats, and gives its id. */
  async createTable(): Promise<string> {
    this.#savePreferences();
    const sent = Promise.all(this.profiles.map(sendUnsent));
    await (isSite ? awaitWorker(sent) : sent);
    const table = await createTable(this.#toRequest());
    if (holdCreated(table).length > 1) setHandsOpen(table.id, this.openHands);
    return table.id;
  }

  get #child(): StoredProfile | undefined {
    return this.tv ? undefined : this.seats[0].person.profile;
  }

  get #choices(): LastGame {
    return { ...this.settings.toChoices(), level: this.level };
  }

  #followChild(): void {
    const child = this.#child;
    this.settings.childsTables = (child && rememberedProgress(child.id)?.current_tables) ?? [];
  }

  #offerLastGame(): void {
    const child = this.#child;
    const last: LastGame | undefined = lastGames(child?.id).games[this.game.name];
    const { variant } = settingsOf(child); // it goes with the child from device to device
    this.settings.restore({ ...last, options: { ...last?.options, ...(variant && { variant }) } });
    this.level = defaultLevel(this.game, last?.level);
    this.#offered = this.#choices;
    this.#fitSeatCount();
  }

  /** Stores what the next table will start from. */
  #savePreferences(): void {
    const { name, profile, help } = this.seats[0].person;
    writeStored("name", name);
    setLastProfileId(profile?.id ?? null);
    for (const person of this.#people) person.savePreferences();
    for (const seated of this.profiles) updateProfile(seated, { game: this.settings.game });
    // With a brother or a sister at the table, the variant is not one child's own.
    const variant = this.settings.variantName;
    if (this.profiles.length === 1 && variant && variant !== this.#offered.options.variant)
      changeSettings(this.profiles[0], { variant });
    writeStored("hints", this.hints);
    if (this.level !== this.#offered.level) saveLevel(this.level);
    // A child's tables are not kept, so that they move on with the child.
    const child = this.#child;
    const choices = { ...this.#choices, ...(child && { tables: null }) };
    storeLastGame(child?.id, this.game.name, choices, profile ? undefined : help);
  }

  #toRequest(): NewTable {
    const seatRequest = ({ kind, person }: Seat, seat: number): NewSeat =>
      ({
        here: person.toRequest(defaultName(seat), this.tutored),
        bot: { bot: this.level },
        friend: {},
      })[kind];
    return {
      game: this.settings.game,
      options: { ...this.settings.toRequest(), first: this.first },
      deck: this.settings.deck?.data,
      seats: this.seats.map(seatRequest),
      hints: this.hints,
    };
  }

  get #people(): LocalPlayer[] {
    return this.seats.flatMap(({ kind, person }) => (kind === "here" ? person : []));
  }

  #fitSeatCount(): void {
    const most = this.settings.variant.max_players;
    const all = [...this.seats, ...this.#spareSeats];
    [this.seats, this.#spareSeats] = [all.slice(0, most), all.slice(most)];
    if (this.first >= this.seats.length) this.first = 0;
    while (this.seats.length < this.settings.variant.min_players) this.add();
  }
}
