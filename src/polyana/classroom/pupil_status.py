"""What a pupil's device is told: the lesson, and the pupil's place in it."""

from msgspec import Struct

from polyana.api.profiles import ProfileInfo
from polyana.classroom.board import LessonInfo, lesson_info
from polyana.store.queries.class_state import ClassState
from polyana.store.queries.classes import Pupil


class LessonSeat(Struct):
    #: The table's.
    id: str
    seat: int


class PupilStatus(ProfileInfo):
    #: The one that is going on.
    lesson: LessonInfo | None
    #: The pupil's token is also this seat's.
    table: LessonSeat | None
    #: Whether the pupil has finished the lesson's placement or check.
    checked: bool


def pupil_status(state: ClassState, pupil: Pupil, now: float) -> PupilStatus:
    lesson = lesson_info(state.lesson, now) if state.lesson else None
    table = LessonSeat(*seat) if (seat := state.seats.get(pupil.id)) else None
    return PupilStatus(pupil.id, pupil.name, pupil.avatar, lesson, table, pupil.id in state.checked)
