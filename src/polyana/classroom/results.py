"""A class's lessons, each with the results of its games."""

from msgspec import Struct

from polyana.common.clock import Clock
from polyana.core.models import Json
from polyana.core.tutoring import HelpLevel
from polyana.store.queries import lessons as queries
from polyana.store.queries.lessons import FinishedGame, Lesson, LessonCheckKind
from polyana.store.sql_store import SqlStore
from polyana.table.views import SeatAtEnd, fields_at_end


class PupilAtEnd(SeatAtEnd):
    #: A pupil's id; null for a bot, and for a pupil who has been deleted.
    pupil: str | None


class LessonGame(Struct):
    #: Its table's.
    id: str
    #: From 1, in the order of seating. A rematch has the number of the game before it.
    table: int
    seats: list[PupilAtEnd]


class PastLesson(Struct):
    id: str
    game: str
    #: In a placement or a check, which of them it was. It then has no games.
    check: LessonCheckKind | None
    options: Json
    help: HelpLevel
    began_at: float
    #: Null while it goes on.
    ended_at: float | None
    #: Those that are over, by table, and at each in the order of playing.
    games: list[LessonGame]


async def games_by_lesson(
    database: SqlStore, class_id: str, lesson_id: str | None = None
) -> dict[str, list[LessonGame]]:
    """Returns the finished games of each of the class's lessons that has any, or of one."""
    which = queries.is_in_lessons(class_id, lesson_id)
    await database.add_missing_results(which & queries.IS_CLOSED)
    found = await database.read(queries.finished_games, which)
    return {id: [*map(_game, games)] for id, games in found.items()}


async def past_lessons(database: SqlStore, class_id: str, only: str | None) -> list[PastLesson]:
    """Lists the lessons, latest first."""
    lessons = await database.read(queries.list_lessons, class_id)
    games = await games_by_lesson(database, class_id, only)
    return [
        _lesson(lesson, games.get(lesson.id, []), database.clock)
        for lesson in reversed(lessons)
        if only in (None, lesson.id)
    ]


def _game(game: FinishedGame) -> LessonGame:
    seats = [PupilAtEnd(*fields_at_end(seat), pupil=seat.profile_id) for seat in game.result]
    return LessonGame(game.table_id, game.place, seats)


def _lesson(lesson: Lesson, games: list[LessonGame], clock: Clock) -> PastLesson:
    return PastLesson(
        id=lesson.id,
        game=lesson.game,
        check=lesson.check_kind,
        options=lesson.options,
        help=lesson.help,
        began_at=clock.wall_time(lesson.began_at),
        ended_at=lesson.ended_at and clock.wall_time(lesson.ended_at),
        games=games,
    )
