"""A learner's days, which turn at 4 in the morning."""

from datetime import date

DAY = 86_400
#: Days are numbered from this one.
EPOCH = date(1970, 1, 1)
DAY_TURNS_AT = 4 * 3600
#: With no time zone, another day begins 16 hours on: then a morning follows an afternoon.
NEXT_DAY = DAY * 2 / 3


def day_number(moment: float, utc_offset: int) -> int:
    """Counts the learner's days from 1 January 1970. `utc_offset` is in minutes."""
    return int((moment + 60 * utc_offset - DAY_TURNS_AT) // DAY)


def is_later_day(moment: float, earlier: float, utc_offset: int | None) -> bool:
    """Reads both moments in one time zone, so that a journey cannot split a sitting in two."""
    if utc_offset is None:
        return moment - earlier >= NEXT_DAY
    return day_number(moment, utc_offset) > day_number(earlier, utc_offset)
