import { call } from "./api";

/** A deck file's data. Besides its cards, it may have options that pick a variant. */
export type Deck = Record<string, unknown>;

export const readDeck = (game: string, file: File): Promise<Deck> =>
  call(`api/decks?${new URLSearchParams({ game, name: file.name })}`, file);
