"""The registry of games, and the three ways to begin one."""

import reprlib
from collections.abc import Iterator
from typing import Any

from polyana.core.chance import Chance, read_seed
from polyana.core.errors import IllegalMove
from polyana.core.game import Game
from polyana.core.moves import Event
from polyana.core.reading import Json
from polyana.core.record import Record, read_record
from polyana.core.rules import Rules
from polyana.games import flowers, houses, safari

GAMES: dict[str, Rules[Any]] = {game.RULES.name: game.RULES for game in (flowers, safari, houses)}


def rules_of(name: object) -> Rules[Any]:
    if not isinstance(name, str) or name not in GAMES:
        raise ValueError(
            f"game: there is no {reprlib.repr(name)} (choose from: {', '.join(GAMES)})"
        )
    return GAMES[name]


def new_game(
    game: str, players: int = 2, seed: int | str | None = None, options: Json | None = None
) -> Game:
    """Shuffles and deals. With no seed, a fresh secure one is used.

    >>> new_game("flowers", players=4, options={"variant": "beginner"})
    Traceback (most recent call last):
    ValueError: players: this game takes 2 to 3 players, not 4
    """
    return _deal(rules_of(game), players, {} if options is None else options, None, read_seed(seed))


def from_position(position: Json, seed: int | str | None = None) -> Game:
    """A game from the start of a turn. The seed drives later shuffles."""
    return _load(position, None, read_seed(seed))


def from_record(record: Json | str | bytes) -> Game:
    """Replays what `Game.record` gave, or its JSON.

    >>> game = new_game("safari", seed=1)
    >>> events = game.play(game.legal_moves()[0])
    >>> from_record(game.record()).position() == game.position()
    True
    """
    saved = read_record(record)
    game = first_position(saved)
    for _ in replay(game, saved):
        pass
    return game


def replay(game: Game, record: Record) -> Iterator[list[Event]]:
    """Plays the record's moves on its first position, yielding the events of each."""
    for number, move in enumerate(record.moves, 1):
        try:
            events = game.play(move)
        except IllegalMove as refusal:
            raise ValueError(f"record.moves[{number - 1}]: {refusal}") from None
        yield events + _ending(game, record) if number == len(record.moves) else events
    _ending(game, record)  # of a game with no moves


def _ending(game: Game, record: Record) -> list[Event]:
    return game.end() if record.ended and game.to_move is not None else []


def first_position(record: Record) -> Game:
    """The recorded game before its first move."""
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
    return Game(rules, rules.deal(players, options, decks, Chance(seed)), seed, None)


def _load(position: object, decks: object, seed: str) -> Game:
    if not isinstance(position, dict):
        raise ValueError(f"position: expected an object, got {type(position).__name__}")
    rules = rules_of(position.get("game"))
    state = rules.load(position, decks, Chance(seed))
    return Game(rules, state, seed, Game(rules, state, seed, None).position())
