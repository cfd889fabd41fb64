"""Changes of who plays a seat: sitting down, stand-ins, and moving to another device."""

from polyana.store.tables import Seat
from polyana.table import errors
from polyana.table.seats import hashed, new_token, open_seat, seat_for
from polyana.table.table import Table

STAND_IN = "steady"


async def sit(
    table: Table, name: str | None, bot: str | None, wanted: int | None
) -> tuple[int, str | None]:
    """Fills an open seat, and returns its number and a person's token."""
    seat, token = seat_for(name, bot)
    if seat.is_open:
        raise errors.bad_setup("a seat needs a `name` or a `bot`")
    return await table.reseat(lambda: (open_seat(table.seats, wanted), seat)), token


async def seat_stand_in(table: Table, asker: int, seat: int) -> None:
    """For oneself at any time; for another player once they are away."""

    def change() -> tuple[int, Seat]:
        there = seat in range(len(table.seats)) and table.seats[seat].stand_in
        if seat not in (asker, table.patience.away) and not there:
            raise errors.not_away(seat)
        return seat, table.seats[seat]._replace(stand_in=STAND_IN)

    await table.reseat(change)


async def take_back(table: Table, asker: int, seat: int) -> None:
    if seat != asker:
        raise errors.not_your_seat(seat)
    await table.reseat(lambda: (seat, table.seats[seat]._replace(stand_in=None)))


async def move_seat(table: Table, seat: int) -> str:
    """Returns the seat's new token. The old one stops working."""
    token = new_token()
    await table.reseat(lambda: (seat, table.seats[seat]._replace(token_hash=hashed(token))))
    return token
