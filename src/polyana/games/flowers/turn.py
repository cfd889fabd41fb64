"""The course of a turn: the main stage, the spilled seeds, and the end."""

from polyana.core.moves import Event, Move
from polyana.games.flowers.events import SeedsDiscarded, Spilled, TurnBegan
from polyana.games.flowers.legal import seed_uses
from polyana.games.flowers.piles import draw, lay_out_customers, top_cards
from polyana.games.flowers.state import HAND, UNMARKED, State

SEEDS = 2


def use_card(state: State, card: str) -> bool:
    """Takes `card` from the spilled seeds or the hand, as the stage has it. True if spilled."""
    if state.picker is None:
        state.gardens[state.mover].hand.remove(card)
        return False
    place = state.spilled.index(card)
    state.spilled = state.spilled[:place] + state.spilled[place + 1 :]
    return True


def resume(state: State, events: list[Event]) -> None:
    """Goes back to the stage that an answer, a pest or a sale broke into."""
    if state.picker is None:
        state.phase, state.to_move = "main", state.turn
    elif seed_uses(state, state.picker):
        state.phase, state.to_move = "spill", state.picker
    else:
        pass_seeds_on(state, events)


def spill(state: State, move: Move, events: list[Event]) -> None:
    _clear_marks(state)
    state.spilled = tuple(top_cards(state, SEEDS, events))
    state.picker = state.turn
    events.append(Spilled(state.turn, state.spilled))
    resume(state, events)


def pass_seeds_on(state: State, events: list[Event]) -> None:
    assert state.picker is not None
    state.picker = (state.picker + 1) % len(state.gardens)
    if state.picker == state.turn:
        end_turn(state, None, events)
    else:
        resume(state, events)


def end_turn(state: State, move: Move | None, events: list[Event]) -> None:
    if state.spilled:
        state.discard += state.spilled
        events.append(SeedsDiscarded(state.spilled))
    state.spilled, state.picker = (), None
    draw(state, state.turn, HAND - len(state.gardens[state.turn].hand), events)
    lay_out_customers(state, events)

    _clear_marks(state)
    for garden in state.gardens:
        garden.declined = frozenset()
    state.turns_played += 1
    state.turn = state.to_move = (state.turn + 1) % len(state.gardens)
    state.phase = "main"
    events.append(TurnBegan(state.turn))


def _clear_marks(state: State) -> None:
    for garden in state.gardens:
        garden.started = garden.uprooted = UNMARKED
