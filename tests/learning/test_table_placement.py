from random import Random

import pytest

from polyana.learning.checks import prompt_of, validate_questions
from polyana.learning.facts import fact_asked
from polyana.learning.goal import Goal
from polyana.learning.table_placement import placement_questions


@pytest.mark.parametrize(
    ("goal", "order"),
    [
        (Goal(), [2, 5, 3, 4, 6, 7, 8, 9]),
        (Goal(tuple(range(2, 13)), 12, division=True), [2, 10, 5, 3, 4, 6, 7, 8, 9, 11, 12]),
        (Goal((2, 3, 4, 5), 5), [2, 5, 3, 4]),
    ],
)
def test_each_table_of_the_goal_has_three_questions_and_the_easiest_come_first(goal, order):
    for seed in range(20):
        questions = placement_questions(goal, Random(seed))
        validate_questions("own", questions)
        assert [one.second for one in questions] == [table for table in order for _ in range(3)]
        assert {fact_asked(prompt_of(one)) for one in questions} <= set(goal.facts)
        assert len(set(questions)) == len(questions)
        assert sum(one.operation == "divide" for one in questions) == goal.division * len(order)
