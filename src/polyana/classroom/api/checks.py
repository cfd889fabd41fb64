"""Operations of a lesson that is a placement or a check."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from polyana.api.checks import CheckSheet
from polyana.api.operations import Id, Routes
from polyana.classroom import check_results, checks
from polyana.classroom.api.guards import ActiveClass, OwnClass, SignedInPupil
from polyana.classroom.check_results import ClassCheck, ClassCheckResults
from polyana.classroom.checks import CheckSetup, TypedAnswer
from polyana.classroom.school import School
from polyana.core.models import Model
from polyana.learning.checks import (
    MAX_QUESTIONS,
    OWN_QUESTIONS,
    PAUSE_SECONDS,
    YEAR4_QUESTIONS,
    CheckAnswer,
    QuestionCount,
    year4_practice,
)
from polyana.learning.goal import Seconds, Tables
from polyana.profiles.store import UtcOffset
from polyana.store.queries.check_results import ExtraTime
from polyana.store.queries.lessons import LessonCheckKind

routes = Routes("/api")

DEFAULT_SECONDS = 6


class NewClassCheck(Model, frozen=True):
    kind: LessonCheckKind
    #: An own check's times tables; by default, those of each pupil's goal.
    tables: Tables | None = None
    #: How many questions an own check has; by default, 20.
    count: QuestionCount | None = None
    #: An own check's time for each question. Null leaves the clock off.
    seconds: Seconds | None = DEFAULT_SECONDS
    #: By pupils' ids; by default, what each had last time.
    extra_time: dict[Id, ExtraTime] | None = None

    def __post_init__(self) -> None:
        if self.kind != "own" and (self.tables or self.count or self.seconds != DEFAULT_SECONDS):
            raise ValueError("only an own check takes `tables`, `count` and `seconds`")

    def setup(self) -> CheckSetup:
        if self.kind == "placement":
            return CheckSetup(self.kind, None, None, None)
        count = YEAR4_QUESTIONS if self.kind == "year4" else self.count or OWN_QUESTIONS
        tables = sorted(set(self.tables)) if self.tables else None
        return CheckSetup(self.kind, tables, count, self.seconds)


class ClassChecks(Struct):
    #: Newest first. They hold no marks.
    checks: list[ClassCheck]
    #: What pupils had in their last check, by their ids.
    extra_time: dict[str, ExtraTime]
    #: An archived class can begin no other.
    archived: bool


class PupilCheck(Struct):
    #: The lesson's id.
    lesson: str
    sheet: CheckSheet
    #: Those given so far, without the practice.
    answers: list[CheckAnswer]
    finished: bool


class PupilAnswers(Model, frozen=True):
    lesson: Id
    #: All those given so far, in the order of the sheet's `questions`.
    answers: Annotated[list[TypedAnswer], Meta(max_length=MAX_QUESTIONS)]
    utc_offset: UtcOffset | None = None


class PupilCheckProgress(Struct):
    #: A placement that has become too hard is finished before its last question.
    finished: bool


@routes("POST /classes/{class_id}/checks", rate="lessons' seatings")
async def begin_class_check(host: School, class_: ActiveClass, body: NewClassCheck) -> None:
    """Begins a lesson that is a placement or a check. It is paused and ended as any lesson is."""
    extra_time = body.extra_time
    if extra_time is None:
        extra_time = await checks.last_extra_time(host.database, class_.id)
    await checks.begin(host, class_.id, body.setup(), extra_time)


@routes("GET /classes/{class_id}/checks", rate="progress reports")
async def list_class_checks(host: School, class_: OwnClass) -> ClassChecks:
    """Lists the class's placements and checks."""
    listed = await check_results.list_checks(host.database, class_.id)
    extra_time = await checks.last_extra_time(host.database, class_.id)
    return ClassChecks(listed, extra_time, class_.archived_at is not None)


@routes("GET /classes/{class_id}/checks/{lesson_id}", rate="class reports")
async def get_class_check(host: School, class_: OwnClass, lesson_id: str) -> ClassCheckResults:
    """Gives each pupil's result, beside their last one of that kind."""
    return await check_results.build_results(host.database, class_.id, lesson_id)


@routes("POST /pupil/check", repeatable=True, rate="questions")
async def open_pupil_check(host: School, pupil: SignedInPupil) -> PupilCheck:
    """Gives the pupil's questions in the check that is going on. They are the same each time."""
    lesson, attempt, paper = await checks.open_attempt(host, pupil)
    kind = checks.logged_kind(attempt.kind)
    practice = year4_practice(Random(paper.id)) if kind == "year4" else []
    pause = PAUSE_SECONDS[kind]
    sheet = CheckSheet(paper.id, kind, paper.seconds, pause, practice, paper.questions)
    return PupilCheck(lesson.id, sheet, attempt.answers, attempt.finished)


@routes("POST /pupil/check/answers", repeatable=True, rate="questions")
async def answer_pupil_check(
    host: School, pupil: SignedInPupil, body: PupilAnswers
) -> PupilCheckProgress:
    """Stores the new answers, and gives no marks. The first answer to a question stands."""
    given = body.lesson, body.answers, body.utc_offset
    attempt = await checks.add_answers(host.database, pupil, *given)
    return PupilCheckProgress(attempt.finished)
