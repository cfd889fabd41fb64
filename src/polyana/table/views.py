"""What a table tells: to anyone who has its link, and to one seat."""

from collections.abc import Sequence

from msgspec import UNSET, Struct, UnsetType

from polyana.core.models import Json, to_json
from polyana.core.record import Player
from polyana.core.tutoring import HelpLevel
from polyana.core.views import ViewJson
from polyana.table.effort import ROBOT
from polyana.table.errors import not_over
from polyana.table.seats import Seat, Standing
from polyana.table.table import Table, TableStatus


class SeatInfo(Struct):
    #: Null for a bot and for an open seat; empty once its player has left for good.
    name: str | None
    #: The bot's level.
    bot: str | None
    #: Whether a browser is connected to this seat.
    online: bool
    #: Whether the table has waited so long for this seat that others may seat a stand-in.
    away: bool
    #: Whether a bot plays for this person.
    stand_in: bool
    help: HelpLevel
    #: The picture of the profile that plays here.
    avatar: str | None


class SeatAtEnd(Struct):
    """A seat in a lesson's game, as it was when the game ended."""

    #: Null for a bot; empty for a pupil who has been deleted.
    name: str | None
    bot: str | None
    avatar: str | None
    score: int
    #: Whether it has the best score, above 0, and its pupil made most of its moves and scored at
    #: least half of its points.
    won: bool
    #: The share of its moves that bots and stand-ins made; null if an older Polyana played them.
    robot_share: float | None


class SeatInResult(SeatAtEnd):
    #: Whether the same player sits there still.
    stayed: bool


class TableInfo(Struct):
    """What anyone who has the table's link may know."""

    id: str
    game: str
    options: Json
    status: TableStatus
    seats: list[SeatInfo]
    #: Whether players may ask the coach during the game.
    hints: bool
    #: The id of the table where the same people play again.
    rematch: str | None
    #: Whether a teacher has seated it.
    lesson: bool
    paused: bool
    #: Whether time is up, and the game ends with this round.
    last_round: bool
    #: In a lesson, once the game is over. It says who is crowned, in place of the view's `winners`.
    result: list[SeatInResult] | UnsetType = UNSET


class TableState(Struct):
    """The table as one seat, or a spectator, may know it."""

    version: int
    view: ViewJson
    #: Whether the seat may take back its last move.
    undo: bool
    #: The phases of this turn that the seat has passed in advance.
    passes: list[str]
    table: TableInfo


def table_info(table: Table) -> TableInfo:
    seats = [
        SeatInfo(
            name=seat.name,
            bot=seat.bot,
            online=number in table.online,
            away=number == table.idle.away,
            stand_in=seat.stand_in is not None,
            help=seat.help,
            avatar=seat.avatar,
        )
        for number, seat in enumerate(table.seats)
    ]
    return TableInfo(
        id=table.id,
        game=table.game.name,
        options=table.game.options,
        status=table.status,
        seats=seats,
        hints=table.settings.hints,
        rematch=table.settings.rematch,
        lesson=table.settings.lesson_id is not None,
        paused=table.settings.paused,
        last_round=table.settings.last_round is not None,
        result=_result(table) if table.result and table.status == "over" else UNSET,
    )


def _result(table: Table) -> list[SeatInResult]:
    return [
        SeatInResult(*fields_at_end(then), stayed=then.profile_id == now.profile_id)
        for then, now in zip(table.result or (), table.seats, strict=True)
    ]


def fields_at_end(
    seat: Standing,
) -> tuple[str | None, str | None, str | None, int, bool, float | None]:
    """Returns the fields of a `SeatAtEnd`."""
    return seat.name, seat.bot, seat.avatar, seat.score, seat.won, seat.robot_share


def table_state(table: Table, seat: int | None) -> TableState:
    view = table.game.view(seat)
    if table.status == "waiting":
        view["moves"] = []
    undo, passes = table.history.can_undo(seat), table.passes(seat)
    return TableState(table.version, view, undo, passes, table_info(table))


def saved_game(table: Table) -> Json:
    """Returns the game's record, with who played. It has the seed, so it waits for the end."""
    if table.status != "over":
        raise not_over()
    seats: Sequence[Seat | Standing] = table.result or table.seats
    record = table.game.record()
    record["seats"] = to_json([Player(seat.name, seat.bot, seat.avatar) for seat in seats])
    marks = table.history.credits.players
    if robot_moves := [number for number, player in enumerate(marks) if player == ROBOT]:
        record["robot_moves"] = robot_moves
    if table.result:
        record["crowned"] = [number for number, seat in enumerate(table.result) if seat.won]
    return record
