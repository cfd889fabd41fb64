"""Routes to the coach."""

from fastapi import APIRouter, Request

from polyana.core.reading import Json
from polyana.table import coaching
from polyana.web import shapes
from polyana.web.access import OwnSeat, TheHall, TheRates, TheTable

router = APIRouter(prefix="/api/tables/{table_id}")


@router.get("/hint", response_model=shapes.Hint)
async def hint(
    table: TheTable, seat: OwnSeat, hall: TheHall, rates: TheRates, request: Request
) -> Json:
    """A good move for the seat that must decide, found from its view alone."""
    rates.spend("hints", request)
    return await coaching.hint(table, seat, hall.thinker)


@router.get("/review", response_model=shapes.Review)
async def review(
    table: TheTable, seat: OwnSeat, hall: TheHall, rates: TheRates, request: Request
) -> Json:
    """After the game: up to three of your moves where another was clearly better."""
    rates.spend("reviews", request)
    return {"moments": await coaching.review(table, seat, hall.reviewer)}
