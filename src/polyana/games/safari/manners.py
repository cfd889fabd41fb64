"""What a gentle player does not do."""

from polyana.core.moves import Move
from polyana.games.safari.legal import FROM_DISCARD
from polyana.games.safari.state import State


def bullies(state: State, move: Move) -> bool:
    """Only Tarzan touches other zoos, and only from the discard pile is he a choice."""
    takes_tarzan = move == FROM_DISCARD and state.discard[-1] == "tarzan"
    return takes_tarzan and min(state.scores()) < state.zoos[state.turn].paws
