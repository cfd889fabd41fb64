"""Makes the questions of a timed check, and marks a finished one."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from polyana.core.models import Model
from polyana.core.tutoring import Operation, Prompt
from polyana.learning.facts import TABLES, Fact
from polyana.learning.goal import Table

#: England's Year 4 check, or one of a grown-up's own.
CheckKind = Literal["year4", "own"]
#: It is short enough to begin the ids of its answers.
CheckId = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{8,48}$")]
CheckSeconds = Annotated[int, Meta(ge=2, le=60)]
TypedNumber = Annotated[int, Meta(ge=0, le=999)]
AnswerMs = Annotated[int, Meta(ge=0, le=3_600_000)]

OWN_QUESTIONS, MAX_QUESTIONS = 20, 132
QuestionCount = Annotated[int, Meta(ge=1, le=MAX_QUESTIONS)]
YEAR4_PRACTICE, YEAR4_QUESTIONS = 3, 25
#: The fewest and the most questions that the Year 4 check has with each first factor.
YEAR4_COUNTS = {
    **dict.fromkeys((2, 10), (0, 2)),
    **dict.fromkeys((3, 4, 5, 11), (1, 3)),
    **dict.fromkeys((6, 7, 8, 9, 12), (2, 4)),
}
PAUSE_SECONDS: dict[CheckKind, int] = {"year4": 3, "own": 1}
#: A right answer is slow once it has taken this share of a question's time.
SLOW_SHARE = 2 / 3


class CheckQuestion(Model, frozen=True):
    """A question as the child reads it, without its answer."""

    first: Annotated[int, Meta(ge=1, le=144)]
    operation: Operation
    second: Table


class CheckAnswer(CheckQuestion, frozen=True):
    #: Null if nothing was typed, which is wrong.
    answer: TypedNumber | None
    #: From when the question could be read to the answer; null if the child was interrupted.
    ms: AnswerMs | None = None


Answers = Annotated[list[CheckAnswer], Meta(min_length=1, max_length=MAX_QUESTIONS)]


class MarkedAnswer(Struct):
    first: int
    operation: Operation
    second: int
    answer: int | None
    ms: int | None
    #: The right answer.
    expected: int


class Marks(NamedTuple):
    right: int
    missed: list[MarkedAnswer]
    slow: list[MarkedAnswer]


def prompt_of(question: CheckQuestion) -> Prompt:
    """Returns the question as the tutor logs it.

    >>> prompt_of(CheckQuestion(42, "divide", 6)).answer
    7
    """
    first, second = question.first, question.second
    if question.operation == "divide":
        return Prompt("check", first // second, second, {}, "rows", "divide")
    return Prompt("check", first, second, {})


def year4_practice(random: Random) -> list[CheckQuestion]:
    """Draws from the one times table, so that no answer of the check is seen beforehand."""
    return [
        CheckQuestion(1, "multiply", second) for second in random.sample(TABLES, YEAR4_PRACTICE)
    ]


def year4_questions(random: Random) -> list[CheckQuestion]:
    firsts = [table for table, (least, _) in YEAR4_COUNTS.items() for _ in range(least)]
    spare = [table for table, (least, most) in YEAR4_COUNTS.items() for _ in range(most - least)]
    firsts += random.sample(spare, YEAR4_QUESTIONS - len(firsts))
    while True:
        random.shuffle(firsts)
        pairs: list[tuple[int, int]] = []
        for first in firsts:
            if free := [one for one in TABLES if {(first, one), (one, first)}.isdisjoint(pairs)]:
                pairs.append((first, random.choice(free)))
        if len(pairs) == YEAR4_QUESTIONS:  # rarely, reverses have used up a whole table
            return [CheckQuestion(first, "multiply", second) for first, second in pairs]


def own_questions(facts: Sequence[Fact], count: int, random: Random) -> list[CheckQuestion]:
    """Draws every fact once before any comes again, and none twice in a row."""
    drawn: list[Fact] = []
    while len(drawn) < count:
        shuffled = random.sample(facts, len(facts))
        drawn += shuffled[::-1] if drawn[-1:] == shuffled[:1] else shuffled
    return [_question_for(fact, random) for fact in drawn[:count]]


def _question_for(fact: Fact, random: Random) -> CheckQuestion:
    one, other = random.sample(fact.factors, 2)
    return CheckQuestion(one * other if fact.operation == "divide" else one, fact.operation, other)


def validate_questions(kind: CheckKind, questions: Sequence[CheckQuestion]) -> None:
    """Raises a ValueError unless a check of this kind could have asked them."""
    for number, question in enumerate(questions):
        is_whole = question.operation == "multiply" or question.first % question.second == 0
        if not is_whole or prompt_of(question).rows not in TABLES:
            raise ValueError(f"answers[{number}]: this is no fact of the tables from 2 to 12")
    if kind != "year4":
        return
    facts = {frozenset((one.first, one.second)) for one in questions if one.operation == "multiply"}
    if not len(questions) == len(facts) == YEAR4_QUESTIONS:
        raise ValueError(f"answers: a Year 4 check has {YEAR4_QUESTIONS} different multiplications")
    counts = Counter(question.first for question in questions)
    for table, (least, most) in YEAR4_COUNTS.items():
        if not least <= counts[table] <= most:
            raise ValueError(f"answers: a Year 4 check has {least} to {most} of the table {table}")


def slow_after_ms(seconds: int | None, goal_seconds: int) -> int:
    """Returns the time past which a right answer is slow.

    >>> slow_after_ms(6, 6), slow_after_ms(6, 3), slow_after_ms(None, 6)
    (4000, 3000, 6000)
    """
    return 1000 * min(goal_seconds, round(seconds * SLOW_SHARE) if seconds else goal_seconds)


def mark(answers: Sequence[CheckAnswer], slow_ms: int) -> Marks:
    missed, slow = [], []
    for one in answers:
        expected = prompt_of(one).answer
        marked = MarkedAnswer(one.first, one.operation, one.second, one.answer, one.ms, expected)
        if one.answer != expected:
            missed.append(marked)
        elif (one.ms or 0) > slow_ms:
            slow.append(marked)
    return Marks(len(answers) - len(missed), missed, slow)
