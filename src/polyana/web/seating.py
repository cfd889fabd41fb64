"""Routes by which people come to a table, leave a bot in their place, and change devices."""

from fastapi import APIRouter, Request

from polyana.table import codes, errors, seating
from polyana.web import shapes
from polyana.web.access import OwnSeat, SeatOrSpectator, TheHall, TheRates, TheTable

router = APIRouter(prefix="/api")


@router.post("/tables/{table_id}/seats", status_code=201, response_model_exclude_none=True)
async def sit_down(
    table: TheTable, asker: SeatOrSpectator, asked: shapes.SitDown
) -> shapes.TakenSeat:
    """Takes an open seat. Someone who is seated may give it to a bot."""
    if asked.bot is not None and asker is None:
        raise errors.bad_token()
    seat, token = await seating.sit(table, asked.name, asked.bot, asked.seat)
    return shapes.TakenSeat(seat=seat, token=token)


@router.put("/tables/{table_id}/seats/{seat}/stand-in", status_code=204)
async def seat_stand_in(table: TheTable, asker: OwnSeat, seat: int) -> None:
    """Lets a bot play your own seat, or one that is `away`."""
    await seating.seat_stand_in(table, asker, seat)


@router.delete("/tables/{table_id}/seats/{seat}/stand-in", status_code=204)
async def take_seat_back(table: TheTable, asker: OwnSeat, seat: int) -> None:
    await seating.take_back(table, asker, seat)


@router.post("/tables/{table_id}/code")
async def table_code(table: TheTable, hall: TheHall) -> shapes.Code:
    """A short code that leads to the table, as its link does."""
    code, seconds = await codes.issue(hall.database, table.id, None)
    return shapes.Code(code=code, seconds=seconds)


@router.post("/tables/{table_id}/seats/{seat}/code")
async def seat_code(table: TheTable, asker: OwnSeat, seat: int, hall: TheHall) -> shapes.Code:
    """A code that moves your seat to the device that enters it."""
    if seat != asker:
        raise errors.not_your_seat(seat)
    code, seconds = await codes.issue(hall.database, table.id, seat)
    return shapes.Code(code=code, seconds=seconds)


@router.post("/codes", response_model_exclude_none=True)
async def enter_code(
    asked: shapes.EnterCode, hall: TheHall, rates: TheRates, request: Request
) -> shapes.Destination:
    """A seat's code also gives that seat's new token."""
    rates.check("wrong codes", request)
    try:
        id, seat = await codes.follow(hall.database, asked.code)
    except errors.NotFound:
        rates.spend("wrong codes", request)
        raise
    token = None if seat is None else await seating.move_seat(await hall.find(id), seat)
    return shapes.Destination(id=id, seat=seat, token=token)
