"""Guessing the cards that a seat cannot see."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def guesses(deck: Sequence[T], seen: Iterable[T], count: int, random: Random) -> Iterator[list[T]]:
    """Again and again, `count` cards in random order from those of `deck` that are not `seen`.

    A prepared position may hold any cards, so a shortfall is made up from the whole deck.
    """
    chance = random.random  # the only method that is promised to be the same in every Python
    unseen = list((Counter(deck) - Counter(seen)).elements())
    while True:
        cards = unseen + [deck[int(chance() * len(deck))] for _ in range(count - len(unseen))]
        cards.sort(key=lambda _: chance())
        yield cards[:count]
