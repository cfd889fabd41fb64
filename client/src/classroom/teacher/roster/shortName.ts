// Keeps a short name in step with its full name, so that a note deleted from one leaves both.
import type { ListedPupil } from "../../../net/types";

const wordsOf = (name: string) => name.split(/[\s,]+/).filter(Boolean);
const indexIn = (words: string[], word: string) =>
  words.findIndex((one) => one.toLowerCase() === word.toLowerCase());

/** Gives the short name of a pupil whose full name was changed from `read` to `fullName`. */
export function shortNameAfter(read: ListedPupil, fullName: string): string {
  const [before, after] = [wordsOf(read.full_name), wordsOf(fullName)];
  const follow = (word: string): string[] => {
    const at = indexIn(before, word);
    if (at < 0 || indexIn(after, word) >= 0) return [word];
    return before.length === after.length ? [after[at]] : [];
  };
  const initial = / (\p{L})\.$/u.exec(read.name);
  const kept = wordsOf(read.name.slice(0, initial?.index)).flatMap(follow);
  const given = kept.length ? kept : after.slice(0, 1);
  const others = after.filter((word) => indexIn(given, word) < 0);
  const initials = others.map((word) => [...word][0].toUpperCase());
  const letter = initial && (initials.includes(initial[1]) ? initial[1] : initials.at(-1));
  return given.join(" ") + (letter ? ` ${letter}.` : "");
}
