"""The bodies of requests and answers, as /api/openapi.json describes them."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from polyana.core.tutoring import Help

#: An id that is looked up in the database as it comes.
PLAIN = r"^[\w-]{1,64}$"
PlainText = Annotated[str, Field(pattern=PLAIN)]


class Asked(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class Sitter(Asked):
    name: str | None = None
    bot: str | None = None


class SetHelp(Asked):
    help: Help = "show"


class NewSeat(Sitter, SetHelp):
    """A guest's name, a profile, a bot, or with none of them an open seat."""

    profile: str | None = Field(None, description="A profile's token. It gives the name.")


class NewTable(Asked):
    game: str
    options: dict[str, Any] = {}
    deck: str | dict[str, Any] | None = Field(None, description="A deck file's text or data.")
    seats: list[NewSeat]
    hints: bool = False


class SitDown(NewSeat):
    """A person; or a bot's level, from someone who is seated."""

    seat: int | None = Field(None, description="By default, the first open seat.")


class EnterCode(Asked):
    code: str


class Undo(Asked):
    version: int


class PassAhead(Asked):
    turns_played: int = Field(description="The view's, so that a pass never lands in a later turn.")
    phases: list[str] = Field(description="From the view's `passable`; none to be asked again.")


class Practice(Asked):
    position: dict[str, Any]
    moves: list[dict[str, Any]] = []
    seat: int = 0


class Play(Asked):
    version: int = Field(description="The version of the view in which the move was chosen.")
    move: dict[str, Any]


class Variant(BaseModel):
    options: dict[str, Any]
    min_players: int
    max_players: int
    tables: list[int] = Field(description="The times tables that `practise` may list.")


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
    away: bool = Field(description="Awaited for so long that the others may seat a stand-in.")
    stand_in: bool
    help: Help
    avatar: str | None


class TableInfo(BaseModel):
    id: str
    game: str
    options: dict[str, Any]
    status: Literal["waiting", "playing", "over"]
    seats: list[SeatInfo]
    hints: bool
    rematch: str | None
    lesson: bool
    paused: bool
    last_round: bool = Field(description="Whether time is up, and the game ends with this round.")


class TableState(BaseModel):
    version: int
    view: dict[str, Any]
    undo: bool
    passes: list[str]
    table: TableInfo


class Code(BaseModel):
    code: str
    seconds: int = Field(description="How long it works.")


class Destination(BaseModel):
    """A table, and the seat there if the code was for one."""

    id: str
    seat: int | None = None
    token: str | None = None


class Network(BaseModel):
    addresses: list[str] = Field(description="Where other devices reach this server, if they can.")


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


class Advice(BaseModel):
    move: dict[str, Any]
    reason: dict[str, Any] = Field(description="A `code`, and the figures for a sentence.")


class Hint(Advice):
    version: int


class Slip(Advice):
    after: int = Field(description="How many of the record's moves came before.")
    played: dict[str, Any]
    loss: float = Field(description="What it cost, as estimated in the game's own measure.")


class Review(BaseModel):
    moments: list[Slip]


class Error(BaseModel):
    """Its other fields are the figures that explain it."""

    model_config = ConfigDict(extra="allow")
    code: str
    message: str


class Refused(BaseModel):
    error: Error
