"""Why a move is not among the legal ones. `legal.py` decides; this only finds the reason."""

from polyana.core.errors import IllegalMove, no_such, wrong_phase
from polyana.core.moves import Move
from polyana.games.safari.moves import Discard, Draw, Peek, Reveal, Swap
from polyana.games.safari.state import SLOTS, State

_PHASE_OF_MOVE = {Reveal: "reveal", Draw: "draw", Swap: "place", Discard: "place", Peek: "place"}


def explain(state: State, move: Move) -> IllegalMove:
    if _PHASE_OF_MOVE[type(move)] != state.phase:
        return wrong_phase(move.type, state.phase)
    match move:
        case Reveal(slot) | Swap(slot) | Peek(slot) if slot not in SLOTS:
            return no_such("slot", slot, len(SLOTS))
        case Draw(pile):
            return IllegalMove("empty_pile", f"the {pile} has no card to draw", pile=pile)
        case Swap(slot):
            message = f"the elephant in slot {slot} was used for a peek, and stays for this round"
            return IllegalMove("elephant_stuck", message, slot=slot)
        case Peek() if state.held != "elephant":
            return IllegalMove("needs_elephant", "only a drawn elephant gives a peek")
        case Peek() if state.peeked is not None:
            return IllegalMove("peeked_already", "an elephant gives only one peek")
        case Peek(slot):
            return IllegalMove("face_up", f"the card in slot {slot} is face up already", slot=slot)
    if state.held == "tarzan":
        return IllegalMove("tarzan_stays", "Tarzan must be swapped in")
    return IllegalMove("elephant_stays", "after a peek the elephant must be swapped in")
