"""A placement that is taken at one sitting: a few questions on each table, the easiest first.

It reads no earlier answer, so it serves a learner with a long history as it does a new one.
"""

from collections.abc import Sequence
from random import Random
from typing import Literal

from msgspec import Struct

from polyana.learning.checks import CheckAnswer, CheckQuestion, mark
from polyana.learning.current_tables import TEACHING_ORDER
from polyana.learning.facts import Fact, difficulty
from polyana.learning.goal import Goal
from polyana.learning.placement import Placement

PER_TABLE = 3
#: A fact's difficulty is weighed by a random share of at least this, so that neighbours' differ.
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
    for table in reversed(TEACHING_ORDER):  # the hardest choose first: they have the fewest to spare
        if table not in goal.tables:
            continue
        facts = {by: Fact(min(table, by), max(table, by)) for by in range(2, goal.up_to + 1)}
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
    """Says whether there were, at the end of some table, as many misses as end any placement."""
    return any(
        Placement(asked=count, misses=count - mark(answers[:count], 0).right).is_too_hard
        for count in range(PER_TABLE, len(answers) + 1, PER_TABLE)
    )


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
