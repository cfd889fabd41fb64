"""Finds what a learner already knows, by steps up and down the goal's facts."""

from typing import NamedTuple

from polyana.core.tutoring import Question

MAX_QUESTIONS = 25
#: It ends early at so many misses, or at half as many if they are at least half of the answers.
MAX_MISSES = 6
STEP = 0.2
#: A right answer that takes longer was counted or worked out, and so is no step up.
WORKED_OUT_MS = 10_000


class Placement(NamedTuple):
    #: Where the next new fact comes from: 0 is the goal's easiest, and 1 its hardest.
    #: It goes on moving after placement has ended.
    level: float = 0
    asked: int = 0
    misses: int = 0

    @property
    def is_over(self) -> bool:
        is_struggling = self.misses >= max(MAX_MISSES, self.asked) / 2
        return self.asked >= MAX_QUESTIONS or self.misses >= MAX_MISSES or is_struggling

    def after(self, question: Question, is_new: bool) -> "Placement":
        """Takes an answer that counts. Only a new fact of the tutor's free choice is a step."""
        level = self.level
        if is_new and question.occasion in ("warm_up", "waiting"):
            step = STEP * was_recalled(question) if question.right else -STEP
            level = min(1, max(0, level + step))
        if self.is_over:
            return self._replace(level=level)
        return Placement(level, self.asked + 1, self.misses + (not question.right))


def was_recalled(question: Question) -> bool:
    return bool(question.right) and (question.ms or 0) <= WORKED_OUT_MS
