"""Starts games: by a deal, from a position, or from a record. Each game is a sub-package."""

from collections.abc import Iterator
from typing import Any

from polyana.core.errors import IllegalMove
from polyana.core.game import Game, play_last
from polyana.core.models import Json, Model
from polyana.core.moves import Event
from polyana.core.record import Record, read_record
from polyana.core.rules import Rules
from polyana.core.shuffling import Shuffler, read_seed
from polyana.games.deck_files import Deck, GivenDeck, check_deck, open_deck, read_deck
from polyana.games.registry import GAMES, rules_of

__all__ = [
    "GAMES",
    "Deck",
    "dealt_decks",
    "end_if_cut_short",
    "from_position",
    "from_record",
    "initial_game",
    "new_game",
    "new_rematch",
    "open_deck",
    "read_deck",
    "replay",
    "rules_of",
]


def new_game(
    game: str,
    players: int = 2,
    seed: int | str | None = None,
    options: Json | None = None,
    *,
    deck: GivenDeck | None = None,
) -> Game:
    """Shuffles and deals. With no seed, a fresh secure one is used.

    `deck` is a deck file: its path, or its bytes, text or data.

    >>> new_game("flowers", players=4, options={"variant": "beginner"})
    Traceback (most recent call last):
    ValueError: players: this game takes 2 to 3 players, not 4
    """
    rules, options = rules_of(game), {} if options is None else options
    if deck is None:
        return _deal(rules, players, options, None, read_seed(seed))
    own = open_deck(deck, game)
    if isinstance(options, dict):
        options = own.options | options
    check_deck(own, players, options)
    return _deal(rules, players, options, own.decks, read_seed(seed))


def new_rematch(game: Game) -> Game:
    """Deals a rematch, which the next seat starts. Its decks are not checked again."""
    options = game.options | {"first": (game.options["first"] + 1) % game.players}
    decks = game.record()["decks"]
    return _deal(rules_of(game.name), game.players, options, decks, read_seed(None))


def from_position(position: Json, seed: int | str | None = None) -> Game:
    """Makes a game from a position at the start of a turn. The seed drives later shuffles."""
    return _load(position, None, read_seed(seed))


def from_record(record: Json | str | bytes) -> Game:
    """Replays what `Game.record` gave, or its JSON.

    >>> game = new_game("safari", seed=1)
    >>> events = game.play(game.legal_moves()[0])
    >>> from_record(game.record()).position() == game.position()
    True
    """
    saved = read_record(record)
    game = initial_game(saved)
    for _ in replay(game, saved):
        pass
    return game


def replay(game: Game, record: Record) -> Iterator[list[Event]]:
    """Plays the record's moves on its first position, yielding the events of each."""
    for number, move in enumerate(record.moves, 1):
        is_last = number == len(record.moves)
        try:
            ends_round = is_last and record.ended_before_deal
            events = play_last(game, move) if ends_round else game.play(move)
        except IllegalMove as refusal:
            raise ValueError(f"record.moves[{number - 1}]: {refusal}") from None
        yield events + end_if_cut_short(game, record) if is_last else events
    end_if_cut_short(game, record)  # of a game with no moves


def end_if_cut_short(game: Game, record: Record) -> list[Event]:
    """Ends a game whose moves have been replayed, if the record says that it was cut short."""
    return game.end() if record.ended and game.to_move is not None else []


def initial_game(record: Record) -> Game:
    """Returns the recorded game as it was before its first move."""
    try:
        rules, seed = rules_of(record.game), read_seed(record.seed)
        if record.rules != rules.version:
            known = f"this Polyana has version {rules.version} of the rules of {rules.name}"
            raise ValueError(f"rules: {known}, not {record.rules}")
        if record.position is None:
            return _deal(rules, record.players, record.options, record.decks, seed)
        game = _load(record.position, record.decks, seed)
        begun = game.record()
        for field in ("game", "players", "options"):
            if getattr(record, field) != begun[field]:
                raise ValueError(f"{field}: it differs from the position's")
    except ValueError as error:
        raise ValueError(f"record.{error}") from None
    return game


def _deal(rules: Rules[Any], players: int, options: object, decks: object, seed: str) -> Game:
    return Game(rules, rules.deal(players, options, decks, Shuffler(seed)), seed, None)


def _load(position: object, decks: object, seed: str) -> Game:
    if not isinstance(position, dict):
        raise ValueError(f"position: expected an object, got {type(position).__name__}")
    rules = rules_of(position.get("game"))
    if decks is None:  # a record holds them beside its position
        position = dict(position)
        decks = position.pop("decks", None)
    state = rules.load(position, decks, Shuffler(seed))
    start = Game(rules, state, seed, None).position()
    start.pop("decks", None)
    return Game(rules, state, seed, start)


def dealt_decks(game: str, options: Json, deck: Deck | None) -> Model:
    """Returns the cards that a table with these options plays with, from its own deck or not."""
    format = rules_of(game).deck_format
    piles = deck.piles if deck else format.read(new_game(game, options=options).record()["decks"])
    return format.dealt(piles, options)
