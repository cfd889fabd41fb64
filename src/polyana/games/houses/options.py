"""The options of Houses."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from polyana.core.reading import Shape, check_players, check_seat, read

PLAYERS = range(2, 5)
TABLES = range(2, 6)
Practise = Annotated[tuple[Annotated[int, Meta(ge=2, le=9)], ...], Meta(max_length=8)]


class Options(Shape, frozen=True):
    first: int = 0
    rounds: Annotated[int, Meta(ge=1, le=6)] = 6
    practise: Practise | UnsetType = UNSET

    @property
    def tables(self) -> frozenset[int]:
        """The times tables that the decks lean toward."""
        return frozenset(() if self.practise is UNSET else self.practise)


def read_options(data: object, players: int, players_field: str) -> Options:
    options = read(data, Options, "options")
    check_players(players, PLAYERS, players_field)
    check_seat(options.first, players, "options.first")
    if beyond := options.tables.difference(TABLES):
        known = f"{TABLES[0]} to {TABLES[-1]}"
        raise ValueError(f"options.practise: this game has the tables {known}, not {min(beyond)}")
    return options
