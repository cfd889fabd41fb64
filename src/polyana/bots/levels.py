"""The levels of play, for any game."""

import reprlib
from collections.abc import Callable
from random import Random
from typing import Any, Protocol

from polyana.core.reading import Json
from polyana.core.rules import Rules


class Bot(Protocol):
    def choose(self, view: Json) -> Json:
        """One of `view["moves"]`."""


class Steady:
    """Plays the move that the game's own rules of thumb like best."""

    def __init__(self, rules: Rules[Any], random: Random) -> None:
        self._rules = rules
        self._random = random

    def choose(self, view: Json) -> Json:
        if view["game"] != self._rules.name:
            raise ValueError(f"view: this bot plays {self._rules.name}, not {view['game']}")
        if not view["moves"]:
            raise ValueError("view: it has no moves, since its seat is not to move")
        state = self._rules.imagine(view, self._random)
        moves = self._rules.legal_moves(state)
        gains = self._rules.weigh(state, moves)
        return moves[gains.index(max(gains))].to_json()


LEVELS: dict[str, Callable[[Rules[Any], Random], Bot]] = {"steady": Steady}


def check_level(level: object, field: str) -> None:
    if not isinstance(level, str) or level not in LEVELS:
        known = ", ".join(LEVELS)
        raise ValueError(f"{field}: there is no {reprlib.repr(level)} (choose from: {known})")
