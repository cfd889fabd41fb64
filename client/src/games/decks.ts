import type { View } from "../net/protocol";

/** Those of `cards` that the table's deck has. A view lists only a deck that is not the usual. */
export const inDeck = <C extends string>(cards: C[], view?: View): C[] =>
  cards.filter((card) => !view?.decks || view.decks.cards[card]);
