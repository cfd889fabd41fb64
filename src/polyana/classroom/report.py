"""What a class knows, for its teacher alone: the report and worksheets."""

from collections import Counter, defaultdict
from random import Random
from typing import Literal

from msgspec import Struct

from polyana.classroom.classes import PupilInfo, list_pupils, pupil_fields
from polyana.classroom.school import School
from polyana.core.tutoring import Operation
from polyana.learning.facts import Fact, difficulty
from polyana.learning.progress import FactProgress, Progress, weakest_facts
from polyana.profiles.store import Learner
from polyana.store.queries.classes import Pupil

HARDEST_FACTS = 8
WORKSHEET_FACTS = 8


class PupilProgress(PupilInfo):
    progress: Progress


class HardFact(Struct):
    fact: tuple[int, int]
    operation: Operation
    asked: int
    right: int
    #: How many missed it last time.
    pupils: int


class Report(Struct):
    pupils: list[PupilProgress]
    #: Up to eight, the hardest first.
    hardest: list[HardFact]


class Problem(Struct):
    rows: int
    each: int
    total: int
    unknown: Literal["total", "rows"]
    #: A division is shown as `total` ÷ `each`.
    operation: Operation


class Worksheet(PupilInfo):
    problems: list[Problem]


async def build_report(school: School, class_id: str, utc_offset: int | None) -> Report:
    pupils = [
        PupilProgress(*pupil_fields(pupil), await school.tutor.progress(pupil.id, utc_offset))
        for pupil in await _distinct_pupils(school, class_id)
    ]
    return Report(pupils, _hardest_facts(pupils))


async def _distinct_pupils(school: School, class_id: str) -> list[Pupil]:
    """Lists the pupils, and adds their short names, which differ, to full names that do not."""
    pupils = await list_pupils(school.database, class_id)
    names = Counter(pupil.full_name for pupil in pupils)
    return [
        one._replace(full_name=f"{one.full_name} ({one.name})") if names[one.full_name] > 1 else one
        for one in pupils
    ]


def _hardest_facts(pupils: list[PupilProgress]) -> list[HardFact]:
    """Ranks by the share of misses, as if each fact had two more right: one slip tells little."""
    by_fact: dict[Fact, list[FactProgress]] = defaultdict(list)
    for pupil in pupils:
        for result in pupil.progress["facts"]:
            by_fact[Fact(*result["fact"], result["operation"])].append(result)
    facts = [
        HardFact(
            fact=fact.factors,
            operation=fact.operation,
            asked=sum(result["asked"] for result in results),
            right=sum(result["right"] for result in results),
            pupils=sum(result["missed"] for result in results),
        )
        for fact, results in by_fact.items()
    ]
    missed = [fact for fact in facts if fact.right < fact.asked]
    return sorted(missed, key=lambda fact: (fact.right + 2) / (fact.asked + 2))[:HARDEST_FACTS]


async def build_worksheets(school: School, class_id: str) -> list[Worksheet]:
    sheets = []
    for pupil in await _distinct_pupils(school, class_id):
        goal, _ = await school.tutor.preferences(learner := Learner(pupil.id))
        memory = await school.tutor.memory(learner, goal)
        weak = weakest_facts(memory, goal, school.database.clock.now())
        facts = [*weak, *sorted(goal.facts, key=difficulty, reverse=True)]
        chosen = list(dict.fromkeys(facts))[:WORKSHEET_FACTS]
        sheets.append(Worksheet(*pupil_fields(pupil), _problems(chosen, Random(pupil.id))))
    return sheets


def _problems(facts: list[Fact], random: Random) -> list[Problem]:
    """Sets the facts three times: as they are, turned round, and with a factor missing."""
    problems = []
    for form in ("plain", "turned", "missing"):
        for fact in random.sample(facts, len(facts)):
            rows, each = reversed(fact.factors) if form == "turned" else fact.factors
            is_total = form != "missing" and fact.operation == "multiply"
            unknown: Literal["total", "rows"] = "total" if is_total else "rows"
            problems.append(Problem(rows, each, rows * each, unknown, fact.operation))
    return problems
