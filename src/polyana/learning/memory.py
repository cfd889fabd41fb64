"""What a log of answers says about each fact, and when it is due again."""

from collections import deque
from collections.abc import Iterable
from typing import Literal, NamedTuple

from polyana.core.tutoring import Prompt, Question
from polyana.learning.facts import Fact, difficulty, fact_of

DAY = 86_400
#: Another day begins 16 hours on: then a morning follows an afternoon, in any time zone.
NIGHT = DAY * 2 / 3
FAMILIAR, REMEMBERED = 2, 3  # days with a right answer
#: A fact is due after this share of the days that it should last, or after the longest rest.
REST, LONGEST_REST = 1 / 3, 30
LAPSED = 9  # the most days that a missed fact is thought to last
#: An answer stays in the ear for so many questions, or seconds, whichever end first.
ECHO_QUESTIONS, ECHO_SECONDS = 3, 600
#: The share of right answers to keep above, and the most misses behind it that are made up for.
AIM, MOST_BEHIND = 0.8, 9

Stage = Literal["new", "learning", "familiar", "remembered"]


class Recall(NamedTuple):
    """One fact's standing, from the answers that counted."""

    asked: int = 0
    right: int = 0
    met_at: float = 0
    #: On how many days it has been right since its last miss, and when the last of them began.
    days: int = 0
    day_began: float = 0
    #: A guess at how many days it will last. Each gap that it survives adds twice its length.
    lasts: float = 0

    @property
    def missed(self) -> bool:
        return self.asked > 0 and self.days == 0

    @property
    def stage(self) -> Stage:
        if self.days >= REMEMBERED:
            return "remembered"
        return "familiar" if self.days >= FAMILIAR else "learning" if self.asked else "new"

    def is_due(self, now: float) -> bool:
        rest = min(LONGEST_REST, self.lasts * REST) * DAY
        return self.missed or (self.asked > 0 and now - self.met_at >= max(NIGHT, rest))

    def is_weak(self, now: float) -> bool:
        return self.days < REMEMBERED or self.is_due(now)

    def after(self, fact: Fact, right: bool, now: float) -> "Recall":
        met = self._replace(asked=self.asked + 1, right=self.right + right, met_at=now)
        if not right:
            return met._replace(days=0, day_began=0, lasts=max(1, min(LAPSED, self.lasts * 0.8)))
        if self.asked:
            lasts = self.lasts + 2 * min(self.lasts, (now - self.met_at) / DAY)
        else:  # it was learned elsewhere
            lasts = 13 - 10 * difficulty(fact)
        if self.days and now - self.day_began < NIGHT:
            return met._replace(lasts=lasts)
        return met._replace(days=self.days + 1, day_began=now, lasts=lasts)


NEW = Recall()


class Memory:
    def __init__(self, log: Iterable[Question] = ()) -> None:
        self._facts: dict[Fact, Recall] = {}
        self._echoes: deque[tuple[float, set[Fact | None]]] = deque(maxlen=ECHO_QUESTIONS)
        #: The difficulty of the hardest fact that has been right.
        self.reach = 0.0
        self._behind = 0.0
        self._misses_in_a_row = 0
        for question in in_order(log):
            self.note(question)

    def __getitem__(self, fact: Fact) -> Recall:
        return self._facts.get(fact, NEW)

    def needs_success(self, patience: float) -> bool:
        """At first, after two misses in a row, and while `patience` misses behind the aim."""
        return not self._facts or self._misses_in_a_row >= 2 or self._behind >= patience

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
            self._facts[fact] = self[fact].after(fact, right, now)
            self.reach = max(self.reach, right * difficulty(fact))
        self._behind = min(MOST_BEHIND, max(0, self._behind + AIM - right))
        self._misses_in_a_row = 0 if right else self._misses_in_a_row + 1
        # A miss is explained row by row, which shows that whole table up to the next row.
        rows = [prompt.rows] if right else range(min(prompt.rows, 9) + 2)
        self._echoes.append((now, {fact_of(count, prompt.each) for count in rows}))
        return counts


def in_order(log: Iterable[Question]) -> list[Question]:
    """The answers, as they were given. A skipped question tells nothing."""
    answered = (question for question in log if question.answer is not None)
    return sorted(answered, key=lambda question: question.answered_at or 0)
