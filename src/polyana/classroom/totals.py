"""A pupil's totals against their own goal, now and week by week. A known fact is a fluent one."""

from bisect import bisect_left
from collections.abc import Sequence
from operator import itemgetter

from msgspec import Struct

from polyana.learning.facts import Fact
from polyana.learning.goal import Goal
from polyana.learning.pace import date_of
from polyana.learning.progress import DayProgress, FactProgress, Progress

WEEK, WEEKS_SHOWN, WEEKS_OF_GAIN = 7, 12, 4


class TableTotal(Struct):
    """One times table's facts, its divisions too. 6 × 7 is among the sixes and the sevens."""

    table: int
    fluent: int
    total: int


class Week(Struct):
    """Seven days. The latest week ends today, so that none is only half over."""

    ends: str
    #: How many of the facts in today's goals were fluent by its end.
    fluent: int
    #: How many pupils answered a question in it.
    practised: int
    answers: int


class Totals(Struct):
    """A pupil's, or their sums over a class."""

    fluent: int
    total: int
    #: By how much `fluent` has changed in four weeks.
    gained: int
    #: The date of the latest answer.
    last_practised: str | None
    tables: list[TableTotal]
    #: The last twelve, oldest first.
    weeks: list[Week]


def fact_of_result(result: FactProgress) -> Fact:
    return Fact(*result["fact"], result["operation"])


def table_facts(goal: Goal, table: int) -> tuple[Fact, ...]:
    return Goal(tables=(table,), up_to=goal.up_to, division=goal.division).facts


def pupil_totals(progress: Progress, today: int) -> Totals:
    goal, days = progress["goal"], progress["days"]
    fluent = {fact_of_result(one) for one in progress["facts"] if one["fluent"]}
    tables = [
        TableTotal(table, len(fluent.intersection(facts := table_facts(goal, table))), len(facts))
        for table in sorted(set(goal.tables))
    ]
    weeks = _weeks(days, today)
    gained = weeks[-1].fluent - weeks[-1 - WEEKS_OF_GAIN].fluent
    last = days[-1]["date"] if days else None
    return Totals(len(fluent), len(progress["facts"]), gained, last, tables, weeks)


def _weeks(days: Sequence[DayProgress], today: int) -> list[Week]:
    """The latest week also takes any answers from a time zone where it is tomorrow already."""
    ends = [today - WEEK * ago for ago in reversed(range(WEEKS_SHOWN))]
    firsts = [bisect_left(days, date_of(end - WEEK + 1), key=itemgetter("date")) for end in ends]
    return [
        Week(
            ends=date_of(end),
            fluent=days[stop - 1]["fluent"] if stop else 0,
            practised=int(first < stop),
            answers=sum(day["asked"] + day["uncounted"] for day in days[first:stop]),
        )
        for end, first, stop in zip(ends, firsts, [*firsts[1:], len(days)], strict=True)
    ]


def class_totals(pupils: Sequence[Totals]) -> Totals:
    tables: dict[int, TableTotal] = {}
    for own in (one for pupil in pupils for one in pupil.tables):
        summed = tables.setdefault(own.table, TableTotal(own.table, 0, 0))
        summed.fluent += own.fluent
        summed.total += own.total
    return Totals(
        fluent=sum(pupil.fluent for pupil in pupils),
        total=sum(pupil.total for pupil in pupils),
        gained=sum(pupil.gained for pupil in pupils),
        last_practised=max(filter(None, (one.last_practised for one in pupils)), default=None),
        tables=[tables[table] for table in sorted(tables)],
        weeks=[_sum_of(same) for same in zip(*(pupil.weeks for pupil in pupils), strict=True)],
    )


def _sum_of(weeks: Sequence[Week]) -> Week:
    return Week(
        ends=weeks[0].ends,
        fluent=sum(week.fluent for week in weeks),
        practised=sum(week.practised for week in weeks),
        answers=sum(week.answers for week in weeks),
    )
