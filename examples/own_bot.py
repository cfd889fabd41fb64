"""A bot of your own, for Houses. Enter it in the arena:

polyana lab arena houses examples.own_bot:Builder random
"""

from math import prod
from typing import Any

Json = dict[str, Any]


class Builder:
    """Builds the biggest house that it can, or else trades its smallest cards for new ones."""

    def choose(self, view: Json) -> Json:
        moves: list[Json] = view["moves"]
        if builds := [move for move in moves if move["type"] == "build"]:
            return max(builds, key=windows)
        return min((move for move in moves if len(move["cards"]) == 2), key=windows)


def windows(move: Json) -> int:
    return prod(int(card) for card in move["cards"])
