"""A sheet of problems for each pupil, on the facts of their goal that most need practice."""

from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random
from typing import Literal

from msgspec import Struct

from polyana.classroom.classes import PupilInfo, pupil_fields
from polyana.classroom.report import list_distinct_pupils
from polyana.classroom.school import School
from polyana.core.tutoring import Operation
from polyana.learning.facts import Fact, difficulty
from polyana.learning.goal import Goal
from polyana.learning.memory import Memory
from polyana.learning.progress import weakest_facts
from polyana.profiles.store import Learner

PROBLEMS = 24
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


class Worksheet(PupilInfo):
    problems: list[Problem]


async def build_worksheets(school: School, class_id: str) -> list[Worksheet]:
    sheets = []
    for pupil in await list_distinct_pupils(school, class_id):
        goal, _ = await school.tutor.preferences(learner := Learner(pupil.id))
        memory = await school.tutor.memory(learner, goal)
        facts = _by_need(memory, goal, school.database.clock.now())
        problems = choose_problems(facts, PROBLEMS, Random(pupil.id))
        sheets.append(Worksheet(*pupil_fields(pupil), problems))
    return sheets


def _by_need(memory: Memory, goal: Goal, now: float) -> list[Fact]:
    hardest = sorted(goal.facts, key=difficulty, reverse=True)
    return list(dict.fromkeys([*weakest_facts(memory, goal, now), *hardest]))


def choose_problems(facts: Sequence[Fact], count: int, random: Random) -> list[Problem]:
    """Sets the first facts twice each, or all of them more often if they are too few.

    All problems about one product hide the same number, so that none prints another's answer.
    """
    neediest: dict[tuple[int, int], Fact] = {}
    for fact in facts:
        neediest.setdefault(fact.factors, fact)
    forms = [
        _two_forms(fact, number, Fact(*fact.factors, "divide") in facts, random)
        for number, fact in enumerate(islice(neediest.values(), count // 2), 1)
    ]
    return list(islice(_in_rounds(forms, random), count))


def _two_forms(fact: Fact, number: int, divides: bool, random: Random) -> tuple[Problem, Problem]:
    rows, each = random.sample(fact.factors, 2)
    total, is_square = rows * each, rows == each
    # A square keeps both of its factors: "? × 7 = 49" would print its own answer.
    if fact.operation == "multiply" and (is_square or number % MISSING_FACTOR_EVERY):
        return (
            Problem(rows, each, total, "total", "multiply"),
            Problem(each, rows, total, "total", "multiply"),
        )
    division = Problem(rows, each, total, "rows", "divide")
    missing = Problem(rows, each, total, "rows", "multiply")
    turned = Problem(rows, each, total, "rows", "multiply", turned=True)
    return (division if divides else turned), (division if is_square else missing)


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
