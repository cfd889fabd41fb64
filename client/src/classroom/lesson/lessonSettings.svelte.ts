// Holds what a class will play, and how. It starts from the class's last settings.
import { readStored, writeStored } from "../../browser/storage";
import { addDeckFile, type DeckData } from "../../decks/ownDecks";
import type { GameManifest } from "../../games/contract";
import { manifests } from "../../games/registry";
import type { GameInfo, HelpLevel, LessonSetup } from "../../net/types";
import { GameSettings, type GameChoices } from "../../setup/gameSettings.svelte";

interface StoredSettings extends Pick<LessonSetup, "game" | "seating"> {
  choices: GameChoices;
  help: HelpLevel;
  minutes: number;
  usualForAll: boolean;
}

/** What the first release stored in place of `choices`. */
interface FirstChoices {
  options: GameChoices["options"];
  practise: number[];
  deck: { file: string; data: DeckData } | null;
}

interface Game {
  manifest: GameManifest;
  settings: GameSettings;
}

export class LessonSettings {
  readonly games: Game[];
  readonly #key: string;

  game: Game;
  help: HelpLevel;
  minutes: number;
  seating: LessonSetup["seating"];
  /** Whether every table gets the usual times tables, whatever would suit its pupils. */
  usualForAll: boolean;

  constructor(classId: string, served: GameInfo[]) {
    this.#key = `lesson.${classId}`;
    this.games = manifests.flatMap((manifest) => {
      const info = served.find(({ name }) => name === manifest.name);
      return info ? { manifest, settings: new GameSettings(info, manifest.options) } : [];
    });
    const stored = readStored<Partial<StoredSettings & FirstChoices>>(this.#key, {});
    const last = this.games.find(({ manifest }) => manifest.name === stored.game);
    last?.settings.restore(stored.choices ?? fromFirstRelease(last.manifest.name, stored));
    this.game = $state.raw(last ?? this.games[0]);
    this.help = $state(stored.help ?? "ask");
    this.minutes = $state(stored.minutes ?? 15);
    this.seating = $state(stored.seating ?? "level");
    this.usualForAll = $state(stored.usualForAll ?? false);
  }

  get setting(): LessonSetup {
    const { settings } = this.game;
    const usual = this.hasUsualTables && this.usualForAll ? { tables: settings.tables } : {};
    const options = { ...settings.toRequest(), ...usual };
    return { game: settings.game, options, seating: this.seating };
  }

  /** Whether the server may give each table its own times tables, as the teacher has picked none. */
  get leavesTables(): boolean {
    return this.hasUsualTables && !this.usualForAll;
  }

  /** Whether the game's deck is made of times tables, and the row of numbers is as it began. */
  get hasUsualTables(): boolean {
    const { settings } = this.game;
    return settings.limitsTables && !settings.deck && settings.hasUsualTables;
  }

  /** The most players that the chosen variant seats at one table. */
  get maxPlayers(): number {
    return this.game.settings.variant.max_players;
  }

  save(): void {
    const { help, minutes, seating, usualForAll } = this;
    const { settings } = this.game;
    const choices = settings.toChoices();
    const { game } = settings;
    const stored: StoredSettings = { game, choices, help, minutes, seating, usualForAll };
    writeStored(this.#key, stored);
  }
}

function fromFirstRelease(game: string, stored: Partial<FirstChoices>): Partial<GameChoices> {
  const { options, practise, deck } = stored;
  return { options, tables: practise, deck: deck && addDeckFile(game, deck.file, deck.data).id };
}
