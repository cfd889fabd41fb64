"""The moves that the rules allow in each phase."""

from collections.abc import Callable

from polyana.core.moves import Move
from polyana.games.flowers import moves as m
from polyana.games.flowers.cards import CANS, FLOWERS, PESTS
from polyana.games.flowers.state import State

MOLE_CARRIES = 3
PASS, COUNTER, SPILL, END_TURN = m.Pass(), m.Counter(), m.Spill(), m.EndTurn()


def legal_moves(state: State) -> list[Move]:
    return _PHASES[state.phase](state)


def _main_stage(state: State) -> list[Move]:
    seat = state.turn
    garden = state.gardens[seat]
    moves = sales(state)
    for card in dict.fromkeys(garden.hand):
        if card not in FLOWERS and card not in CANS:
            moves += _sent_away(state, seat, card)
            continue
        counts = range(1, garden.hand.count(card) + 1) if card in FLOWERS else (1,)
        for bed, uproot in garden.places(card):
            if not uproot:
                moves += [m.Plant(card, count, bed) for count in counts]
        for to in state.rivals(seat):
            rival = state.gardens[to]
            if card not in rival.declined and rival.places(card):
                moves += [m.Offer(card, count, to) for count in counts]
    for number, growing in enumerate(garden.beds):
        if growing.kind and number not in garden.uprooted:
            moves.append(m.Uproot(number))
    moves.append(SPILL)
    if state.options.spill == "if_remembered":
        moves.append(END_TURN)
    return moves


def _sent_away(state: State, seat: int, card: str) -> list[Move]:
    """A pest or a rainbow flower can only go to another player."""
    if card in PESTS:
        return [m.Attack(card, to) for to in state.rivals(seat)]
    return [m.Gift(to) for to in state.rivals(seat) if state.gardens[to].places(card)]


def sales(state: State) -> list[Move]:
    moves: list[Move] = []
    for number, bed in enumerate(state.gardens[state.turn].beds):
        if not bed.kind:
            continue
        for place, customer in enumerate(state.customers):
            if isinstance(customer.wants, int):
                moves += [m.Sell(number, place, *kept) for kept in bed.trims(customer.wants)]
            elif bed.total > biggest_rival_bed(state, state.turn):
                moves.append(m.Sell(number, place, bed.length, bed.cans))
    return moves


def biggest_rival_bed(state: State, seat: int) -> int:
    return max(bed.total for rival in state.rivals(seat) for bed in state.gardens[rival].beds)


def _gift(state: State) -> list[Move]:
    assert state.parcel
    return [m.Accept(*place) for place in state.gardens[state.mover].places(state.parcel.card)]


def _offer(state: State) -> list[Move]:
    return [*_gift(state), PASS]


def _defend(state: State) -> list[Move]:
    assert state.raid
    return [COUNTER, PASS] if state.raid.card in state.gardens[state.mover].hand else [PASS]


def digs(state: State) -> list[Move]:
    assert state.raid
    return [
        m.Dig(source, count, bed, uproot)
        for source, dug in enumerate(state.gardens[state.raid.victim].beds)
        if dug.kind
        for bed, uproot in state.gardens[state.raid.attacker].places(dug.kind)
        for count in range(1, min(MOLE_CARRIES, len(dug.cards())) + 1)
    ]


def seed_uses(state: State, seat: int) -> list[Move]:
    """All that `seat` can do while the spilled seeds are before them, but for passing."""
    moves = sales(state) if seat == state.turn else []
    for card in dict.fromkeys(state.spilled):
        if card in FLOWERS or card in CANS:
            moves += [m.Take(card, *place) for place in state.gardens[seat].places(card)]
        else:
            moves += _sent_away(state, seat, card)
    return moves


_PHASES: dict[str, Callable[[State], list[Move]]] = {
    "main": _main_stage,
    "offer": _offer,
    "gift": _gift,
    "defend": _defend,
    "dig": lambda state: [*digs(state), PASS],
    "spill": lambda state: [*seed_uses(state, state.mover), PASS],
    "over": lambda state: [],
}
