"""What a log of answers says about each fact: spaced repetition in boxes."""

from collections import deque
from collections.abc import Iterable
from typing import Literal, NamedTuple

from polyana.core.tutoring import Prompt, Question
from polyana.learning.facts import Fact, fact_of

DAY = 86_400
#: How many days a fact rests in each box. A right answer once it is due moves it up one.
REST = (0, 1, 1, 3, 7, 21)
#: A day's rest is over after 16 hours: a morning follows an afternoon, in any time zone.
EARLY = DAY / 3
REMEMBERED = 3
#: An answer stays in the ear for so many questions, or seconds, whichever end first.
ECHO_QUESTIONS, ECHO_SECONDS = 3, 600
LATELY = 10  # answers

Stage = Literal["new", "learning", "familiar", "remembered"]


class Recall(NamedTuple):
    """One fact's standing, from the answers that counted."""

    box: int = 0
    boxed_at: float = 0
    asked: int = 0
    right: int = 0
    met_at: float = 0

    @property
    def missed(self) -> bool:
        return self.asked > 0 and self.box == 0

    @property
    def stage(self) -> Stage:
        if self.box >= REMEMBERED:
            return "remembered"
        return "familiar" if self.box == 2 else "learning" if self.asked else "new"

    def is_due(self, now: float) -> bool:
        return self.asked > 0 and now >= self.boxed_at + REST[self.box] * DAY - EARLY

    def is_weak(self, now: float) -> bool:
        return self.box < REMEMBERED or self.is_due(now)

    def after(self, right: bool, now: float) -> "Recall":
        counted = self._replace(asked=self.asked + 1, right=self.right + right, met_at=now)
        if not right:
            return counted._replace(box=0, boxed_at=now)
        if self.box == 0 or self.is_due(now):
            return counted._replace(box=min(self.box + 1, len(REST) - 1), boxed_at=now)
        return counted


NEW = Recall()


class Memory:
    def __init__(self, log: Iterable[Question] = ()) -> None:
        self._facts: dict[Fact, Recall] = {}
        self._echoes: deque[tuple[float, set[Fact | None]]] = deque(maxlen=ECHO_QUESTIONS)
        #: Whether each of the last answers that counted was right.
        self.lately: deque[bool] = deque(maxlen=LATELY)
        for question in in_order(log):
            self.note(question)

    def __getitem__(self, fact: Fact) -> Recall:
        return self._facts.get(fact, NEW)

    def is_fair(self, prompt: Prompt, now: float) -> bool:
        """Whether it asks for a tracked fact, with an answer that must come from memory."""
        fact = fact_of(prompt.rows, prompt.each)
        printed = prompt.unknown == "rows" and prompt.rows == prompt.each  # 49 from sevens
        echoes = any(fact in facts and now - at < ECHO_SECONDS for at, facts in self._echoes)
        return fact is not None and not printed and not echoes

    def note(self, question: Question) -> bool:
        """Takes the next answer, and says whether it counted."""
        prompt, now, right = question.prompt, question.answered_at, question.right
        if now is None or right is None:
            return False
        fact = fact_of(prompt.rows, prompt.each)
        counts = not question.shown and self.is_fair(prompt, now)
        if fact and counts:
            self._facts[fact] = self[fact].after(right, now)
            self.lately.append(right)
        # A miss is explained row by row, which shows that whole table up to the next row.
        rows = [prompt.rows] if right else range(min(prompt.rows, 9) + 2)
        self._echoes.append((now, {fact_of(count, prompt.each) for count in rows}))
        return counts


def in_order(log: Iterable[Question]) -> list[Question]:
    """The answers, as they were given. A skipped question tells nothing."""
    answered = (question for question in log if question.answer is not None)
    return sorted(answered, key=lambda question: question.answered_at or 0)
