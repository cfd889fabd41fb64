"""All that is stored about a class or a pupil."""

from collections.abc import AsyncIterator

from msgspec import Struct

from polyana.classroom.classes import list_pupils
from polyana.classroom.school import School
from polyana.core.models import Json
from polyana.core.tutoring import HelpLevel
from polyana.profiles.export import ProfileExport, export_profile
from polyana.profiles.store import Profile
from polyana.store.queries.classes import Class, Pupil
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


class ClassExport(Struct):
    format: int
    name: str
    lessons: list[ExportedLesson]
    pupils: list[ProfileExport]


async def export_pupil(school: School, pupil: Pupil) -> ProfileExport:
    profile = Profile(*(getattr(pupil, field) for field in Profile._fields))
    return await export_profile(school.tutor, profile)


async def export_class(
    school: School, class_: Class
) -> tuple[ClassExport, AsyncIterator[ProfileExport]]:
    """Returns the export with no pupils, and those one at a time: all may not fit in memory."""
    wall_time = school.database.clock.wall_time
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
        )
        for lesson in await school.database.read(list_lessons, class_.id)
    ]
    pupils = await list_pupils(school.database, class_.id)
    exports = (await export_pupil(school, pupil) for pupil in pupils)
    return ClassExport(EXPORT_FORMAT, class_.name, lessons, []), exports
