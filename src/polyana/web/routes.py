"""The HTTP door to the tables."""

from typing import Any

from fastapi import APIRouter, Request

from polyana.bots.levels import LEVELS
from polyana.core.reading import Json
from polyana.games import GAMES, new_game
from polyana.table import errors
from polyana.table.seats import seat_for
from polyana.table.table import Table
from polyana.web import shapes
from polyana.web.access import OwnSeat, SeatOrSpectator, TheHall, TheRates, TheTable
from polyana.web.refusals import refused

router = APIRouter(responses={"4XX": {"model": shapes.Refused}, "503": {"model": shapes.Refused}})


def state_of(table: Table, seat: int | None) -> Json:
    return {"version": table.version, "view": table.view(seat), "table": table.info()}


@router.get("/healthz")
async def health(hall: TheHall) -> dict[str, str]:
    """200 when the database answers."""
    await hall.database.ping()
    return {"status": "ok"}


@router.get("/api/games")
async def games() -> list[shapes.GameInfo]:
    """What a table can be set up with."""
    return [
        shapes.GameInfo(
            name=name,
            variants=[
                shapes.Variant(
                    options=variant.options,
                    min_players=variant.players[0],
                    max_players=variant.players[-1],
                )
                for variant in rules.variants
            ],
            bots=list(LEVELS),
        )
        for name, rules in GAMES.items()
    ]


@router.post("/api/tables", status_code=201, response_model_exclude_none=True)
async def create_table(
    asked: shapes.NewTable, hall: TheHall, rates: TheRates, request: Request
) -> shapes.CreatedTable:
    """The game begins once every seat is filled. Each named seat gets its token."""
    rates.spend("new tables", request)
    try:
        game = new_game(asked.game, len(asked.seats), options=asked.options)
    except ValueError as error:
        raise errors.bad_setup(str(error)) from None
    seats, tokens = zip(*(seat_for(seat.name, seat.bot) for seat in asked.seats), strict=True)
    table = await hall.create(game, seats)
    return shapes.CreatedTable(id=table.id, seats=[shapes.SeatKey(token=key) for key in tokens])


@router.get("/api/tables/{table_id}", response_model=shapes.TableState)
async def look(table: TheTable, seat: SeatOrSpectator) -> Json:
    """The token's seat's view; with no token, a spectator's."""
    return state_of(table, seat)


@router.post("/api/tables/{table_id}/seats", status_code=201)
async def sit_down(table: TheTable, asked: shapes.SitDown) -> shapes.TakenSeat:
    """Takes an open seat."""
    seat, token = await table.sit(asked.name, asked.seat)
    return shapes.TakenSeat(seat=seat, token=token)


@router.post("/api/tables/{table_id}/moves", response_model=shapes.TableState)
async def play(table: TheTable, seat: OwnSeat, asked: shapes.Play) -> Any:
    """Answers once the move is stored. The same request again does not play twice."""
    try:
        await table.play(seat, asked.version, asked.move)
    except errors.Stale as stale:
        return refused(stale, **state_of(table, seat))
    return state_of(table, seat)


@router.get("/api/tables/{table_id}/record")
async def record(table: TheTable) -> Json:
    """The saved game, once it is over."""
    return table.record()
