"""Runs a lesson that is a placement or a check. Each pupil's answers are stored as they come."""

import secrets
from collections.abc import Mapping, Sequence
from math import ceil
from random import Random
from typing import Literal

from msgspec import Struct, convert, to_builtins
from msgspec.structs import astuple, replace

from polyana.classroom import errors
from polyana.classroom.lessons import lesson_status
from polyana.classroom.school import School
from polyana.common.errors import NotAllowed, NotFound, malformed_request
from polyana.core.models import Model
from polyana.learning import checks
from polyana.learning.checks import AnswerMs, CheckAnswer, CheckKind, TypedNumber
from polyana.learning.facts import TABLES
from polyana.learning.goal import Goal
from polyana.learning.placement import WORKED_OUT_MS
from polyana.learning.table_placement import ends_early, placement_questions
from polyana.profiles.checks import as_logged
from polyana.profiles.entries import entry_of
from polyana.profiles.store import FinishedCheck
from polyana.store.database import Database
from polyana.store.queries import check_results as queries
from polyana.store.queries.check_results import Attempt, ExtraTime, Paper
from polyana.store.queries.classes import Pupil, find_pupils
from polyana.store.queries.lessons import Lesson, LessonCheckKind, find_lesson, latest_lesson

#: A check that the teacher does not finish ends by itself.
MINUTES = 90
#: For so long after the end, a device may still send what it could not send at once.
LATE_SECONDS = 3600
#: By this the time allowed is multiplied, and also the time past which an answer is slow.
TIME_FACTORS: dict[ExtraTime | None, float] = {
    None: 1,
    "quarter": 1.25,
    "half": 1.5,
    "double": 2,
    "untimed": 2,
}
YEAR4_GOAL = Goal(tuple(TABLES), up_to=12)


class CheckSetup(Struct, frozen=True):
    """What the teacher chose for the whole class."""

    kind: LessonCheckKind
    #: An own check's; null for each pupil's goal.
    tables: list[int] | None
    #: Null in a placement.
    count: int | None
    #: For each question, without extra time; null for no clock.
    seconds: int | None
    format: Literal[1] = 1


class TypedAnswer(Model, frozen=True):
    #: Null if nothing was typed, which is wrong.
    answer: TypedNumber | None
    #: From when the question could be read to the answer; null if the child was interrupted.
    ms: AnswerMs | None = None


def setup_of(lesson: Lesson) -> CheckSetup:
    return convert(lesson.check_setup, CheckSetup)


def logged_kind(kind: LessonCheckKind) -> CheckKind:
    """To a pupil's log, a placement is an own check with no clock."""
    return "year4" if kind == "year4" else "own"


async def last_extra_time(database: Database, class_id: str) -> dict[str, ExtraTime]:
    """Returns what the class's pupils had in their last check, by their ids."""
    pupils = await database.read(find_pupils, class_id=class_id)
    last = await database.read(queries.last_attempts, [pupil.id for pupil in pupils])
    return {id: attempt.extra_time for id, (_, attempt) in last.items() if attempt.extra_time}


async def begin(
    school: School, class_id: str, setup: CheckSetup, extra_time: Mapping[str, ExtraTime]
) -> None:
    database = school.database
    ids = {pupil.id for pupil in await database.read(find_pupils, class_id=class_id)}
    if not ids.issuperset(extra_time):
        raise errors.not_in_class()
    await school.lessons.begin_check(class_id, to_builtins(setup), MINUTES)
    if lesson := await database.read(latest_lesson, class_id):
        attempts = {id: Attempt(kind=setup.kind, extra_time=extra_time.get(id)) for id in ids}
        await database.write(queries.add_attempts, lesson.id, attempts)


async def open_attempt(school: School, pupil: Pupil) -> tuple[Lesson, Attempt, Paper]:
    """Gives the pupil's attempt at the check that is going on. Its paper is drawn only once."""
    database = school.database
    lesson = await database.read(latest_lesson, pupil.class_id)
    status = lesson and lesson.check_setup and lesson_status(lesson, database.clock.now())
    if lesson is None or status not in ("playing", "paused"):
        raise _no_check()
    if status == "paused":
        raise NotAllowed("paused", "the teacher has paused the lesson")
    async with database.lock(f"check {pupil.id}"):
        setup = setup_of(lesson)
        attempt = await database.read(queries.find_attempt, lesson.id, pupil.id)
        if attempt is None:  # they have joined the class since it began
            extra_time = await last_extra_time(database, pupil.class_id)
            attempt = Attempt(kind=setup.kind, extra_time=extra_time.get(pupil.id))
        if (paper := attempt.paper) is None:
            goal, _ = await database.read_preferences(pupil.id)
            paper = _draw(setup, goal, attempt.extra_time)
            attempt = replace(attempt, paper=paper)
            await database.write(queries.save_attempt, lesson.id, pupil.id, attempt)
    return lesson, attempt, paper


def _draw(setup: CheckSetup, goal: Goal, extra_time: ExtraTime | None) -> Paper:
    random, slow_ms = Random(), checks.slow_after_ms(setup.seconds, goal.seconds)
    asked = Goal(tuple(sorted(set(setup.tables or goal.tables))), goal.up_to, goal.division)
    if setup.kind == "placement":
        questions, slow_ms = placement_questions(asked, random), WORKED_OUT_MS
    elif setup.kind == "year4":
        questions, asked = checks.year4_questions(random), YEAR4_GOAL
    else:
        questions = checks.own_questions(asked.facts, setup.count or checks.OWN_QUESTIONS, random)
    factor = TIME_FACTORS[extra_time]
    seconds = ceil(setup.seconds * factor) if setup.seconds and extra_time != "untimed" else None
    return Paper(secrets.token_hex(16), asked, seconds, round(slow_ms * factor), questions)


async def add_answers(
    database: Database,
    pupil: Pupil,
    lesson_id: str,
    typed: Sequence[TypedAnswer],
    utc_offset: int | None,
) -> Attempt:
    """Takes all the answers so far, and stores those that are new. A stored one stands."""
    async with database.lock(f"check {pupil.id}"):
        attempt = await database.read(queries.find_attempt, lesson_id, pupil.id)
        if attempt is None or (paper := attempt.paper) is None:
            raise _no_check()
        if len(typed) > len(paper.questions):
            raise malformed_request(f"answers: this check has {len(paper.questions)} questions")
        had, now = len(attempt.answers), database.clock.now()
        if attempt.finished or len(typed) <= had:
            return attempt
        lesson = await database.read(find_lesson, lesson_id)
        if lesson and lesson.ended_at is not None and now - lesson.ended_at > LATE_SECONDS:
            raise _no_check()
        pairs = zip(paper.questions[had:], typed[had:], strict=False)
        answers = attempt.answers + [CheckAnswer(*astuple(q), *astuple(a)) for q, a in pairs]
        is_placed = attempt.kind == "placement" and ends_early(answers)
        finished = is_placed or len(answers) == len(paper.questions)
        attempt = replace(attempt, answers=answers, finished=finished)
        logged = list(as_logged(paper.id, answers, now, utc_offset))[had:]
        kind, at = logged_kind(attempt.kind), database.clock.wall_time(now)
        whole = paper.id, kind, at, utc_offset, paper.seconds, paper.slow_ms, answers
        entries = [entry_of(FinishedCheck(*whole))] if finished else []
        await database.write(queries.save_attempt, lesson_id, pupil.id, attempt, logged, entries)
    return attempt


def _no_check() -> NotFound:
    return NotFound("no_check", "you have no check going on")
