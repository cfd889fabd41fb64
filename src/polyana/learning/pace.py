"""When a learner would reach their goal, if they went on as in the last weeks."""

from collections.abc import Sequence
from datetime import timedelta
from functools import lru_cache
from math import ceil
from typing import TypedDict

from polyana.learning.days import EPOCH
from polyana.learning.memory import FAMILIAR, QUICK_ANSWERS
from polyana.learning.summary import Day

RECENT_DAYS = 21
#: A fact that was known before still takes days to prove it: first with its picture, and then
#: without. One more is for the facts that the first round had no room for.
PROVING_DAYS = FAMILIAR + QUICK_ANSWERS + 1
#: A pace is measured over at least so many days, and says nothing about years from now.
FEWEST_DAYS, MOST_DAYS_AHEAD = 3, 3 * 365


class Pace(TypedDict):
    #: How many of the goal's facts are fluent, and how many it has.
    fluent: int
    total: int
    #: When all would be fluent at the recent pace. Null once they are, or with no pace to go by.
    reached_by: str | None


def pace(days: Sequence[Day], total: int, today: int) -> Pace:
    """Leaves out the first days with answers, whose gains are what the learner already knew."""
    fluent, reached = days[-1].fluent if days else 0, None
    if len(days) > PROVING_DAYS and fluent < total:
        since = max(days[PROVING_DAYS - 1].number, today - RECENT_DAYS)
        gained = fluent - next(day.fluent for day in reversed(days) if day.number <= since)
        if today - since >= FEWEST_DAYS and gained > 0:
            ahead = ceil((total - fluent) * (today - since) / gained)
            reached = date_of(today + ahead) if ahead <= MOST_DAYS_AHEAD else None
    return {"fluent": fluent, "total": total, "reached_by": reached}


@lru_cache(maxsize=1024)
def date_of(day: int) -> str:
    return (EPOCH + timedelta(day)).isoformat()
