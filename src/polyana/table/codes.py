"""Short codes. They are digits, which look and type the same in both languages."""

import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from polyana.store.codes import Target, claim_seat, keep_code, table_with
from polyana.store.database import Database
from polyana.store.errors import Taken
from polyana.table import errors
from polyana.table.hall import Hall
from polyana.table.seats import hashed, new_token
from polyana.table.table import Table

T = TypeVar("T")


class Kind(NamedTuple):
    digits: int
    seconds: int


class Destination(NamedTuple):
    id: str
    seat: int | None = None
    token: str | None = None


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


async def issue(database: Database, table: Table, seat: int | None) -> tuple[str, int]:
    """A code and its life in seconds. Asking again keeps the same code alive."""
    digits, seconds = FOR_TABLE if seat is None else FOR_SEAT
    target = Target(table.id, seat, None if seat is None else table.seats[seat].token_hash)
    now = database.clock.now()
    code = await with_free_code(
        digits, lambda new: database.run(keep_code, target, new, now, now + seconds)
    )
    return code, seconds


async def follow(hall: Hall, typed: str) -> Destination:
    """A seat's code also moves the seat: it gets a new token, and the old one stops working."""
    database, code, now = hall.database, digits_of(typed), hall.database.clock.now()
    if len(code) == FOR_SEAT.digits:
        token = new_token()
        if claimed := await database.run(claim_seat, code, hashed(token), now):
            seat, tables = claimed
            await hall.reread(tables)
            return Destination(tables[0], seat, token)
    elif id := await database.read(table_with, code, now):
        return Destination(id)
    raise errors.no_code()
