"""What a teacher should do next: who has not practised, who is stuck, and what to reteach."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from math import ceil
from typing import Literal, NamedTuple

from msgspec import Struct

from polyana.classroom.totals import WEEK, fact_of_result
from polyana.core.tutoring import Operation
from polyana.learning.days import EPOCH
from polyana.learning.facts import Fact
from polyana.learning.pace import date_of
from polyana.learning.progress import DayProgress, FactProgress, Progress

#: A class is on a break while fewer than this share of those who have begun practise in a week.
ACTIVE_SHARE = 1 / 4
#: A pupil keeps missing a fact that they missed on so many of their last ten days of practice.
MISSED_DAYS = 4
#: A stuck pupil is held up by at least so many facts. One or two are an ordinary week's slips.
STUCK_FACTS = 3
#: A day of practice is poor if it had so many answers, and under this share of them were right.
FEWEST_ANSWERS, POOR_SHARE = 5, 3 / 5
#: A pupil is often wrong if so many of their last so many days were poor. One hard check is not
#: enough, and a pupil who practises once a week is found within a month.
POOR_DAYS, LAST_DAYS = 3, 4
#: A pupil does not gain if so many days of practice have added no fluent fact...
STALLED_DAYS = 8
#: ...unless they know this share of their goal, or gained until so long a gap, and then forgot.
NEARLY_DONE, LONG_GAP = 3 / 4, 10
#: A fact is retaught if this share of those whose goal has it missed it in the last two weeks.
RETEACH_SHARE, FEWEST_TO_RETEACH = 1 / 4, 2
#: So many weeks of a break are not counted among those two.
HOLIDAY_WEEKS = 2
MOST_FACTS_NAMED = 5

StuckReason = Literal["missing", "often_wrong", "slow", "no_gain"]


class Observed(NamedTuple):
    """What the rules need of a pupil."""

    id: str
    #: The date on which they were added.
    added: str
    progress: Progress

    @property
    def last_practised(self) -> str:
        """Is empty, and so earlier than any date, if they never have."""
        days = self.progress["days"]
        return days[-1]["date"] if days else ""


class NamedFact(Struct):
    fact: tuple[int, int]
    operation: Operation


class StuckPupil(Struct):
    pupil: str
    #: They keep missing `facts`; or they are often wrong, and still miss `facts`; or they gain
    #: nothing, and answer `facts` slowly, or miss most of them.
    reason: StuckReason
    #: Up to five, the worst first; for `often_wrong`, the latest first.
    facts: list[NamedFact]


class FactToReteach(NamedFact):
    #: Who missed it lately, and has not been right on two days since.
    pupils: list[str]
    #: How many have it in their goal.
    of: int


class Findings(Struct):
    """Pupils are named by their ids."""

    #: While hardly anyone practises, as in a holiday: the date on which the class last did.
    #: The other findings then count their days back from that date, and not from today.
    break_since: str | None
    #: Who has not practised for seven days, the longest away first.
    not_practised: list[str]
    #: Who was added within those seven days, and has not begun.
    new: list[str]
    #: Who practises and does not get on, the most held up first.
    stuck: list[StuckPupil]
    #: Up to five, the most widely missed first.
    reteach: list[FactToReteach]


def find(pupils: Sequence[Observed], today: int) -> Findings:
    break_since = _break_since(pupils, today)
    last_day = _day_of(break_since) if break_since else today
    week_began = date_of(last_day - WEEK + 1)
    away = [pupil for pupil in pupils if pupil.last_practised < week_began]
    new = [one.id for one in away if not one.last_practised and one.added >= week_began]
    away.sort(key=lambda pupil: pupil.last_practised)
    return Findings(
        break_since=break_since,
        not_practised=[pupil.id for pupil in away if pupil.id not in new],
        new=new,
        stuck=_stuck_pupils([pupil for pupil in pupils if pupil.last_practised >= week_began]),
        reteach=_facts_to_reteach(pupils, _reteach_since(pupils, last_day)),
    )


def _day_of(text: str) -> int:
    return (date.fromisoformat(text) - EPOCH).days


def _break_since(pupils: Sequence[Observed], today: int) -> str | None:
    dates = sorted(filter(None, (pupil.last_practised for pupil in pupils)), reverse=True)
    if not dates:
        return None
    last = dates[ceil(ACTIVE_SHARE * len(dates)) - 1]
    return last if last <= date_of(today - WEEK) else None


def _stuck_pupils(pupils: Sequence[Observed]) -> list[StuckPupil]:
    ranked = []
    for pupil in pupils:
        reason, facts = _held_up_by(pupil.progress)
        if len(facts) >= STUCK_FACTS:
            named = [NamedFact(one["fact"], one["operation"]) for one in facts[:MOST_FACTS_NAMED]]
            misses = sum(len(one["missed_on"]) for one in facts)
            ranked.append((misses, StuckPupil(pupil.id, reason, named)))
    return [stuck for _, stuck in sorted(ranked, key=lambda pair: -pair[0])]


def _held_up_by(progress: Progress) -> tuple[StuckReason, list[FactProgress]]:
    kept_missing = _still_missed(progress, on_days=MISSED_DAYS)
    if len(kept_missing) >= STUCK_FACTS:
        return "missing", kept_missing
    still_missed = _still_missed(progress, on_days=1)
    if len(still_missed) >= STUCK_FACTS and _is_often_wrong(progress):
        return "often_wrong", sorted(still_missed, key=lambda one: -_day_of(one["missed_on"][-1]))
    if not _gains_nothing(progress["days"], len(progress["facts"])):
        return "no_gain", []
    missed = _still_missed(progress, on_days=MISSED_DAYS - 1)
    slow = [one for one in _slow_facts(progress) if one not in missed]
    right_but_slow = [one for one in slow if one not in still_missed]
    if len(right_but_slow) >= max(STUCK_FACTS, len(still_missed)):
        return "slow", right_but_slow
    return "no_gain", missed + slow


def _is_often_wrong(progress: Progress) -> bool:
    days = [day for day in progress["days"] if day["asked"] >= FEWEST_ANSWERS][-LAST_DAYS:]
    return sum(day["right"] < POOR_SHARE * day["asked"] for day in days) >= POOR_DAYS


def _still_missed(progress: Progress, on_days: int) -> list[FactProgress]:
    """Lists the facts missed on so many recent days, and not right on two days since."""
    learning = (one for one in progress["facts"] if one["stage"] == "learning")
    missed = (one for one in learning if len(one["missed_on"]) >= on_days)
    return sorted(missed, key=lambda one: -len(one["missed_on"]))


def _slow_facts(progress: Progress) -> list[FactProgress]:
    limit = 1000 * progress["goal"].seconds
    slow = (one for one in progress["facts"] if not one["quick"] and (one["ms"] or 0) > limit)
    return sorted(slow, key=lambda one: -(one["ms"] or 0))


def _gains_nothing(all_days: Sequence[DayProgress], goal_size: int) -> bool:
    days = all_days[-STALLED_DAYS - 1 :]
    if len(days) <= STALLED_DAYS or days[-1]["fluent"] >= NEARLY_DONE * goal_size:
        return False
    if days[-1]["fluent"] > days[0]["fluent"]:
        return False
    forgot = any(after["fluent"] < before["fluent"] for before, after in pairwise(days))
    for before, after in pairwise(days):
        if forgot and _day_of(after["date"]) - _day_of(before["date"]) > LONG_GAP:
            return _gains_nothing(all_days[: all_days.index(after)], goal_size)
    return True


def _reteach_since(pupils: Sequence[Observed], last_day: int) -> str:
    """Gives the first date of the last two weeks of practice, between which may be a holiday."""
    begun = [{day["date"] for day in one.progress["days"]} for one in pupils if one.last_practised]
    first_day = last_day - WEEK + 1
    for _ in range(HOLIDAY_WEEKS + 1):
        first_day -= WEEK
        week = {date_of(day) for day in range(first_day, first_day + WEEK)}
        if sum(not week.isdisjoint(dates) for dates in begun) >= ACTIVE_SHARE * len(begun):
            break
    return date_of(first_day)


def _facts_to_reteach(pupils: Sequence[Observed], since: str) -> list[FactToReteach]:
    in_goals = Counter(fact for pupil in pupils for fact in pupil.progress["goal"].facts)
    missed_by: dict[Fact, list[str]] = defaultdict(list)
    for pupil in pupils:
        for result in _still_missed(pupil.progress, on_days=1):
            if result["missed_on"][-1] >= since:
                missed_by[fact_of_result(result)].append(pupil.id)
    facts = [
        FactToReteach(fact.factors, fact.operation, ids, in_goals[fact])
        for fact, ids in sorted(missed_by.items())
        if len(ids) >= max(FEWEST_TO_RETEACH, RETEACH_SHARE * in_goals[fact])
    ]
    return sorted(facts, key=lambda one: -len(one.pupils))[:MOST_FACTS_NAMED]
