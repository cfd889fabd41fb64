"""A sheet of problems for each pupil, on the facts of their goal that most need practice."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import islice
from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from polyana.classroom.classes import PupilInfo, pupil_fields
from polyana.classroom.homework import Homework, tables_within
from polyana.classroom.report import list_distinct_pupils
from polyana.classroom.school import School
from polyana.core.tutoring import Operation
from polyana.learning.facts import Fact, difficulty
from polyana.learning.goal import Goal
from polyana.learning.memory import Memory
from polyana.learning.progress import weakest_facts
from polyana.store.queries.classes import Pupil

PROBLEMS = 24
#: The problems for a day of homework. With more than a few days it is half, so as to save paper.
A_DAY, FEW_DAYS = 12, 4
#: One multiplication in so many is set with a factor missing.
MISSING_FACTOR_EVERY = 3


class Problem(Struct):
    rows: int
    each: int
    total: int
    unknown: Literal["total", "rows"]
    #: A division is shown as `total` ÷ `each`.
    operation: Operation
    #: Whether a multiplication's factors are written in the other order than usual.
    turned: bool = False


class HomeworkOnPaper(Struct):
    #: Those of its tables that the pupil's goal has, or else the goal's own.
    tables: list[int]
    #: The problems are shared equally among so many days.
    days: int
    last_day: date


class Worksheet(PupilInfo):
    problems: list[Problem]
    homework: HomeworkOnPaper | None = None


async def build_worksheets(
    school: School, class_id: str, homework: Homework | None
) -> list[Worksheet]:
    pupils = await list_distinct_pupils(school, class_id)
    return [await _build_worksheet(school, pupil, homework) for pupil in pupils]


async def _build_worksheet(school: School, pupil: Pupil, homework: Homework | None) -> Worksheet:
    summary = await school.tutor.summary(pupil.id)
    goal, count, seed, on_paper = summary.goal, PROBLEMS, pupil.id, None
    if homework:
        goal = replace(goal, tables=tables_within(homework.tables, goal))
        count = homework.days * (A_DAY if homework.days <= FEW_DAYS else A_DAY // 2)
        on_paper = HomeworkOnPaper(sorted(set(goal.tables)), homework.days, homework.last_day)
        seed += homework.id
    facts = _by_need(summary.memory, goal, school.database.clock.now())
    return Worksheet(*pupil_fields(pupil), choose_problems(facts, count, Random(seed)), on_paper)


def _by_need(memory: Memory, goal: Goal, now: float) -> list[Fact]:
    hardest = sorted(goal.facts, key=difficulty, reverse=True)
    return list(dict.fromkeys([*weakest_facts(memory, goal, now), *hardest]))


def choose_problems(facts: Sequence[Fact], count: int, random: Random) -> list[Problem]:
    """Sets the first facts three times each, or all of them more often if they are too few.

    All problems about one product hide the same number, so that none prints another's answer.
    """
    neediest: dict[tuple[int, int], Fact] = {}
    for fact in facts:
        neediest.setdefault(fact.factors, fact)
    # Where all facts are of one table, its number is never the one to find: it could be guessed.
    obvious = set.intersection(*map(set, neediest))
    forms = []
    for number, fact in enumerate(islice(neediest.values(), count // 3), 1):
        rows, each = sorted(random.sample(fact.factors, 2), key=obvious.__contains__)
        hides_factor = number % MISSING_FACTOR_EVERY == 0 and rows != each  # not "? × 7 = 49"
        if hides_factor or fact.operation == "divide":
            forms.append(_without_factor(rows, each, Fact(*fact.factors, "divide") in facts))
        else:
            forms.append(_without_total(rows, each))
    return list(islice(_in_rounds(forms, random), count))


def _without_total(rows: int, each: int) -> tuple[Problem, Problem]:
    plain = Problem(rows, each, rows * each, "total", "multiply")
    return plain, replace(plain, rows=each, each=rows)


def _without_factor(rows: int, each: int, divides: bool) -> tuple[Problem, Problem]:
    missing = Problem(rows, each, rows * each, "rows", "multiply")
    other = replace(missing, operation="divide") if divides else replace(missing, turned=True)
    return other, other if rows == each else missing


def _in_rounds(forms: Sequence[tuple[Problem, Problem]], random: Random) -> Iterator[Problem]:
    """Goes through the facts again and again, in a new order, and never sets one twice running."""
    last = None
    while True:
        for side in (0, 1):
            order = random.sample(forms, len(forms))
            if order[0] is last:
                order.reverse()
            last = order[-1]
            yield from (pair[side] for pair in order)
