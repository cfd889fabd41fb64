// What the class will play, and how. It starts as it was for this class last time.
import type { GameCover } from "../../games/contract";
import { covers } from "../../games/registry";
import type { GameInfo, HelpLevel } from "../../net/protocol";
import type { Setting } from "../../net/teaching";
import { Recipe } from "../../shell/setup/recipe.svelte";
import { recall, remember } from "../../ui/memory";

interface Kept extends Pick<Setting, "game" | "seating"> {
  options: Recipe["options"];
  practise: number[];
  deck: Recipe["deck"];
  help: HelpLevel;
  minutes: number;
}

interface Game {
  cover: GameCover;
  recipe: Recipe;
}

export class Choices {
  readonly games: Game[];
  readonly #key: string;

  game: Game;
  help: HelpLevel;
  minutes: number;
  seating: Setting["seating"];

  constructor(classId: string, served: GameInfo[]) {
    this.#key = `lesson.${classId}`;
    this.games = covers.flatMap((cover) => {
      const info = served.find(({ name }) => name === cover.name);
      return info ? { cover, recipe: new Recipe(info, cover.options) } : [];
    });
    const kept = recall<Partial<Kept>>(this.#key, {});
    const last = this.games.find(({ cover }) => cover.name === kept.game);
    if (last) restore(last, kept);
    this.game = $state.raw(last ?? this.games[0]);
    this.help = $state(kept.help ?? "ask");
    this.minutes = $state(kept.minutes ?? 15);
    this.seating = $state(kept.seating ?? "level");
  }

  get setting(): Setting {
    const { recipe } = this.game;
    return { game: recipe.game, options: recipe.order(), seating: this.seating };
  }

  /** How many the chosen variant seats at one table. */
  get most(): number {
    return this.game.recipe.variant.max_players;
  }

  keep(): void {
    const { help, minutes, seating } = this;
    const { game, options, practise, deck } = this.game.recipe;
    const kept: Kept = { game, options, practise, deck, help, minutes, seating };
    remember(this.#key, kept);
  }
}

/** An option that the game no longer offers keeps its default. */
function restore({ cover, recipe }: Game, kept: Partial<Kept>): void {
  const { options = {}, practise = [], deck = null } = kept;
  for (const { name, values } of cover.options) {
    if (values.includes(options[name])) recipe.choose(name, options[name]);
  }
  recipe.practise = practise;
  recipe.deck = deck;
}
