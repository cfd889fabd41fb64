"""What the games' rules of thumb and outlooks share."""

import tomllib
from collections.abc import Callable, Sequence
from importlib.resources import files
from typing import TypeVar

S = TypeVar("S")
M = TypeVar("M")


def best_move(weigh: Callable[[S, Sequence[M]], list[float]], state: S, moves: Sequence[M]) -> M:
    """The first of those that weigh the most."""
    if len(moves) == 1:
        return moves[0]
    gains = weigh(state, moves)
    return moves[gains.index(max(gains))]


def fitted_weights(package: str, traits: Sequence[str]) -> dict[str, list[float]]:
    """Each role's weights in a game's outlook.toml, in the order of `traits`."""
    roles = tomllib.loads((files(package) / "outlook.toml").read_text(encoding="utf-8"))
    return {role: [fitted[trait] for trait in traits] for role, fitted in roles.items()}
