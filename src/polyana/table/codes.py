"""Short codes. They are digits, which look and type the same in both languages."""

import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from polyana.store.codes import Target, keep_code, use_code
from polyana.store.database import Database
from polyana.store.errors import Taken
from polyana.table import errors

T = TypeVar("T")


class Kind(NamedTuple):
    digits: int
    seconds: int


# A short code can be guessed, so it lives briefly; and one that gives a seat away is longer.
FOR_TABLE = Kind(digits=6, seconds=3600)
FOR_SEAT = Kind(digits=9, seconds=300)


def new_code(digits: int) -> str:
    return f"{secrets.randbelow(10**digits):0{digits}}"


def digits_of(typed: str) -> str:
    code = "".join(letter for letter in typed if not letter.isspace() and letter != "-")
    if not (code.isascii() and code.isdigit()):
        raise errors.no_code()
    return code


async def with_free_code(digits: int, store: Callable[[str], Awaitable[T]]) -> T:
    """Gives `store` new codes until one is not `Taken`."""
    for _ in range(20):
        with suppress(Taken):
            return await store(new_code(digits))
    raise errors.not_stored("no code is free")


async def issue(database: Database, table_id: str, seat: int | None) -> tuple[str, int]:
    """A code and its life in seconds. Asking again keeps the same code alive."""
    digits, seconds = FOR_TABLE if seat is None else FOR_SEAT
    target = Target(table_id, seat)
    code = await with_free_code(digits, lambda new: database.run(keep_code, target, new, seconds))
    return code, seconds


async def follow(database: Database, typed: str) -> Target:
    target = await database.run(use_code, digits_of(typed))
    if target is None:
        raise errors.no_code()
    return target
