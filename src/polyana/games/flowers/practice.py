"""Decks that lean toward chosen times tables."""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeVar

from msgspec import UNSET

from polyana.games.flowers.cards import FLOWERS, Decks, own_decks
from polyana.games.flowers.options import Options

T = TypeVar("T")

#: How many times likelier a practised flower is, and a practised order.
FLOWER_LEAN, ORDER_LEAN = 3, 4


@lru_cache(maxsize=256)
def decks_for(options: Options) -> Decks:
    """The game's own decks, of their usual sizes."""
    decks = own_decks(options.variant)
    if options.practise is UNSET:
        return decks
    tables = set(options.practise)
    products = {table * rows for table in tables for rows in range(2, options.layout.tables.stop)}
    flowers = {card: count for card, count in decks.cards.items() if card in FLOWERS}
    cards = _lean(flowers, {card for card in flowers if FLOWERS[card] in tables}, FLOWER_LEAN)
    orders = {buyer: 1 for buyer in decks.customers if isinstance(buyer.wants, int)}
    buyers = _lean(orders, {buyer for buyer in orders if buyer.wants in products}, ORDER_LEAN)
    customers = [buyer for buyer, count in buyers.items() for _ in range(count)]
    special = [buyer for buyer in decks.customers if buyer not in orders]
    return Decks({**decks.cards, **cards}, (*customers, *special))


def _lean(counts: Mapping[T, int], chosen: set[T], lean: int) -> dict[T, int]:
    """The same number of cards, shared out anew. Rounding carries over to spread the gaps."""
    weights = {card: count * (lean if card in chosen else 1) for card, count in counts.items()}
    scale = sum(counts.values()) / sum(weights.values())
    shares, owed = {}, 0.0
    for card, weight in weights.items():
        owed += weight * scale
        shares[card] = round(owed)
        owed -= shares[card]
    return shares
