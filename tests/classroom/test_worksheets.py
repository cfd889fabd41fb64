from datetime import date, timedelta
from itertools import pairwise, product
from random import Random

import pytest

from polyana.classroom.worksheets import choose_problems
from polyana.learning.facts import fact_of
from polyana.learning.goal import Goal
from tests.calling import error_of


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


def test_a_sheet_on_one_table_never_asks_for_that_tables_number():
    for seed in range(10):
        problems = choose_problems(Goal(tables=(7,)).facts, 24, Random(seed))
        assert {one.each for one in problems if one.unknown == "rows"} == {7}


@pytest.mark.parametrize(("days", "count"), [(1, 12), (4, 48), (5, 30)])
def test_homework_on_paper_has_its_tables_within_each_pupils_goal(teacher, days, count):
    own, last_day = teacher.new_class("Ash Ann", "Bell Bob"), str(date.today() + timedelta(7))
    own.ask("PUT", f"/pupils/{own.pupils[1].id}/goal", goal={"tables": [2], "up_to": 5}, help=None)
    id = own.ask("POST", "/homework", tables=[7], days=days, last_day=last_day).json()["id"]
    sheets = own.ask("GET", f"/worksheets?homework={id}").json()
    assert sheets == own.ask("GET", f"/worksheets?homework={id}").json()
    for sheet, goal in zip(sheets, (Goal(tables=(7,)), Goal(tables=(2,), up_to=5)), strict=True):
        assert sheet["homework"] == {"tables": [*goal.tables], "days": days, "last_day": last_day}
        assert len(sheet["problems"]) == count
        assert {fact_of(one["rows"], one["each"]) for one in sheet["problems"]} <= set(goal.facts)
    other = teacher.new_class("Cole Cy")
    assert error_of(other.ask("GET", f"/worksheets?homework={id}")) == (404, "no_homework")
