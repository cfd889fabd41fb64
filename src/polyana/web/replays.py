"""Routes that store nothing: replays, and the guided games."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field

from polyana.core.reading import Json
from polyana.table.replays import practise, replay_page
from polyana.web.access import TheRates
from polyana.web.bodies import check_nesting
from polyana.web.shapes import Asked, Sitter

router = APIRouter()

_SAVED_GAME = {"requestBody": {"required": True, "content": {"application/json": {}}}}


class Practice(Asked):
    position: dict[str, Any]
    moves: list[dict[str, Any]] = Field([])
    seat: int = 0


class Moment(BaseModel):
    view: dict[str, Any]
    events: list[dict[str, Any]] = Field(description="Those of the move that led to the view.")


class Player(Sitter):
    avatar: str | None = None


class Replay(BaseModel):
    game: str
    seats: list[Player]
    moves: int
    moments: list[Moment]


@router.post("/api/replays", response_model=Replay, openapi_extra=_SAVED_GAME)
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


@router.post("/api/practice", response_model=Moment)
async def practice(asked: Practice, request: Request, rates: TheRates) -> Json:
    """Plays the moves from a position, and gives the seat's view and the last move's events."""
    return await rates.compute(request, partial(practise, asked.position, asked.moves, asked.seat))
