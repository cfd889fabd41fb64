"""What a lesson's seats and tables get: help, times tables, and a friend who comes late."""

import pytest

from polyana.classroom.levels import choose_tables, level
from polyana.games import rules_of
from polyana.learning.goal import NO_GOAL, Goal
from polyana.learning.memory import FactState, Memory
from tests.calling import error_of
from tests.classroom.test_lesson_results import move_once
from tests.classroom.test_lessons import no_chance, play_on, shared_table  # noqa: F401

BEGINNER, MAIN = rules_of("flowers").variants


def times_tables(pupil):
    return pupil.table()[0].look()["table"]["options"].get("tables")


def set_own(own, number, **changes):
    assert own.ask("PUT", f"/pupils/{own.pupils[number].id}/goal", **changes).is_success


def knowing(*tables):
    facts = {f"multiply {min(n, t)} {max(n, t)}" for t in tables for n in range(2, 13)}
    return Memory(dict.fromkeys(facts, FactState(asked=2, right=2, days=2)), answers=9)


def test_a_late_friend_waits_for_the_game_to_end(signed_in, monkeypatch):
    own = signed_in(3, present=2)
    ann, bob, late = own.pupils
    own.begin([0, 1], game="houses", options={"rounds": 2})
    move_once(ann)
    late.sign_in(bob)
    own.reconcile()
    assert (own.seating(), own.board()["lesson"]["tables"][0]["in_progress"]) == ([[0, 1]], True)
    play_on(shared_table(ann, bob))
    own.reconcile()
    assert own.seating() == [[0, 1]]  # they look at the result
    monkeypatch.setattr("polyana.classroom.lesson_tables.RESULT_SECONDS", 0)
    own.reconcile()
    assert own.seating() == [[0, None], [1, 2]]


def test_a_late_friend_takes_a_robots_seat_in_the_game(signed_in):
    own = signed_in(3, present=2)
    own.begin([0], [1], game="houses")
    move_once(own.pupils[1])
    own.pupils[2].sign_in(own.pupils[1])
    own.reconcile()
    assert own.seating() == [[0, None], [1, 2]]


def test_two_who_come_to_share_a_tablet_both_keep_their_games(signed_in):
    own = signed_in(2)
    own.begin([0], [1], game="houses")
    for pupil in own.pupils:
        move_once(pupil)
    own.pupils[1].sign_in(own.pupils[0])
    own.reconcile()
    assert own.seating() == [[0, None], [1, None]]


def test_the_teachers_help_holds(signed_in):
    own = signed_in(2)
    set_own(own, 1, help="show")
    own.begin([0, 1], help="ask")
    table = shared_table(*own.pupils)

    def helps():
        return [seat["help"] for seat in table.look()["table"]["seats"]]

    assert error_of(table.ask("PUT", "/seats/0/help", 0, help="show")) == (403, "teachers_help")
    assert helps() == ["ask", "show"]
    own.pupils[0].ask("PUT", "/settings", choices=True)
    (question,) = table.ask("POST", "/questions", 0, occasion="waiting").json()["questions"]
    assert question["choices"] is None
    set_own(own, 1, help="own")
    own.reconcile()
    assert helps() == ["ask", "own"]


@pytest.mark.parametrize(
    ("variant", "goals", "memories", "chosen"),
    [
        (MAIN, [NO_GOAL], [Memory()], [2, 3, 4, 5, 6, 7, 8, 9]),
        (BEGINNER, [NO_GOAL], [Memory()], [3, 4, 5, 6]),
        (MAIN, [NO_GOAL], [knowing(2)], [3, 4, 5, 6]),
        (MAIN, [NO_GOAL], [knowing(*range(2, 10))], [6, 7, 8, 9]),
        (MAIN, [NO_GOAL], [knowing(*range(2, 10)), Memory(answers=1)], [2, 3, 4, 5]),
        (MAIN, [Goal((2, 5, 10)), Goal((2, 3, 10))], [], [2, 10]),
        (MAIN, [Goal(tuple(range(2, 13)))], [], [2, 3, 4, 5, 6, 7, 10, 11]),
        (MAIN, [NO_GOAL, Goal((11, 12))], [], [11, 12]),
    ],
)
def test_times_tables_follow_goals_and_knowledge(variant, goals, memories, chosen):
    assert choose_tables(variant, goals, memories) == chosen


def test_a_level_counts_the_goals_facts():
    assert (level(knowing(12), NO_GOAL), level(knowing(12), Goal((12,)))) == (0, 16)


def test_each_table_keeps_within_its_goals_and_so_do_latecomers(signed_in):
    own = signed_in(6, present=4)
    own.ask("PUT", "/goal", tables=[2, 5, 10])
    for number in (0, 4):
        set_own(own, number, goal={"tables": [7, 8]})
    plan = own.ask("POST", "/plan", game="flowers").json()
    planned = dict(zip(map(len, plan["tables"]), plan["times_tables"], strict=True))
    assert planned == {1: [7, 8], 3: [2, 5, 10]}
    own.begin([0], [1, 2, 3])
    for late in own.pupils[5], own.pupils[4]:
        late.sign_in()
        own.reconcile()
    assert own.seating() == [[0, 4], [1, 2, 3], [5, None]]
    assert [times_tables(own.pupils[n]) for n in (0, 1, 5)] == [[7, 8], [2, 5, 10], [2, 5, 10]]


def test_a_rematch_keeps_its_times_tables_unless_a_goal_forbids_them(server, signed_in):
    own = signed_in(2)
    own.ask("PUT", "/goal", tables=[2, 5])
    own.begin([0, 1])
    table = server.find(own.pupils[0].table()[0].id).table
    assert server.call(server.tables.deal_rematch(table)).options["tables"] == [2, 5]
    set_own(own, 1, goal={"tables": [5, 6]})
    options = server.call(server.tables.deal_rematch(table)).options
    assert (options["tables"], options["first"]) == ([5], 1)


def test_the_teachers_own_times_tables_go_first(signed_in):
    own = signed_in(2)
    own.ask("PUT", "/goal", tables=[2, 5])
    own.begin(options={"tables": [7]})
    assert times_tables(own.pupils[0]) == [7]
