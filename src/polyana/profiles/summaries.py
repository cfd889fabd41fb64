"""Keeps a summary of each profile's log in the store, so that a long log costs no more to use.

It is only a cache. A `Checkpoint` sums up the answers before some moment, and the few later ones
are added to it each time. Nothing has to invalidate it: a store counts every answer that it takes,
and if the later answers do not explain that count, an earlier one has come, and the log is reread.
"""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from msgspec import DecodeError, json

from polyana.common.clock import Clock
from polyana.common.errors import StoreError
from polyana.common.tasks import Offload
from polyana.core.tutoring import Question
from polyana.learning.goal import Goal
from polyana.learning.summary import SUMMARY_VERSION, Summary, answer_order, answered_in_order
from polyana.learning.tutor import LATEST_QUESTIONS
from polyana.profiles.store import Checkpoint, Learner, LogEnd, ProfileStore

#: A checkpoint is written once it can take so many more answers.
SAVE_EVERY = 16
#: Adding so many takes less time than handing the work to a thread.
FEW_ANSWERS = 40


class Recalled(NamedTuple):
    summary: Summary
    #: The last questions that were asked, oldest first.
    latest: list[Question]


class Summaries:
    def __init__(self, store: ProfileStore, clock: Clock, offload: Offload) -> None:
        self._store, self._clock, self._offload = store, clock, offload

    async def load(
        self,
        profile_id: str,
        goal: Goal,
        utc_offset: int | None = None,
        before: Question | None = None,
    ) -> Recalled:
        """Gives what a replay of the log would: all of it, or the answers `before` this one.

        With no `utc_offset`, it takes that of whoever last gave one.
        """
        end = await self._store.read_log_end(profile_id)
        stored = _decode(end.checkpoint)
        if utc_offset is None:
            utc_offset = stored.utc_offset if stored else 0
        is_old = bool(before and end.checkpoint and answer_order(before)[0] < end.checkpoint.before)
        if stored and not is_old and _is_complete(end) and stored.suits(goal, utc_offset):
            summary, questions = stored, end.questions
            summary.goal, summary.utc_offset = goal, utc_offset
        else:
            summary = Summary(goal, utc_offset)
            questions = await self._store.read_log(Learner(profile_id))
        catch_up = partial(self._catch_up, summary, questions, end, before, self._clock.now())
        checkpoint = await self._offload(catch_up) if len(questions) > FEW_ANSWERS else catch_up()
        if checkpoint and not is_old:
            with suppress(StoreError):  # a full disk must not hide a child's progress
                await self._store.save_checkpoint(profile_id, checkpoint)
        return Recalled(summary, questions[-LATEST_QUESTIONS:])

    def _catch_up(
        self,
        summary: Summary,
        questions: Sequence[Question],
        end: LogEnd,
        before: Question | None,
        now: float,
    ) -> Checkpoint | None:
        """Adds the answers to the summary. Returns a checkpoint from the way, if one is due."""
        answers, checkpoint = answered_in_order(questions), None
        stop = bisect_left(answers, answer_order(before), key=answer_order) if before else None
        # The latest answers stay out, since a request may be repeated, or overtaken by another. So
        # do those from a device whose clock is ahead, since each new answer comes before them.
        times = [answer_order(one)[0] for one in answers[:stop]]
        moment = min(times[: bisect_left(times, now)][-LATEST_QUESTIONS:], default=0)
        settled = bisect_left(times, moment)
        for number, question in enumerate(answers[:stop]):
            if number == settled >= SAVE_EVERY:
                revision, data = end.revision - len(answers) + settled, json.encode(summary)
                checkpoint = Checkpoint(SUMMARY_VERSION, moment, revision, data.decode())
            summary.add(question, self._clock.wall_time)
        return checkpoint


def _decode(checkpoint: Checkpoint | None) -> Summary | None:
    if checkpoint and checkpoint.version == SUMMARY_VERSION:
        with suppress(DecodeError):
            return json.decode(checkpoint.data, type=Summary)
    return None


def _is_complete(end: LogEnd) -> bool:
    """Says whether the checkpoint and the answers after it make up the whole log."""
    later = sum(one.answered_at is not None for one in end.questions)
    return end.checkpoint is not None and end.checkpoint.revision + later == end.revision
