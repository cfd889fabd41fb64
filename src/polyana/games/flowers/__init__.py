"""Tsvetarium: grow flower beds to fill exact orders. docs/rules-flowers.md has the rules."""

from polyana.core.moves import Event
from polyana.core.rules import Rules, Variant
from polyana.games.flowers import growing, pests, selling, turn
from polyana.games.flowers import moves as m
from polyana.games.flowers.events import Passed
from polyana.games.flowers.imagine import imagine
from polyana.games.flowers.legal import legal_moves
from polyana.games.flowers.options import LAYOUTS
from polyana.games.flowers.position import load, position
from polyana.games.flowers.refusals import explain
from polyana.games.flowers.setup import deal
from polyana.games.flowers.state import State
from polyana.games.flowers.steady import weigh
from polyana.games.flowers.view import view

_AFTER_A_PASS = {
    "offer": growing.decline,
    "defend": pests.strike,
    "dig": pests.end_attack,
    "spill": turn.pass_seeds_on,
}


def _pass(state: State, move: m.Pass, events: list[Event]) -> None:
    if state.phase != "offer":  # declining has an event of its own
        events.append(Passed(state.mover, state.phase))
    _AFTER_A_PASS[state.phase](state, events)


RULES = Rules(
    name="flowers",
    version=1,
    variants=[Variant({"variant": name}, layout.players) for name, layout in LAYOUTS.items()],
    deal=deal,
    load=load,
    legal_moves=legal_moves,
    explain=explain,
    plays={
        m.Plant: growing.plant,
        m.Uproot: growing.uproot,
        m.Offer: growing.offer,
        m.Gift: growing.gift,
        m.Accept: growing.accept,
        m.Take: growing.take,
        m.Attack: pests.attack,
        m.Counter: pests.counter,
        m.Dig: pests.dig,
        m.Sell: selling.sell,
        m.Spill: turn.spill,
        m.EndTurn: turn.end_turn,
        m.Pass: _pass,
    },
    position=position,
    view=view,
    imagine=imagine,
    weigh=weigh,
)
