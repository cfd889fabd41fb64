"""Simulated children who take the real tutor's daily round on chosen days."""

from random import Random

from polyana.core.tutoring import Question
from polyana.games.flowers.adapters.tutoring import TUTORING
from polyana.lab.tutor_children import MODELS
from polyana.learning.days import DAY
from polyana.learning.facts import fact_asked
from polyana.learning.goal import NO_GOAL
from polyana.learning.progress import progress
from polyana.learning.settings import Settings
from polyana.learning.summary import Summary
from polyana.learning.tutor import LATEST_QUESTIONS, warm_up

#: Monday 7 September 2026, counted from 1970. A term's days are counted from it.
FIRST_DAY = 20_703
UTC_OFFSET = 600  # so that a day's questions begin at 10 in the morning
QUESTIONS_A_DAY = 20


def school_days(weeks, weekdays=(0, 1, 3, 4)):
    return [7 * week + weekday for week in weeks for weekday in weekdays]


class SimulatedPupil:
    def __init__(self, level, ability, *, model="half-life", seed=0, ms=2500, goal=NO_GOAL):
        self._child, self._ms = MODELS[model](level, ability, Random(seed)), ms
        self.summary, self.log = Summary(goal, UTC_OFFSET), []

    def practise(self, days):
        for day in days:
            while int(self._child.day) < day + 1:
                self._child.sleep()
            for _ in range(QUESTIONS_A_DAY):
                self.log.append(self._answer())
                self.summary.add(self.log[-1])
        return self

    def progress_on(self, day):
        return progress(self.summary, Settings(), (FIRST_DAY + day + 0.3) * DAY)

    def _answer(self) -> Question:
        now, latest = (FIRST_DAY + self._child.day - 1) * DAY, self.log[-LATEST_QUESTIONS:]
        memory, goal = self.summary.memory, self.summary.goal
        question = warm_up("flowers", TUTORING, (), memory, latest, now, goal)
        answer = question.prompt.answer + (not self._child.recalls(fact_asked(question.prompt)))
        return question._replace(
            answered_at=now + 5, answer=answer, ms=self._ms, utc_offset=UTC_OFFSET
        )
