"""Paper Safari: make your six cards sum lowest. docs/rules-safari.md has the rules."""

from polyana.core.rules import Rules, Variant
from polyana.games.safari import turn
from polyana.games.safari.imagine import imagine
from polyana.games.safari.legal import legal_moves
from polyana.games.safari.moves import Discard, Draw, Peek, Reveal, Swap
from polyana.games.safari.options import PLAYERS
from polyana.games.safari.position import load, position
from polyana.games.safari.refusals import explain
from polyana.games.safari.rounds import deal
from polyana.games.safari.steady import weigh
from polyana.games.safari.view import view

RULES = Rules(
    name="safari",
    version=1,
    variants=[Variant({}, PLAYERS)],
    deal=deal,
    load=load,
    legal_moves=legal_moves,
    explain=explain,
    plays={
        Reveal: turn.reveal,
        Draw: turn.draw,
        Swap: turn.swap,
        Discard: turn.discard,
        Peek: turn.peek,
    },
    position=position,
    view=view,
    imagine=imagine,
    weigh=weigh,
)
