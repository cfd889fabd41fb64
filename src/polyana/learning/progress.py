"""A learner's progress: each fact's stage, each day's answers, and what to practise next."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import TypedDict

from polyana.core.tutoring import Operation
from polyana.learning.current_tables import current_tables
from polyana.learning.facts import Fact, difficulty
from polyana.learning.goal import Goal
from polyana.learning.memory import FactState, Memory, Stage
from polyana.learning.pace import Pace, date_of, pace
from polyana.learning.selection import places
from polyana.learning.settings import Settings
from polyana.learning.summary import Day, Summary, WallTime
from polyana.learning.today import Today, today

NEXT_FACTS, NEXT_TABLES = 6, 2
#: A learner who missed more facts than this last time is to practise the easiest of them first.
MANY_MISSED = 12


class FactProgress(TypedDict):
    #: The smaller factor comes first.
    fact: tuple[int, int]
    operation: Operation
    stage: Stage
    #: Whether it is time to ask it again.
    due: bool
    #: Whether the last answer that counted was wrong.
    missed: bool
    #: The dates on which it was missed, of the learner's last ten days with answers.
    missed_on: list[str]
    #: How many answers counted.
    asked: int
    right: int
    #: How many more were right, but had just been on the screen.
    uncounted: int
    #: Whether its last two answers without a picture were right, and within the goal's `seconds`.
    quick: bool
    #: Whether it is both remembered and quick.
    fluent: bool
    #: Its typical time, or null.
    ms: int | None


class DayProgress(TypedDict):
    """One day's answers, and how many of the goal's facts were at each stage by its end."""

    date: str
    #: How many answers counted.
    asked: int
    right: int
    #: How many more had just been on the screen, or were about no fact, such as 2 × 21.
    uncounted: int
    familiar: int
    remembered: int
    fluent: int


class AnswerCounts(TypedDict):
    """All of a learner's answers, within the goal or not, and those of them that counted."""

    given: int
    right: int
    counted: int
    counted_right: int


class NextPractice(TypedDict):
    """What to practise next: up to six facts, and up to two times tables."""

    facts: list[tuple[int, int]]
    #: The operation of each of `facts`.
    operations: list[Operation]
    tables: list[int]


class Progress(TypedDict):
    #: The goal's facts, with its divisions last.
    facts: list[FactProgress]
    #: Each day with answers, oldest first.
    days: list[DayProgress]
    next: NextPractice
    #: Up to three times tables for the learner's games; none until they have a goal or an answer.
    current_tables: list[int]
    answers: AnswerCounts
    goal: Goal
    settings: Settings
    #: Whether the tutor is still finding out what a new learner knows.
    placing: bool
    today: Today
    pace: Pace


def progress(
    summary: Summary, settings: Settings, now: float, wall_time: WallTime = float
) -> Progress:
    memory, goal, days = summary.memory, summary.goal, summary.days
    day, counted = summary.day_at(wall_time(now), summary.utc_offset), sum(d.asked for d in days)
    missed_on = _dates_of_misses(summary)
    return {
        "facts": [
            _fact_progress(fact, memory[fact], missed_on[fact], goal, now) for fact in goal.facts
        ],
        "days": [_day_progress(one) for one in days],
        "next": _next_practice(memory, goal, now),
        "current_tables": current_tables(memory, goal),
        "answers": {
            "given": counted + sum(one.uncounted for one in days),
            "right": summary.right,
            "counted": counted,
            "counted_right": sum(one.right for one in days),
        },
        "goal": goal,
        "settings": settings,
        "placing": memory.placing,
        "today": today(summary.round, day, memory, goal.facts, now),
        "pace": pace(days, len(goal.facts), day),
    }


def weakest_facts(memory: Memory, goal: Goal, now: float) -> list[Fact]:
    """Lists the goal's facts that need work: failed, due, new at the learner's level, slow."""
    level = memory.placement.level
    weak = [fact for fact in goal.facts if memory[fact].is_weak(now)]
    failed = [fact for fact in weak if memory[fact].right < memory[fact].asked]
    failed.sort(key=lambda fact: (memory[fact].days, memory[fact].stability, -difficulty(fact)))
    missed = [fact for fact in failed if memory[fact].missed]
    if len(missed) > MANY_MISSED:
        failed = sorted(missed, key=difficulty) + failed
    due = [fact for fact in weak if memory[fact].is_due(now)]
    new, place = [fact for fact in weak if not memory[fact].asked], places(goal.facts)
    new.sort(key=lambda fact: (fact.operation == "divide", abs(place[fact] - level)))
    timed = (fact for fact in goal.facts if memory[fact].typical_ms is not None)
    slow = [fact for fact in timed if not memory[fact].is_quick(goal.seconds)]
    return list(dict.fromkeys([*failed, *due, *new, *weak, *slow]))


def _next_practice(memory: Memory, goal: Goal, now: float) -> NextPractice:
    facts = weakest_facts(memory, goal, now)[:NEXT_FACTS]
    missed = [fact for fact in facts if memory[fact].right < memory[fact].asked]
    return {
        "facts": [fact.factors for fact in facts],
        "operations": [fact.operation for fact in facts],
        "tables": _commonest_tables(missed, goal),
    }


def _commonest_tables(facts: Sequence[Fact], goal: Goal) -> list[int]:
    factors = (factor for fact in facts for factor in dict.fromkeys(fact.factors))
    tables = Counter(factor for factor in factors if factor in goal.tables)
    return sorted(dict(tables.most_common(NEXT_TABLES)))


def _dates_of_misses(summary: Summary) -> defaultdict[Fact, list[str]]:
    dates = defaultdict(list)
    for day, facts in sorted(summary.misses.items()):
        for fact in facts:
            dates[fact].append(date_of(day))
    return dates


def _fact_progress(
    fact: Fact, state: FactState, missed_on: list[str], goal: Goal, now: float
) -> FactProgress:
    return {
        "fact": fact.factors,
        "operation": fact.operation,
        "stage": state.stage,
        "due": state.is_due(now),
        "missed": state.missed,
        "missed_on": missed_on,
        "asked": state.asked,
        "right": state.right,
        "uncounted": state.uncounted,
        "quick": state.is_quick(goal.seconds),
        "fluent": state.is_fluent(goal.seconds),
        "ms": state.typical_ms,
    }


def _day_progress(day: Day) -> DayProgress:
    return {
        "date": date_of(day.number),
        "asked": day.asked,
        "right": day.right,
        "uncounted": day.uncounted,
        "familiar": day.familiar,
        "remembered": day.remembered,
        "fluent": day.fluent,
    }
