"""Keeps a profile's finished checks, and gives their answers to the tutor."""

from collections.abc import Iterator, Sequence

from msgspec import Struct, json

from polyana.core.tutoring import Question
from polyana.learning.checks import CheckAnswer, CheckKind, MarkedAnswer, mark, prompt_of
from polyana.learning.days import day_number
from polyana.learning.pace import date_of
from polyana.profiles.entries import entry_of
from polyana.profiles.store import Entry, FinishedCheck
from polyana.profiles.tutoring import TutorService

#: The tutor orders answers by their times, so a check's are logged this many seconds apart.
ANSWER_SPACING = 0.001


class CheckResult(Struct):
    id: str
    kind: CheckKind
    #: The child's day, which turns at 4 in the morning.
    date: str
    #: The time for each question; null if there was no clock.
    seconds: int | None
    count: int
    right: int
    missed: list[MarkedAnswer]
    #: The right answers that took longer than `slow_ms`.
    slow: list[MarkedAnswer]
    slow_ms: int


async def add_check(tutor: TutorService, profile_id: str, check: FinishedCheck) -> CheckResult:
    """Stores a check with its answers, unless the profile has one with that id. Marks the first."""
    store = tutor.store
    async with store.lock(f"check {profile_id}"):
        entries = await store.read_entries(profile_id, "check")
        if earlier := [entry for entry in entries if entry.id.startswith(f"{check.id}.")]:
            return _results(earlier)[0]
        finished_at = tutor.clock.from_wall_time(check.finished_at)
        logged = as_logged(check.id, check.answers, finished_at, check.utc_offset)
        await store.add_imported(profile_id, list(logged), [entry_of(check)])
    return _result(check)


async def check_results(tutor: TutorService, profile_id: str) -> list[CheckResult]:
    return await tutor.offload(_results, await tutor.store.read_entries(profile_id, "check"))


def _results(entries: Sequence[Entry]) -> list[CheckResult]:
    in_order = sorted(entries, key=lambda entry: (entry.time, entry.id))
    return [_result(json.decode(entry.data, type=FinishedCheck)) for entry in in_order]


def _result(check: FinishedCheck) -> CheckResult:
    day = date_of(day_number(check.finished_at, check.utc_offset or 0))
    marks = mark(check.answers, check.slow_ms)
    count = len(check.answers)
    return CheckResult(check.id, check.kind, day, check.seconds, count, *marks, check.slow_ms)


def as_logged(
    check_id: str, answers: Sequence[CheckAnswer], last_at: float, utc_offset: int | None
) -> Iterator[Question]:
    """The ids follow from the check's, so two hosts that both took it merge into one copy."""
    for number, given in enumerate(answers, 1):
        at = last_at - (len(answers) - number) * ANSWER_SPACING
        yield Question(
            id=f"{check_id}-{number}",
            game="check",
            prompt=prompt_of(given),
            occasion="check",
            asked_at=at,
            answered_at=at,
            answer=given.answer or 0,  # the tutor would take None for a skip, and not for a miss
            picture=False,
            ms=given.ms,
            utc_offset=utc_offset,
        )
