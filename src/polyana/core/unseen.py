"""Guessing the cards that a seat cannot see."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def guess_unseen(deck: Sequence[T], seen: Iterable[T], count: int, random: Random) -> list[T]:
    """`count` cards in random order, from those of `deck` that are not `seen`.

    A prepared position may hold any cards, so a shortfall is made up from the whole deck.
    """
    unseen = list((Counter(deck) - Counter(seen)).elements())
    unseen += [deck[int(random.random() * len(deck))] for _ in range(count - len(unseen))]
    # Only `random()` is promised to be the same in every Python.
    unseen.sort(key=lambda _: random.random())
    return unseen[:count]
