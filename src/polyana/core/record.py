"""A saved game: how it began, and its moves."""

import json
from typing import Annotated, Any

from msgspec import Meta

from polyana.core.models import Json, Model, Natural, from_json

FORMAT = 1
MAX_RECORD_BYTES = 5_000_000  # 20,000 moves take about a quarter of it


class Player(Model, frozen=True, omit_defaults=True):
    name: Annotated[str, Meta(max_length=200)] | None = None
    bot: Annotated[str, Meta(max_length=200)] | None = None
    avatar: Annotated[str, Meta(pattern="^[a-z-]{1,32}$")] | None = None

    def __post_init__(self) -> None:
        f"{self.name}{self.bot}".encode()  # JSON can spell text that is not Unicode


class Record(Model, frozen=True, kw_only=True, omit_defaults=True):
    format: int
    game: str
    rules: int
    players: int
    options: Json
    decks: Json
    seed: str
    #: Where the game began, if not with a deal.
    position: Json | None = None
    moves: list[Any]
    #: Whether the game was ended after these moves, before its time.
    ended: bool = False
    #: Whether it was ended in place of the deal that its last move would have brought.
    ended_before_deal: bool = False
    #: Who played, in a game that a table saved.
    seats: Annotated[list[Player], Meta(max_length=16)] | None = None
    #: The moves that a stand-in made, or in a lesson any robot, by their places in `moves`.
    robot_moves: list[int] = []  # noqa: RUF012 (msgspec makes a new one each time)
    #: In a lesson's game, the seats that its result crowns, in place of the game's own winners.
    crowned: Annotated[list[Natural], Meta(max_length=16)] | None = None


def read_record(saved: object) -> Record:
    """Reads a record from its dict, or from its JSON as an editor may have saved it."""
    data = _parse(saved) if isinstance(saved, str | bytes) else saved
    if not isinstance(data, dict) or "format" not in data:
        raise ValueError("record: this is not a saved game, which is an object with a `format`")
    version = from_json(data["format"], int, "record.format")
    if version != FORMAT:
        cause = "was saved by a newer Polyana" if version > FORMAT else "does not exist"
        raise ValueError(f"record.format: format {version} {cause}; this one reads {FORMAT}")
    return from_json(data, Record, "record")


def _parse(text: str | bytes) -> object:
    # Not msgspec: json tells UTF-16 from UTF-8, and its errors give a line.
    if len(text) > MAX_RECORD_BYTES:
        raise ValueError(f"record: a saved game is at most {MAX_RECORD_BYTES:,} bytes")
    try:
        return json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except RecursionError:
        raise ValueError("record: the JSON is nested too deeply") from None
    except ValueError as error:
        raise ValueError(f"record: this is not JSON: {error}") from None
