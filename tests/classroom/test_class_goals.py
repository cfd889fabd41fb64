"""A class's goal, and a pupil's own goal and help."""

import pytest

from tests.calling import error_of, solve

DEFAULT = {"tables": [*range(2, 10)], "up_to": 9, "division": False, "seconds": 6, "by": None}


def set_own(pupil, **body):
    return pupil.own.ask("PUT", f"/pupils/{pupil.id}/goal", **body)


@pytest.mark.each_database
def test_the_class_goal_is_that_of_each_pupil_who_has_none(signed_in):
    own = signed_in(2)
    first, second = own.pupils
    assert own.ask("GET", "/goal").json() == DEFAULT
    own.ask("PUT", "/goal", tables=[10, 2, 5, 2])
    taught = own.ask("PUT", "/goal", up_to=12).json()
    assert taught == DEFAULT | {"tables": [2, 5, 10], "up_to": 12}
    personal = taught | {"tables": [2]}
    assert set_own(second, goal={"tables": [2]}).json()["goal"] == personal
    taught = own.ask("PUT", "/goal", division=True).json()
    assert [one.ask("GET", "/goal").json() for one in (first, second)] == [taught, personal]
    listed = [{"pupil": second.id, "goal": personal, "help": None}]
    assert own.ask("GET", "/pupil-goals").json() == listed
    set_own(second, goal=None)
    assert second.ask("GET", "/goal").json() == taught
    assert own.ask("GET", "/pupil-goals").json() == []


def test_a_pupil_changes_neither_the_goal_nor_the_teachers_help(signed_in):
    (pupil,) = signed_in(1).pupils
    set_own(pupil, help="ask")
    assert set_own(pupil, goal={"tables": [3]}).json()["help"] == "ask"
    assert error_of(pupil.ask("PUT", "/goal", tables=[2])) == (403, "teachers_business")
    assert pupil.ask("PUT", "/settings", help="show").json()["help"] == "ask"
    assert pupil.ask("GET", "/settings").json()["help"] == "ask"
    set_own(pupil, help=None)
    assert pupil.ask("GET", "/settings").json()["help"] == "show"


@pytest.mark.parametrize("body", [{"tables": []}, {"tables": [13]}, {"up_to": 4}, {"table": [2]}])
def test_a_bad_goal_changes_nothing(signed_in, body):
    own = signed_in(1, 0)
    for answer in own.ask("PUT", "/goal", **body), set_own(own.pupils[0], goal=body, help="ask"):
        assert error_of(answer) == (422, "malformed_request")
    assert [own.ask("GET", route).json() for route in ("/goal", "/pupil-goals")] == [DEFAULT, []]


@pytest.fixture
def threes_and_sevens(signed_in):
    """A class that learns the threes, but for one pupil."""
    own = signed_in(2)
    own.ask("PUT", "/goal", tables=[3], up_to=6)
    set_own(own.pupils[1], goal={"tables": [7], "up_to": 9})
    return own


@pytest.mark.parametrize("named", [[], [11], [11, 2]])
def test_a_pupils_practice_keeps_within_their_goal_whatever_they_name(threes_and_sevens, named):
    for pupil, table in zip(threes_and_sevens.pupils, (3, 7), strict=True):
        grades = [pupil.warm_up(tables=named) for _ in range(5)]
        assert all(table in (grade["rows"], grade["each"]) for grade in grades)
        progress = pupil.ask("GET", "/progress").json()
        assert len(progress["facts"]) == {3: 5, 7: 8}[table]
        assert (progress["current_tables"], progress["today"]["done"]) == ([table], 5)


@pytest.mark.parametrize("game", ["flowers", "houses"])
def test_questions_at_one_table_keep_within_each_pupils_goal(threes_and_sevens, game):
    threes_and_sevens.begin([0, 1], game=game)
    for pupil, taught in zip(threes_and_sevens.pupils, (3, 7), strict=True):
        (table, seat), grades = pupil.table(), []
        for occasion in ("turn", "waiting") * 2:
            for one in table.ask("POST", "/questions", seat, occasion=occasion).json()["questions"]:
                answer = table.ask("POST", "/answers", seat, question=one["id"], answer=solve(one))
                grades.append(answer.json())
        assert grades
        assert all(taught in (grade["rows"], grade["each"]) for grade in grades)
