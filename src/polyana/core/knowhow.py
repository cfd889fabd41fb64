"""What a game knows about playing well. The bots and the coach are built from it, for any game."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from polyana.core.moves import Event
from polyana.core.reading import Json

S = TypeVar("S")
#: A kind of thing, which one a player had, and their share of the win.
Holding = tuple[str, str, float]


@dataclass(frozen=True, slots=True)
class Knowhow(Generic[S]):
    """A function that takes a state judges for the seat that is to move."""

    #: Endless states that give this view, their hidden cards dealt at random.
    imagine: Callable[[Json, Random], Iterator[S]]
    #: How much a sensible player likes each legal move, by what that seat may know.
    #: Letting things be weighs 0.
    weigh: Callable[[S, Sequence[Any]], list[float]]
    #: One simulation: plays the move and a little more on the state, and says how well that went.
    foresee: Callable[[S, Any], float]
    #: Whether the move harms a player who is behind.
    bullies: Callable[[S, Any], bool]
    #: Why the move is a good one: a `code`, and the figures for a sentence.
    reason: Callable[[S, Any], Json]
    #: What the players had, from a whole game's events and each seat's share of the win.
    holdings: Callable[[Sequence[Event], Sequence[float]], Iterable[Holding]]

    #: The chance that a beginner does not notice a move.
    oversight: float
    #: The simulations that a search may spend on one move.
    simulations: int
    #: After so many turns each, a search gives way to the rules of thumb, whose games end.
    patience: int
    #: In `foresee`'s units: a difference too small to search for, and one worth a coach's word.
    trifle: float
    blunder: float
