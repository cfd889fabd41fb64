"""What a gentle player does not do."""

from polyana.core.moves import Move
from polyana.games.flowers.moves import Attack, Counter
from polyana.games.flowers.state import State


def bullies(state: State, move: Move) -> bool:
    if isinstance(move, Attack):
        victim = move.to
    elif isinstance(move, Counter) and state.raid:
        victim = state.raid.attacker
    else:
        return False
    return state.gardens[victim].coins < state.gardens[state.mover].coins
