"""What a class knows, for its teacher alone."""

from collections import Counter, defaultdict

from msgspec import Struct

from polyana.classroom.classes import PupilInfo, list_pupils, pupil_fields
from polyana.classroom.findings import Findings, Observed, find
from polyana.classroom.school import School
from polyana.classroom.totals import Totals, class_totals, pupil_totals
from polyana.common.names import name_key
from polyana.core.tutoring import Operation
from polyana.learning.days import day_number
from polyana.learning.pace import date_of
from polyana.learning.progress import FactProgress, Progress
from polyana.store.queries.classes import Pupil

HARDEST_FACTS = 8


class PupilProgress(PupilInfo):
    progress: Progress
    totals: Totals


class HardFact(Struct):
    fact: tuple[int, int]
    operation: Operation
    asked: int
    right: int
    #: How many missed it last time.
    pupils: int


class Report(Struct):
    pupils: list[PupilProgress]
    #: Up to eight, the hardest first, by all answers ever given.
    hardest: list[HardFact]
    findings: Findings
    #: The sums of the pupils' totals.
    totals: Totals


async def build_report(school: School, class_id: str, utc_offset: int | None) -> Report:
    pupils = await list_distinct_pupils(school, class_id)
    progresses = [await school.tutor.progress(pupil.id, utc_offset) for pupil in pupils]
    clock = school.database.clock

    def day_at(moment: float) -> int:
        return day_number(clock.wall_time(moment), utc_offset or 0)

    observed = [
        Observed(pupil.id, date_of(day_at(pupil.created_at)), progress)
        for pupil, progress in zip(pupils, progresses, strict=True)
    ]
    return await school.tutor.offload(_report_on, pupils, observed, day_at(clock.now()))


def _report_on(pupils: list[Pupil], observed: list[Observed], today: int) -> Report:
    rows = [
        PupilProgress(*pupil_fields(pupil), one.progress, pupil_totals(one.progress, today))
        for pupil, one in zip(pupils, observed, strict=True)
    ]
    totals = class_totals([row.totals for row in rows])
    return Report(rows, _hardest_facts(rows), find(observed, today), totals)


async def list_distinct_pupils(school: School, class_id: str) -> list[Pupil]:
    """Lists the pupils, and adds their short names, which differ, to full names that do not."""
    pupils = await list_pupils(school.database, class_id)
    names = Counter(name_key(pupil.full_name) for pupil in pupils)
    return [
        one._replace(full_name=f"{one.full_name} ({one.name})")
        if names[name_key(one.full_name)] > 1
        else one
        for one in pupils
    ]


def _hardest_facts(pupils: list[PupilProgress]) -> list[HardFact]:
    """Ranks by the share of misses, as if each fact had two more right: one slip tells little."""
    by_fact: dict[tuple[tuple[int, int], Operation], list[FactProgress]] = defaultdict(list)
    for pupil in pupils:
        for result in pupil.progress["facts"]:
            by_fact[result["fact"], result["operation"]].append(result)
    facts = [
        HardFact(
            fact=fact,
            operation=operation,
            asked=sum(result["asked"] for result in results),
            right=sum(result["right"] for result in results),
            pupils=sum(result["missed"] for result in results),
        )
        for (fact, operation), results in by_fact.items()
    ]
    missed = [fact for fact in facts if fact.right < fact.asked]
    return sorted(missed, key=lambda fact: (fact.right + 2) / (fact.asked + 2))[:HARDEST_FACTS]
