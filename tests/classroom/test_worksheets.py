from itertools import pairwise, product
from random import Random

from polyana.classroom.worksheets import choose_problems
from polyana.learning.facts import fact_of
from polyana.learning.goal import Goal


def random_sheets():
    """Yields goals from the smallest to the largest, each with a sheet in some order of need."""
    for size, up_to, division, count in product((1, 2, 5, 11), (5, 9, 12), (False, True), (24, 60)):
        for seed in range(5):
            random = Random(seed)
            tables = tuple(random.sample(range(2, 13), size))
            goal = Goal(tables=tables, up_to=up_to, division=division)
            facts = random.sample(goal.facts, len(goal.facts))
            problems = choose_problems(facts, count, random)
            assert len(problems) == count
            yield facts, problems


def printed(problem):
    return {problem.each, problem.total if problem.unknown == "rows" else problem.rows}


def test_a_sheet_keeps_within_the_goal_and_has_the_neediest_fact():
    for facts, problems in random_sheets():
        asked = {fact_of(one.rows, one.each, one.operation) for one in problems}
        assert facts[0] in asked <= set(facts)
        assert all({a.rows, a.each} != {b.rows, b.each} for a, b in pairwise(problems))


def test_no_problem_prints_the_answer_to_itself_or_to_another_about_the_same_product():
    for _, problems in random_sheets():
        for one, other in product(problems, repeat=2):
            is_same_product = {one.rows, one.each} == {other.rows, other.each}
            is_unavoidable = one.operation == other.operation == "divide" and one.rows == one.each
            if is_same_product and not is_unavoidable:  # 49 ÷ 7 can be asked in no other way
                assert getattr(one, one.unknown) not in printed(other), (one, other)


def test_the_missing_factor_is_either_one_on_either_side():
    problems = [one for seed in range(5) for one in choose_problems(Goal().facts, 24, Random(seed))]
    missing = {(one.rows < one.each, one.turned) for one in problems if one.unknown == "rows"}
    assert len(missing) == 4
