"""A class's goal, and a pupil's own goal and help."""

DEFAULT = {"tables": [*range(2, 10)], "up_to": 9, "division": False, "seconds": 6, "by": None}


def set_own(pupil, **body):
    return pupil.own.ask("PUT", f"/pupils/{pupil.id}/goal", **body)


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
    assert pupil.ask("PUT", "/goal", tables=[2]).json()["error"]["code"] == "teachers_business"
    assert pupil.ask("PUT", "/settings", help="show").json()["help"] == "ask"
    assert pupil.ask("GET", "/settings").json()["help"] == "ask"
    set_own(pupil, help=None)
    assert pupil.ask("GET", "/settings").json()["help"] == "show"
