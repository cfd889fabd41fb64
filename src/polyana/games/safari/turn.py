"""A turn: draw a card, then swap it in or discard it. A full zoo ends the round."""

from polyana.core.moves import Event
from polyana.core.rules import Handlers
from polyana.games.safari import events as e
from polyana.games.safari.cards import Card
from polyana.games.safari.moves import Discard, Draw, Peek, Reveal, Swap
from polyana.games.safari.scoring import count
from polyana.games.safari.setup import deal_round
from polyana.games.safari.state import NOBODY, SLOTS, RoundResult, State


def reveal(state: State, move: Reveal, events: list[Event]) -> None:
    seat = state.mover
    zoo = state.zoos[seat]
    zoo.up[move.slot] = True
    events.append(e.Revealed(seat, move.slot, zoo.cards[move.slot]))
    state.to_move = (seat + 1) % len(state.zoos)
    if state.to_move == state.starter:
        state.phase = "draw"


def draw(state: State, move: Draw, events: list[Event]) -> None:
    if move.pile == "discard":
        state.held = state.discard.pop()
    else:
        if not state.deck:
            state.deck = state.shuffler.shuffled(state.discard[:-1])
            state.discard = state.discard[-1:]
            events.append(e.Reshuffled(len(state.deck)))
        state.held = state.deck.pop()
    state.phase, state.drawn_from = "place", move.pile
    events.append(e.Drew(state.turn, move.pile, state.held))


def peek(state: State, move: Peek, events: list[Event]) -> None:
    zoo = state.zoos[state.turn]
    zoo.peeked_by[move.slot] |= {state.turn}
    state.peeked = move.slot
    events.append(e.Peeked(state.turn, move.slot, zoo.cards[move.slot]))


def discard(state: State, move: Discard, events: list[Event]) -> None:
    assert state.held
    state.discard.append(state.held)
    events.append(e.Discarded(state.turn, state.held))
    _end_turn(state, events, round_is_over=False)


def swap(state: State, move: Swap, events: list[Event]) -> None:
    assert state.held
    if state.held == "tarzan":
        _swing(state, move.slot, events)
        _end_turn(state, events, any(all(zoo.up) for zoo in state.zoos))
        return
    zoo, slot = state.zoos[state.turn], move.slot
    out, was_up = zoo.cards[slot], zoo.up[slot]
    zoo.cards[slot], zoo.up[slot], zoo.peeked_by[slot] = state.held, True, NOBODY
    if state.peeked is not None and state.options.sticky_elephant:
        zoo.stuck |= {slot}
    state.discard.append(out)
    events.append(e.Swapped(state.turn, slot, state.held, out, not was_up))
    _end_turn(state, events, all(zoo.up))


def _swing(state: State, slot: int, events: list[Event]) -> None:
    """Tarzan takes the slot, and each displaced card takes the same slot at the next seat."""
    card: Card = "tarzan"
    landed: list[Card | None] = []
    up, peekers, turned_up = True, NOBODY, False
    for zoo in state.zoos[state.turn :] + state.zoos[: state.turn]:
        if state.options.tarzan_reveals:
            turned_up, up, peekers = turned_up or not up, True, NOBODY
        landed.append(card if up else None)
        zoo.cards[slot], card = card, zoo.cards[slot]
        zoo.up[slot], up = up, zoo.up[slot]
        zoo.peeked_by[slot], peekers = peekers, zoo.peeked_by[slot]
        if slot in zoo.stuck:
            zoo.stuck -= {slot}
    state.discard.insert(0, card)
    events.append(e.Swung(state.turn, slot, landed[1:], card, turned_up or not up))


def _end_turn(state: State, events: list[Event], round_is_over: bool) -> None:
    state.held = state.drawn_from = state.peeked = None
    state.turns_played += 1
    if round_is_over:
        _end_round(state, events)
    else:
        state.turn = state.to_move = (state.turn + 1) % len(state.zoos)
        state.phase = "draw"


def _end_round(state: State, events: list[Event]) -> None:
    counts = [count(zoo.cards, state.options.pairs) for zoo in state.zoos]
    sums = tuple([counted.total for counted in counts])
    lowest = tuple([seat for seat, total in enumerate(sums) if total == min(sums)])
    for seat in lowest:
        state.zoos[seat].paws += 1
    state.last_round = RoundResult(sums, lowest)
    events.append(e.RoundEnded(state.round, counts, lowest))

    if state.is_last_round or max(state.scores()) >= state.options.paws_to_win:
        for zoo in state.zoos:
            zoo.up, zoo.peeked_by = [True] * len(SLOTS), [NOBODY] * len(SLOTS)
        events.append(state.finish())
    else:
        state.round += 1
        state.starter = (state.starter + 1) % len(state.zoos)
        deal_round(state)
        events.append(e.Dealt(state.round, state.starter, state.discard[0], len(state.deck)))


HANDLERS: Handlers[State] = {
    Reveal: reveal,
    Draw: draw,
    Swap: swap,
    Discard: discard,
    Peek: peek,
}
