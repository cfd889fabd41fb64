"""What the teacher's board shows. It may be on the projector, so it tells of no mistake."""

from msgspec import Struct
from msgspec.structs import asdict

from polyana.classroom.classes import ClassInfo, PupilInfo, class_info, list_pupils, pupil_fields
from polyana.classroom.lesson_tables import is_in_progress
from polyana.classroom.lessons import LessonStatus, lesson_status, seconds_left
from polyana.classroom.pupil_auth import is_present
from polyana.classroom.school import School
from polyana.common.clock import Clock
from polyana.core.models import Json
from polyana.core.tutoring import HelpLevel
from polyana.store.queries.attempts import locked_accounts
from polyana.store.queries.check_results import checked_pupils
from polyana.store.queries.classes import Class
from polyana.store.queries.lessons import Lesson, LessonCheckKind, latest_lesson
from polyana.table.table import Table, TableStatus
from polyana.table.views import SeatInfo, table_info

STUCK_SECONDS = 45


class PupilOnBoard(PupilInfo):
    present: bool
    locked: bool
    #: The same for those who share a device; null once signed out.
    tablet: str | None


class SeatOnBoard(SeatInfo):
    #: A pupil's id; null for a bot.
    pupil: str | None
    score: int
    awaited: bool
    #: Whether it has been awaited for over 45 seconds.
    stuck: bool
    #: Whether the game's result crowns the pupil who sits here.
    won: bool


class TableOnBoard(Struct):
    id: str
    status: TableStatus
    #: Once the lesson is over, they are as they were when the game ended.
    seats: list[SeatOnBoard]
    #: Whether a pupil has moved, and the game is not over.
    in_progress: bool


class LessonInfo(Struct):
    """What a pupil may know of a lesson."""

    id: str
    game: str
    status: LessonStatus
    #: Until the bell.
    seconds_left: int
    #: In a placement or a check, which of them it is. `game` is then "check".
    check: LessonCheckKind | None


class LessonOnBoard(LessonInfo):
    options: Json
    help: HelpLevel
    began_at: float
    tables: list[TableOnBoard]
    #: The ids of the pupils who have finished the placement or the check.
    checked: list[str]


class ClassBoard(ClassInfo):
    #: How much longer pupils may sign in.
    open_seconds: int
    pupils: list[PupilOnBoard]
    #: The latest, even if it is over.
    lesson: LessonOnBoard | None


async def build_board(school: School, class_: Class) -> ClassBoard:
    database, now = school.database, school.database.clock.now()
    pupils = await list_pupils(database, class_.id)
    locked = await database.read(locked_accounts, [pupil.id for pupil in pupils], now)
    lesson = await database.read(latest_lesson, class_.id)
    return ClassBoard(
        **asdict(class_info(class_)),
        open_seconds=max(0, round(class_.open_until - now)),
        pupils=[
            PupilOnBoard(*pupil_fields(one), is_present(one, now), one.id in locked, one.tablet)
            for one in pupils
        ],
        lesson=await _lesson(school, lesson) if lesson else None,
    )


def lesson_info(lesson: Lesson, now: float) -> LessonInfo:
    status, left = lesson_status(lesson, now), round(seconds_left(lesson, now))
    return LessonInfo(lesson.id, lesson.game, status, left, lesson.check_kind)


async def _lesson(school: School, lesson: Lesson) -> LessonOnBoard:
    database, clock = school.database, school.database.clock
    loaded = await school.lessons.load(lesson)
    tables = (_table(live.table, clock, lesson.ended_at is not None) for live in loaded.tables)
    return LessonOnBoard(
        **asdict(lesson_info(lesson, clock.now())),
        options=lesson.options,
        help=lesson.help,
        began_at=clock.wall_time(lesson.began_at),
        tables=[table for table in tables if any(seat.pupil for seat in table.seats)],
        checked=await database.read(checked_pupils, lesson.id) if lesson.check_setup else [],
    )


def _table(table: Table, clock: Clock, is_past: bool) -> TableOnBoard:
    game, is_slow = table.game, clock.monotonic() - table.idle.since > STUCK_SECONDS
    seats = [
        SeatOnBoard(
            **asdict(info),
            pupil=table.seats[number].profile_id,
            score=score,
            awaited=number == game.to_move,
            stuck=number == table.awaited and is_slow,
            won=False,
        )
        for number, (info, score) in enumerate(
            zip(table_info(table).seats, game.scores(), strict=True)
        )
    ]
    for seat, then in zip(seats, table.result or (), strict=False):
        if is_past and seat.pupil != then.profile_id:
            seat.pupil, seat.name, seat.avatar = then.profile_id, then.name, then.avatar
            seat.bot, seat.online, seat.stand_in = then.bot, False, False
        seat.won = then.won and seat.pupil is not None and seat.pupil == then.profile_id
    return TableOnBoard(table.id, table.status, seats, is_in_progress(table))
