import type { GameCover, GameTutoring } from "../../games/contract";
import { addTexts } from "../../i18n/i18n.svelte";

/** Fetches how a game puts its questions. The game must have a `tutor`. */
export async function loadTutoring(cover: GameCover): Promise<GameTutoring> {
  const tutoring = await cover.tutor!();
  addTexts(tutoring.texts);
  return tutoring;
}
