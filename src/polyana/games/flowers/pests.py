"""Beetles and moles: the attack, the counter, and what each pest does."""

from polyana.core.moves import Event
from polyana.games.flowers import events as e
from polyana.games.flowers import moves as m
from polyana.games.flowers.growing import grow, uproot
from polyana.games.flowers.legal import digs
from polyana.games.flowers.piles import draw
from polyana.games.flowers.state import Raid, State
from polyana.games.flowers.turn import resume, use_card


def attack(state: State, move: m.Attack, events: list[Event]) -> None:
    spilled = use_card(state, move.card)
    state.raid = Raid(state.mover, move.to, move.card, played=1)
    events.append(e.Attacked(state.mover, move.card, move.to, spilled))
    if spilled:  # no card may come from a hand in this stage, so there is no counter
        strike(state, events)
    else:  # asked even with no pest in hand, so that being asked gives nothing away
        state.phase, state.to_move = "defend", move.to


def counter(state: State, move: m.Counter, events: list[Event]) -> None:
    assert state.raid
    attacker, seat, card, played = state.raid
    use_card(state, card)
    events.append(e.Countered(seat, card, attacker))
    draw(state, seat, 1, events)
    state.raid = Raid(seat, attacker, card, played + 1)
    state.to_move = attacker


def strike(state: State, events: list[Event]) -> None:
    assert state.raid
    if state.raid.card == "beetles":
        _nibble(state, state.raid.victim, events)
        end_attack(state, events)
    elif digs(state):
        state.phase, state.to_move = "dig", state.raid.attacker
    else:
        end_attack(state, events)


def _nibble(state: State, victim: int, events: list[Event]) -> None:
    beds = state.gardens[victim].beds
    events.append(e.Nibbled(victim, [bed.kind or None for bed in beds]))
    for number, bed in enumerate(beds):
        if bed.kind:
            state.discard.append(bed.kind)
            _lose(state, victim, number, 1, events)


def dig(state: State, move: m.Dig, events: list[Event]) -> None:
    assert state.raid
    victim = state.raid.victim
    cards = state.gardens[victim].beds[move.source].cards()[: move.count]
    if move.uproot:
        uproot(state, move, events)
    for card in cards:
        grow(state, move.bed, card)
    events.append(e.Dug(state.mover, victim, move.source, move.bed, cards))
    _lose(state, victim, move.source, move.count, events)
    end_attack(state, events)


def _lose(state: State, seat: int, number: int, count: int, events: list[Event]) -> None:
    """Takes `count` cards off a bed. With its last flower card, all the rest goes too."""
    beds = state.gardens[seat].beds
    remains = beds[number].cards()[count:]
    beds[number] = beds[number].without(count)
    if remains and not beds[number].kind:
        state.discard += remains
        events.append(e.Withered(seat, number, remains))


def end_attack(state: State, events: list[Event]) -> None:
    assert state.raid
    state.discard += [state.raid.card] * state.raid.played
    events.append(e.AttackEnded(state.raid.card, state.raid.played))
    state.raid = None
    resume(state, events)
