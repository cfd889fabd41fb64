import { fetchFile, sendFile } from "./api";

/** A deck file's data. Besides its cards, it may have options that pick a variant. */
export type Deck = Record<string, unknown>;

/** A deck of one's own, and the name of its file. */
export interface DeckFile {
  file: string;
  data: Deck;
}

export const readDeck = (game: string, file: File): Promise<Deck> =>
  sendFile(`api/decks?${new URLSearchParams({ game, name: file.name })}`, file);

/** The game's rules and cards as a PDF: those of `deck`, or the usual ones. */
export const printGame = (game: string, choices: Record<string, string>, deck?: Deck) =>
  fetchFile(`api/games/${game}/print?${new URLSearchParams(choices)}`, deck && { deck });
