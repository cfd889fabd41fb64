"""All that is stored about a class or a pupil."""

from collections.abc import AsyncIterator

from msgspec import Struct, json

from polyana.classroom.classes import list_pupils
from polyana.classroom.results import LessonGame, games_by_lesson
from polyana.classroom.school import School
from polyana.core.models import Json
from polyana.core.tutoring import HelpLevel
from polyana.learning.goal import Goal
from polyana.profiles.export import ProfileExport, export_profile
from polyana.profiles.store import Profile
from polyana.store.queries.class_export import all_check_results
from polyana.store.queries.classes import Class, Pupil
from polyana.store.queries.goals import read_class_goal
from polyana.store.queries.homework import read_homework
from polyana.store.queries.lessons import list_lessons

EXPORT_FORMAT = 1


class ExportedLesson(Struct):
    id: str
    class_id: str
    game: str
    options: Json
    help: HelpLevel
    began_at: float
    bell_at: float
    paused_at: float | None
    ended_at: float | None
    deck: Json | None
    games: list[LessonGame]
    #: In a placement or a check, how it was set, and what each pupil got, by their id.
    check_setup: Json | None
    check_results: dict[str, Json]


class ClassExport(Struct):
    format: int
    name: str
    goal: Goal
    lessons: list[ExportedLesson]
    homework: list[Json]
    pupils: list[ProfileExport]


async def export_pupil(school: School, pupil: Pupil) -> ProfileExport:
    profile = Profile(*(getattr(pupil, field) for field in Profile._fields))
    return await export_profile(school.tutor, profile)


async def export_class(
    school: School, class_: Class
) -> tuple[ClassExport, AsyncIterator[ProfileExport]]:
    """Returns the export with no pupils, and those one at a time: all may not fit in memory."""
    database, wall_time = school.database, school.database.clock.wall_time
    games = await games_by_lesson(database, class_.id)
    checks = await database.read(all_check_results, class_.id)
    lessons = [
        ExportedLesson(
            id=lesson.id,
            class_id=lesson.class_id,
            game=lesson.game,
            options=lesson.options,
            help=lesson.help,
            began_at=wall_time(lesson.began_at),
            bell_at=wall_time(lesson.bell_at),
            paused_at=lesson.paused_at and wall_time(lesson.paused_at),
            ended_at=lesson.ended_at and wall_time(lesson.ended_at),
            deck=lesson.deck,
            games=games.get(lesson.id, []),
            check_setup=lesson.check_setup,
            check_results=checks.get(lesson.id, {}),
        )
        for lesson in await database.read(list_lessons, class_.id)
    ]
    goal = await database.read(read_class_goal, class_.id)
    homework = [json.decode(data) for data in await database.read(read_homework, class_.id)]
    pupils = await list_pupils(database, class_.id)
    exports = (await export_pupil(school, pupil) for pupil in pupils)
    return ClassExport(EXPORT_FORMAT, class_.name, goal, lessons, homework, []), exports
