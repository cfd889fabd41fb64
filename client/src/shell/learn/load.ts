import type { GameCover, GameModule, GameTeaching } from "../../games/contract";
import { addTexts } from "../../i18n/i18n.svelte";

addTexts(import.meta.glob("./texts/*.ftl", { query: "?raw", import: "default", eager: true }));

interface Course {
  game: GameModule;
  teaching: GameTeaching;
}

export async function loadCourse(cover: GameCover): Promise<Course> {
  const [game, teaching] = await Promise.all([cover.load(), cover.learn()]);
  addTexts(game.texts);
  addTexts(teaching.texts);
  return { game, teaching };
}
