"""A whole table that fits one seat's view, for bots to think with."""

from random import Random

from msgspec import convert

from polyana.core.chance import Chance
from polyana.core.reading import Json
from polyana.core.unseen import guess_unseen
from polyana.games.safari.cards import own_decks
from polyana.games.safari.options import Options
from polyana.games.safari.state import Result, State, Zoo


def imagine(view: Json, random: Random) -> State:
    decks, holding = own_decks(), view["phase"] == "place"
    cards = [card for seen in view["seats"] for card in seen["zoo"]] + [view["held"]] * holding
    count = cards.count(None) + view["deck_size"]
    unseen = guess_unseen(decks.all_cards(), cards + view["discard"], count, random)
    zoos = [
        Zoo(
            cards=[card or unseen.pop() for card in seen["zoo"]],
            up=list(seen["up"]),
            peeked_by=[frozenset(peekers) for peekers in seen["peeked_by"]],
            stuck=frozenset(seen["stuck"]),
            paws=seen["paws"],
        )
        for seen in view["seats"]
    ]
    return State(
        options=convert(view["options"], Options),
        decks=decks,
        chance=Chance(str(random.random())),
        zoos=zoos,
        held=(view["held"] or unseen.pop()) if holding else None,
        deck=unseen,
        discard=view["discard"][::-1],
        starter=view["starter"],
        turn=view["turn"],
        to_move=view["to_move"],
        phase=view["phase"],
        round=view["round"],
        turns_played=view["turns_played"],
        drawn_from=view["drawn_from"],
        peeked=view["peeked"],
        last_round=view["last_round"] and convert(view["last_round"], Result),
        winners=tuple(view["winners"]),
    )
