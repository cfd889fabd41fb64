"""Routes that store nothing: replays, and the guided games."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request

from polyana.core.reading import Json
from polyana.table.replays import practise, replay_page
from polyana.web import shapes
from polyana.web.access import TheRates
from polyana.web.bodies import check_nesting

router = APIRouter()

_SAVED_GAME = {"requestBody": {"required": True, "content": {"application/json": {}}}}


@router.post("/api/replays", response_model=shapes.Replay, openapi_extra=_SAVED_GAME)
async def open_replay(
    request: Request,
    rates: TheRates,
    seat: int | None = None,
    start: Annotated[int, Query(ge=0)] = 0,
) -> Json:
    """The body is a saved game's file. Gives up to 200 moments, from `start` moves in."""
    saved = await request.body()

    def read() -> Json:
        check_nesting(saved)
        return replay_page(saved, seat, start)

    return await rates.compute(request, read)


@router.post("/api/practice", response_model=shapes.Moment)
async def practice(asked: shapes.Practice, request: Request, rates: TheRates) -> Json:
    """Plays the moves from a position, and gives the seat's view and the last move's events."""
    return await rates.compute(request, partial(practise, asked.position, asked.moves, asked.seat))
