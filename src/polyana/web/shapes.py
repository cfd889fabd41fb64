"""The bodies of requests and answers, as /api/openapi.json describes them."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field


class Asked(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class NewSeat(Asked):
    """A person, a bot, or with neither an open seat."""

    name: str | None = None
    bot: str | None = None


class NewTable(Asked):
    game: str
    options: dict[str, Any] = {}
    seats: list[NewSeat]


class SitDown(Asked):
    name: str
    seat: int | None = Field(None, description="By default, the first open seat.")


class Play(Asked):
    version: int = Field(description="The version of the view in which the move was chosen.")
    move: dict[str, Any]


class Variant(BaseModel):
    options: dict[str, Any]
    min_players: int
    max_players: int


class GameInfo(BaseModel):
    name: str
    variants: list[Variant]
    bots: list[str]


class SeatKey(BaseModel):
    token: str | None = None


class CreatedTable(BaseModel):
    id: str
    seats: list[SeatKey]


class TakenSeat(SeatKey):
    seat: int


class SeatInfo(BaseModel):
    name: str | None
    bot: str | None
    online: bool


class TableInfo(BaseModel):
    id: str
    game: str
    options: dict[str, Any]
    status: Literal["waiting", "playing", "over"]
    seats: list[SeatInfo]


class TableState(BaseModel):
    version: int
    view: dict[str, Any]
    table: TableInfo


class Error(BaseModel):
    """Its other fields are the figures that explain it."""

    model_config = ConfigDict(extra="allow")
    code: str
    message: str


class Refused(BaseModel):
    error: Error
