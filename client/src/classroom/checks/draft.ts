// Keeps the answers of the turn under way through a reload, in case the server lacks the last ones.
// They name no pupil, and are in sessionStorage, which goes with the tab.
import type { CheckAnswer } from "../../net/types";

const [KEY, VERSION] = ["polyana.class-check", 1];

export interface Draft {
  /** The sheet's. */
  id: string;
  answers: CheckAnswer[];
  /** What stands in the box of a question that has been shown; null between questions. */
  typed: string | null;
}

/** Where storage is full or switched off, a reload has only what the server has. */
function ifPossible<Result>(action: () => Result): Result | null {
  try {
    return action();
  } catch {
    return null;
  }
}

export function readDraft(id: string): Draft | null {
  const draft = ifPossible(() => JSON.parse(sessionStorage.getItem(KEY) ?? "null"));
  return draft?.version === VERSION && draft.id === id ? draft : null;
}

export const keepDraft = (draft: Draft): void =>
  void ifPossible(() =>
    sessionStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...draft })),
  );

export const dropDraft = (): void => void ifPossible(() => sessionStorage.removeItem(KEY));
