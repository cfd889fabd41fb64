// The coach's words: a move, and why it is a good one.
import { t } from "../../i18n/i18n.svelte";
import type { Reason } from "../../net/protocol";
import { cardName } from "./cards";
import type { Card, SafariMove, SafariView } from "./types";

export function nameMove(move: SafariMove, view: SafariView): string {
  const named = (id: string, card?: Card | null) =>
    t(`safari-move-${id}`, card ? { card: cardName(card, "object") } : {});

  switch (move.type) {
    case "draw":
      return named(`draw-${move.pile}`, view.discard[0]);
    case "discard":
      return named("discard", view.held);
    case "swap": {
      // A replay's view has every card, so it cannot tell what the player knew.
      const { zoo, up, peeked_by } = view.seats[view.turn];
      const known = up[move.slot] || peeked_by[move.slot].includes(view.turn);
      return known ? named("swap", zoo[move.slot]) : named("swap-unknown");
    }
    default:
      return named(move.type);
  }
}

export const justify = ({ code, saves }: Reason): string =>
  t(`safari-reason-${code}`, { saves: Number(saves) });
