"""Logs of answers, written briefly."""

from itertools import count

from polyana.core.tutoring import Prompt, Question
from polyana.learning.memory import DAY

_ids = count()


def answered(rows, each, day, right=True, unknown="total", shown=False):
    """`right` is None for a skip."""
    prompt = Prompt("bouquet", rows, each, {}, unknown)
    question = Question(str(next(_ids)), "flowers", prompt, "warm_up", day * DAY, shown)
    return reply(question, right)


def reply(question, right=True):
    answer = None if right is None else question.prompt.answer + (not right)
    return question._replace(answered_at=question.asked_at, answer=answer)
