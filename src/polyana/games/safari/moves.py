"""Safari's moves."""

from typing import Literal

from polyana.core.moves import Move


class Reveal(Move, frozen=True):
    slot: int


class Draw(Move, frozen=True):
    pile: Literal["deck", "discard"]


class Swap(Move, frozen=True):
    slot: int


class Discard(Move, frozen=True):
    """Lets the drawn card go."""


class Peek(Move, frozen=True):
    slot: int
