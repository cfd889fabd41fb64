"""A placement that is taken at one sitting: a few questions on each table, the easiest first.

It reads no earlier answer, so it serves a learner with a long history as it does a new one.
"""

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import Literal

from msgspec import Struct

from polyana.learning.checks import CheckAnswer, CheckQuestion, mark
from polyana.learning.current_tables import TEACHING_ORDER
from polyana.learning.facts import Fact, difficulty
from polyana.learning.goal import Goal

PER_TABLE = 3
#: A fact's difficulty is weighed by a random share of at least this, so that pupils' papers differ.
LEAST_WEIGHT = 0.3

Knowledge = Literal["known", "partly", "not_yet", "not_asked"]


class PlacedTable(Struct):
    table: int
    #: `known` is all three right, and at most one slow. `partly` is any other two or three right.
    knowledge: Knowledge


def placement_questions(goal: Goal, random: Random) -> list[CheckQuestion]:
    """Draws each table's harder facts. A question's `second` is the table that it is about."""
    drawn: set[Fact] = set()
    questions: list[CheckQuestion] = []
    for table in reversed(
        TEACHING_ORDER
    ):  # the hardest choose first: they have the fewest to spare
        if table not in goal.tables:
            continue
        last = goal.up_to if table > 10 else min(goal.up_to, 10)  # 12 × 2 is no test of the twos
        facts = {by: Fact(min(table, by), max(table, by)) for by in range(2, last + 1)}
        weights = {by: difficulty(facts[by]) * random.uniform(LEAST_WEIGHT, 1) for by in facts}
        ranked = sorted(facts, key=lambda by: (facts[by] in drawn, -weights[by]))
        chosen = sorted(ranked[:PER_TABLE])
        drawn.update(facts[by] for by in chosen)
        asked = [CheckQuestion(by, "multiply", table) for by in chosen]
        if goal.division:
            asked[-1] = CheckQuestion(chosen[-1] * table, "divide", table)
        questions = asked + questions
    return questions


def ends_early(answers: Sequence[CheckAnswer]) -> bool:
    """Says whether two tables in a row were not known. One alone may just be a gap."""
    tables = (answers[at : at + PER_TABLE] for at in range(0, len(answers), PER_TABLE))
    found = [_knowledge(table, slow_ms=0) for table in tables]
    return ("not_yet", "not_yet") in pairwise(found)


def placed_tables(
    tables: Sequence[int], answers: Sequence[CheckAnswer], slow_ms: int
) -> list[PlacedTable]:
    return [
        PlacedTable(table, _knowledge([one for one in answers if one.second == table], slow_ms))
        for table in sorted(set(tables))
    ]


def _knowledge(answers: Sequence[CheckAnswer], slow_ms: int) -> Knowledge:
    if len(answers) < PER_TABLE:
        return "not_asked"
    _, missed, slow = mark(answers, slow_ms)
    if missed:
        return "partly" if len(missed) == 1 else "not_yet"
    return "known" if len(slow) <= 1 else "partly"
