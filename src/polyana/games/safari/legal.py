"""The moves that the rules allow in each phase."""

from collections.abc import Sequence

from polyana.core.moves import Move
from polyana.games.safari.moves import Discard, Draw, Peek, Reveal, Swap
from polyana.games.safari.state import SLOTS, State

FROM_DECK, FROM_DISCARD, DISCARD = Draw("deck"), Draw("discard"), Discard()
DRAWS = (FROM_DECK, FROM_DISCARD)
REVEALS = tuple(Reveal(slot) for slot in SLOTS)
SWAPS = tuple(Swap(slot) for slot in SLOTS)
PEEKS = tuple(Peek(slot) for slot in SLOTS)


def legal_moves(state: State) -> Sequence[Move]:
    if state.phase == "place":
        return _placings(state)
    if state.phase == "draw":
        if not state.discard:  # only in a prepared position
            return (FROM_DECK,)
        return DRAWS if state.deck or len(state.discard) > 1 else (FROM_DISCARD,)
    return REVEALS if state.phase == "reveal" else ()


def _placings(state: State) -> Sequence[Move]:
    zoo = state.zoos[state.turn]
    swaps = tuple([swap for swap in SWAPS if swap.slot not in zoo.stuck]) if zoo.stuck else SWAPS
    if state.held == "tarzan" or state.peeked is not None:
        return swaps
    if state.held == "elephant":
        return (*swaps, DISCARD, *[peek for peek in PEEKS if not zoo.up[peek.slot]])
    return (*swaps, DISCARD)
