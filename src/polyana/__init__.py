"""Polyana's engine: card games as plain Python objects.

>>> import polyana
>>> game = polyana.new_game("safari", players=2, seed=7)
>>> game.legal_moves()[0].to_json()
{'type': 'reveal', 'slot': 0}
>>> events = game.play({"type": "reveal", "slot": 4})
>>> game.to_move
1
"""

from polyana.core.errors import IllegalMove
from polyana.core.game import Game
from polyana.games import from_position, from_record, new_game

__all__ = ["Game", "IllegalMove", "from_position", "from_record", "new_game"]
