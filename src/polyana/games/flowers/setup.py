"""Setting up a new game."""

from polyana.core.chance import Chance
from polyana.core.reading import read
from polyana.games.flowers.beds import EMPTY
from polyana.games.flowers.cards import Decks, own_decks
from polyana.games.flowers.options import Options, read_options
from polyana.games.flowers.piles import draw, lay_out_customers
from polyana.games.flowers.state import HAND, Garden, State


def read_decks(data: object, options: Options) -> Decks:
    return own_decks(options.variant) if data is None else read(data, Decks, "decks")


def all_cards(decks: Decks, options: Options) -> list[str]:
    return [card for card, count in decks.cards.items() for _ in range(count)]


def deal(players: int, chosen: object, given_decks: object, chance: Chance) -> State:
    options = read_options(chosen, players, "players")
    decks = read_decks(given_decks, options)
    state = State(
        options=options,
        decks=decks,
        chance=chance,
        gardens=[Garden([], [EMPTY] * options.layout.beds) for _ in range(players)],
        deck=chance.shuffled(all_cards(decks, options)),
        discard=[],
        customers=[],
        customer_deck=chance.shuffled(decks.customers),
        customer_discard=[],
        turn=options.first,
        to_move=options.first,
    )
    for seat in range(players):
        draw(state, seat, HAND, [])
    lay_out_customers(state, [])
    return state
