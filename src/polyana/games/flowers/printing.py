"""Tsvetarium on paper. printing.typ draws the pieces."""

from collections import Counter
from collections.abc import Iterator
from importlib.resources import files

from polyana.core.printing import Printing, Say
from polyana.core.reading import Json
from polyana.games.flowers.cards import FLOWERS, Customer, Decks, own_decks


def pieces(decks: Decks | None, say: Say) -> list[Json]:
    decks = decks or own_decks("main")
    beginner, marked = _stock(own_decks("beginner")), Counter[str | Customer]()
    if not beginner <= _stock(decks):
        beginner.clear()  # a part of the set would be no game

    def mark(card: str | Customer) -> bool:
        marked[card] += 1
        return marked[card] <= beginner[card]

    return [piece | {"beginner": mark(card)} for card, piece in _faces(decks, say)]


def _stock(decks: Decks) -> Counter[str | Customer]:
    return Counter([*Counter(decks.cards).elements(), *decks.customers])


def _faces(decks: Decks, say: Say) -> Iterator[tuple[str | Customer, Json]]:
    for card in _stock(decks).elements():
        yield card, _customer(card, say) if isinstance(card, Customer) else _card(card, say)


def _card(card: str, say: Say) -> Json:
    id = f"flowers-card-{card}"
    help = None if card in FLOWERS else say(f"{id}.help")
    return {"kind": "card", "card": card, "name": say(id), "help": help}


def _customer(customer: Customer, say: Say) -> Json:
    wants = customer.wants
    # An order that has no character of its own gets the guest.
    known = any(other.wants == wants for other in own_decks("main").customers)
    character = wants if known else "guest"
    return {
        "kind": "customer",
        "portrait": f"customer-{character}",
        "name": say(f"flowers-customer-{character}", wants=wants),
        "story": say(f"flowers-customer-{character}.story", wants=wants),
        "order": {"biggest": say("flowers-biggest"), "change": None}.get(str(wants), wants),
        "coins": customer.coins,
    }


def advice(pieces: list[Json], film: bool, say: Say) -> list[str]:
    marked = any(piece["beginner"] for piece in pieces)
    return [say("flowers-paper"), *([say("flowers-paper.beginner")] if marked else [])]


PRINTING = Printing(files(__package__) / "printing.typ", pieces, advice)
