"""Turns JSON-like input into typed values, with errors that name the field."""

import re
import reprlib
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

import msgspec

T = TypeVar("T")
Json = dict[str, Any]
Natural = Annotated[int, msgspec.Meta(ge=0)]
Positive = Annotated[int, msgspec.Meta(ge=1)]

_LOCATED = re.compile(r"(?P<cause>.*) - at `\$(?P<path>[^`]*)`", re.DOTALL)
_LONGEST_CAUSE = 200  # a cause quotes the input, which may be of any size


class Shape(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A JSON object with known fields, so that a misspelt one is an error."""


def read(data: object, shape: type[T], field: str) -> T:
    """`data` as a `shape`, or a ValueError that starts with the path of the bad field.

    >>> read([1, "two"], list[int], "coins")
    Traceback (most recent call last):
    ValueError: coins[1]: Expected `int`, got `str`
    """
    try:
        return msgspec.convert(data, shape)
    except ValueError as error:
        located = _LOCATED.fullmatch(str(error))
        cause, path = located.groups() if located else (str(error), "")
        hint = _hint(shape, path.lstrip("."), cause)
        raise ValueError(f"{field}{path}: {cause[:_LONGEST_CAUSE]}{hint}") from None


def _hint(shape: object, name: str, cause: str) -> str:
    """What would have been right, where a short list says it."""
    if not (isinstance(shape, type) and issubclass(shape, msgspec.Struct)):
        return ""
    fields = {field.name: field.type for field in msgspec.structs.fields(shape)}
    if not name and "unknown field" in cause:
        return f" (there are: {', '.join(fields)})"
    if get_origin(fields.get(name)) is Literal:
        return f" (choose from: {', '.join(map(str, get_args(fields[name])))})"
    return ""


def written(value: object) -> Any:
    """A typed value as plain JSON data: lists where it had tuples."""
    return msgspec.json.decode(msgspec.json.encode(value))


def check_seat(seat: object, players: int, field: str) -> None:
    if type(seat) is not int or not 0 <= seat < players:
        raise ValueError(f"{field}: {reprlib.repr(seat)} is not a seat from 0 to {players - 1}")


def check_players(players: object, allowed: range, field: str) -> None:
    if type(players) is not int or players not in allowed:
        limits = f"{allowed[0]} to {allowed[-1]}"
        raise ValueError(f"{field}: this game takes {limits} players, not {reprlib.repr(players)}")
