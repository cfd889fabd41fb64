"""All that questions, grades and progress need of a log, built up one answer at a time."""

from collections.abc import Callable, Iterable
from typing import Self

from msgspec import Struct, field
from msgspec.structs import replace

from polyana.core.tutoring import Question
from polyana.learning.days import DAY, day_number
from polyana.learning.facts import Fact, fact_asked
from polyana.learning.goal import NO_GOAL, Goal
from polyana.learning.memory import MEMORY_VERSION, FactState, Memory
from polyana.learning.today import DailyRound

#: Raise the first number when a field or a rule of `Summary` or `DailyRound` changes.
SUMMARY_VERSION = f"3.{MEMORY_VERSION}"
#: Misses are kept for so many of the latest days with answers.
RECENT_PRACTICE_DAYS = 10

#: Turns a stored time into the system's.
WallTime = Callable[[float], float]


class Day(Struct, array_like=True, gc=False):
    """One day's answers, and how many of the goal's facts were how well known by its end."""

    #: Counted from 1 January 1970.
    number: int
    familiar: int = 0
    remembered: int = 0
    fluent: int = 0
    asked: int = 0
    right: int = 0
    uncounted: int = 0


class Summary(Struct):
    goal: Goal = NO_GOAL
    #: The reader's time zone, which dates the answers that came with none.
    utc_offset: int = 0
    #: Whether there has been such an answer. Until then, the summary suits any reader.
    uses_utc_offset: bool = False
    #: The time zone of the latest answer.
    latest_offset: int | None = None
    memory: Memory = field(default_factory=Memory)
    days: list[Day] = field(default_factory=list)
    round: DailyRound = field(default_factory=DailyRound)
    #: The right answers, counted or not.
    right: int = 0
    #: How many answers each day had, by their own time zones alone, so that it can only rise.
    answers_by_day: dict[int, int] = field(default_factory=dict)
    #: The facts that were missed on each of the latest days with answers.
    misses: dict[int, list[Fact]] = field(default_factory=dict)

    @classmethod
    def of(
        cls,
        log: Iterable[Question],
        goal: Goal = NO_GOAL,
        utc_offset: int = 0,
        wall_time: WallTime = float,
    ) -> Self:
        summary = cls(goal, utc_offset)
        for question in answered_in_order(log):
            summary.add(question, wall_time)
        return summary

    def suits(self, goal: Goal, utc_offset: int) -> bool:
        """Says whether this goal and time zone would have given the same figures."""
        is_same_goal = replace(self.goal, by=goal.by) == goal
        return is_same_goal and (utc_offset == self.utc_offset or not self.uses_utc_offset)

    def day_at(self, wall_time: float, utc_offset: int | None = None) -> int:
        """Returns the learner's day. It turns at midnight for one who tells no time zone."""
        if self.latest_offset is None:
            offset = self.utc_offset if utc_offset is None else utc_offset
            return int((wall_time + 60 * offset) // DAY)
        return day_number(wall_time, self.latest_offset if utc_offset is None else utc_offset)

    def add(self, question: Question, wall_time: WallTime = float) -> None:
        """Takes the next answer. A skipped question changes nothing."""
        if question.answered_at is None or question.right is None:
            return
        self.latest_offset = question.utc_offset
        self.uses_utc_offset |= question.utc_offset is None
        number = self.day_at(wall_time(question.answered_at))
        self.round.add(question, number)
        self.right += question.right
        own_day = day_number(wall_time(question.answered_at), question.utc_offset or 0)
        self.answers_by_day[own_day] = self.answers_by_day.get(own_day, 0) + 1
        day, fact = self._day(number), fact_asked(question.prompt)
        followed = [fact] if fact in self.goal.facts else []
        for one in followed:
            self._count(day, self.memory[one], -1)
        if self.memory.add(question):
            day.asked += 1
            day.right += question.right
        else:
            day.uncounted += 1
        for one in followed:
            self._count(day, self.memory[one], +1)
        if fact and not question.right and fact not in self.misses.setdefault(day.number, []):
            self.misses[day.number].append(fact)

    def _day(self, number: int) -> Day:
        """Answers after a clock was put back join the latest day, so that the dates never fall."""
        if not self.days:
            self.days.append(Day(number))
        elif (last := self.days[-1]).number < number:
            self.days.append(Day(number, last.familiar, last.remembered, last.fluent))
            if len(self.days) > RECENT_PRACTICE_DAYS:
                self.misses.pop(self.days[-RECENT_PRACTICE_DAYS - 1].number, None)
        return self.days[-1]

    def _count(self, day: Day, state: FactState, change: int) -> None:
        stage = state.stage
        day.familiar += change * (stage == "familiar")
        day.remembered += change * (stage == "remembered")
        day.fluent += change * state.is_fluent(self.goal.seconds)


def answered_in_order(log: Iterable[Question]) -> list[Question]:
    """Returns the answered and the skipped questions, in an order that no store can change."""
    return sorted((one for one in log if one.answered_at is not None), key=answer_order)


def answer_order(question: Question) -> tuple[float, float, str]:
    return question.answered_at or 0, question.asked_at, question.id
