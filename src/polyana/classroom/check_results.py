"""Marks a class's placement or check, and compares it with each pupil's last of that kind."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Literal

from msgspec import Struct

from polyana.classroom.checks import CheckSetup, setup_of
from polyana.classroom.roster import sort_key
from polyana.common.errors import NotFound
from polyana.learning.checks import CheckAnswer, CheckQuestion, MarkedAnswer, mark, prompt_of
from polyana.learning.facts import Fact
from polyana.learning.table_placement import PlacedTable, placed_tables
from polyana.store.database import Database
from polyana.store.queries import check_results as queries
from polyana.store.queries.check_results import Attempt, ExtraTime, Paper
from polyana.store.queries.classes import Pupil
from polyana.store.queries.lessons import list_lessons

MOST_MISSED = 10

Difference = Literal["tables", "count", "seconds"]


class ClassCheck(Struct):
    #: The lesson's.
    id: str
    began_at: float
    setup: CheckSetup
    #: How many pupils finished it.
    finished: int


class CheckMark(Struct):
    """The right answers out of the questions; in a placement, the known tables out of all."""

    score: int
    out_of: int


class EarlierMark(CheckMark):
    began_at: float
    #: How that check was unlike this one, for this pupil.
    differs: list[Difference]


class PupilCheckResult(Struct):
    id: str
    full_name: str
    extra_time: ExtraTime | None
    #: For each question; null if they had no clock.
    seconds: int | None
    finished: bool
    answered: int
    mark: CheckMark
    #: The last of this kind that they finished, in any class. Null unless this one is finished.
    earlier: EarlierMark | None
    missed: list[MarkedAnswer]
    #: The right answers that took longer than `slow_ms`.
    slow: list[MarkedAnswer]
    slow_ms: int
    #: Empty except in a placement.
    tables: list[PlacedTable]


class CheckComparison(Struct):
    """The average marks, in percent, of just those pupils who have an earlier one."""

    pupils: int
    now: int
    earlier: int
    #: For how many of them the two checks differed.
    unlike: int


class MissedFact(Struct):
    question: CheckQuestion
    expected: int
    #: How many pupils missed it, and how many were asked it, either way round.
    missed: int
    asked: int


class ClassCheckResults(Struct):
    check: ClassCheck
    #: Those who gave any answer.
    pupils: list[PupilCheckResult]
    #: The full names of the others who were in the class then.
    absent: list[str]
    #: In percent, of those who finished.
    average: int | None
    comparison: CheckComparison | None
    most_missed: list[MissedFact]


async def list_checks(database: Database, class_id: str) -> list[ClassCheck]:
    """Returns the class's placements and checks, newest first."""
    finished, clock = await database.read(queries.count_finished, class_id), database.clock
    return [
        ClassCheck(one.id, clock.wall_time(one.began_at), setup_of(one), finished.get(one.id, 0))
        for one in reversed(await database.read(list_lessons, class_id))
        if one.check_setup
    ]


async def build_results(database: Database, class_id: str, lesson_id: str) -> ClassCheckResults:
    lessons, clock = await database.read(list_lessons, class_id), database.clock
    lesson = next((one for one in lessons if one.id == lesson_id and one.check_setup), None)
    if lesson is None:
        raise NotFound("no_check", "this class has no such check")
    setup, attempts = setup_of(lesson), await database.read(queries.list_attempts, lesson_id)
    attempts.sort(key=lambda pair: sort_key(pair[0].full_name))
    finished = [pupil.id for pupil, attempt in attempts if attempt.finished]
    last = await database.read(queries.last_finished, finished, setup.kind, lesson.began_at)
    earlier = {id: (clock.wall_time(at), attempt) for id, (at, attempt) in last.items()}
    rows = [
        _pupil_result(pupil, attempt, attempt.paper, earlier.get(pupil.id))
        for pupil, attempt in attempts
        if attempt.paper and attempt.answers
    ]
    return ClassCheckResults(
        check=ClassCheck(lesson_id, clock.wall_time(lesson.began_at), setup, len(finished)),
        pupils=rows,
        absent=[pupil.full_name for pupil, attempt in attempts if not attempt.answers],
        average=_average([row.mark for row in rows if row.finished]) if finished else None,
        comparison=_comparison(rows),
        most_missed=_most_missed([attempt.answers for _, attempt in attempts]),
    )


def _pupil_result(
    pupil: Pupil, attempt: Attempt, paper: Paper, earlier: tuple[float, Attempt] | None
) -> PupilCheckResult:
    _, missed, slow = mark(attempt.answers, paper.slow_ms)
    return PupilCheckResult(
        id=pupil.id,
        full_name=pupil.full_name,
        extra_time=attempt.extra_time,
        seconds=paper.seconds,
        finished=attempt.finished,
        answered=len(attempt.answers),
        mark=CheckMark(*_score(attempt, paper)),
        earlier=_earlier_mark(paper, *earlier) if earlier else None,
        missed=missed,
        slow=slow,
        slow_ms=paper.slow_ms,
        tables=_tables(attempt, paper),
    )


def _tables(attempt: Attempt, paper: Paper) -> list[PlacedTable]:
    tables = paper.goal.tables if attempt.kind == "placement" else ()
    return placed_tables(tables, attempt.answers, paper.slow_ms)


def _score(attempt: Attempt, paper: Paper) -> tuple[int, int]:
    if tables := _tables(attempt, paper):
        return sum(table.knowledge == "known" for table in tables), len(tables)
    return mark(attempt.answers, paper.slow_ms).right, len(paper.questions)


def _earlier_mark(paper: Paper, began_at: float, attempt: Attempt) -> EarlierMark:
    then = attempt.paper
    assert then, "a finished attempt has a paper"
    changed: dict[Difference, bool] = {
        "tables": then.goal != paper.goal,
        "count": attempt.kind != "placement" and len(then.questions) != len(paper.questions),
        "seconds": then.seconds != paper.seconds,
    }
    return EarlierMark(*_score(attempt, then), began_at, [one for one in changed if changed[one]])


def _average(marks: Sequence[CheckMark]) -> int:
    return round(fmean(100 * one.score / one.out_of for one in marks))


def _comparison(rows: Sequence[PupilCheckResult]) -> CheckComparison | None:
    now = [row.mark for row in rows if row.earlier]
    earlier = [row.earlier for row in rows if row.earlier]
    unlike = sum(bool(one.differs) for one in earlier)
    return CheckComparison(len(now), _average(now), _average(earlier), unlike) if now else None


def _most_missed(by_pupil: Sequence[Sequence[CheckAnswer]]) -> list[MissedFact]:
    asked, missed = Counter[Fact](), Counter[Fact]()
    for answers in by_pupil:
        asked.update({_fact(one) for one in answers})
        missed.update({_fact(one) for one in answers if one.answer != prompt_of(one).answer})
    worst = sorted(missed, key=lambda fact: (-missed[fact], asked[fact], fact))[:MOST_MISSED]
    questions = {fact: _question(fact) for fact in worst}
    return [
        MissedFact(question, prompt_of(question).answer, missed[fact], asked[fact])
        for fact, question in questions.items()
    ]


def _fact(question: CheckQuestion) -> Fact:
    low, high = sorted(prompt_of(question).product)
    return Fact(low, high, question.operation)


def _question(fact: Fact) -> CheckQuestion:
    first = fact.low * fact.high if fact.operation == "divide" else fact.low
    return CheckQuestion(first, fact.operation, fact.high)
