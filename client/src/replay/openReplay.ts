// Opens a saved game, and says why one will not open.
import type { GameManifest, GameModule } from "../games/contract";
import { findManifest, loadGame } from "../games/registry";
import { t } from "../i18n/i18n.svelte";
import { refusalOf } from "../net/errors";
import type { ReplayPage } from "../net/types";
import { SavedGame } from "../playback/savedGame";
import { refusalText } from "../ui/refusals";

const MAX_FILE_MB = 5;

export interface Replay extends Pick<ReplayPage, "seats" | "moves" | "crowned"> {
  savedGame: SavedGame;
  manifest: GameManifest;
  game: GameModule;
  /** The seat whose view it opens with. */
  seat: number;
}

/** A fault that is plain without asking the server. Its message is a text's id. */
class FileError extends Error {}

export async function openReplay(file: Blob, seat = 0): Promise<Replay> {
  if (file.size > MAX_FILE_MB * 1e6) throw new FileError("replay-too-large");
  // A file on disk stops being readable once it is moved or changed.
  const bytes = await file
    .arrayBuffer()
    .catch(() => Promise.reject(new FileError("replay-unreadable")));
  const savedGame = new SavedGame(new Blob([bytes], { type: "application/json" }));
  const { seats, moves, crowned, game: name } = await savedGame.page(seat, 0);
  const manifest = findManifest(name);
  if (!manifest) throw new FileError("refused-unknown_game");
  const game = await loadGame(manifest);
  return { savedGame, manifest, game, seats, moves, crowned, seat };
}

/** The texts for a file's faults. All have one code, and the message begins with the field. */
const CAUSES: [RegExp, string][] = [
  [/^record: this is not JSON/, "replay-not-json"],
  [/^record: /, "replay-foreign"],
  [/^record\.format: .*newer/, "replay-newer"],
  [/^record\.rules: this Polyana/, "replay-other-rules"],
  [/^record\.game: there is no/, "refused-unknown_game"],
];

export function replayErrorText(error: unknown): string {
  if (error instanceof FileError) return t(error.message, { most: MAX_FILE_MB });
  const refusal = refusalOf(error);
  if (refusal.code !== "bad_record") return refusalText(refusal);
  const move = refusal.message.match(/^record\.moves\[(\d+)\]/);
  if (move) return t("replay-bad-move", { move: Number(move[1]) + 1 });
  const cause = CAUSES.find(([pattern]) => pattern.test(refusal.message));
  return t(cause?.[1] ?? "replay-damaged", { cause: refusal.message });
}
