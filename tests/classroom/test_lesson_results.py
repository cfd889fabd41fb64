"""A game's result is written once, says who played, and crowns only a pupil's own play."""

import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import Mock

import pytest
from sqlalchemy import select

import polyana
from polyana.bots import make_bot
from polyana.store import schema
from polyana.store.queries.classes import change_class
from polyana.table.effort import ROBOT, Credits
from polyana.table.seats import Seat, standings_of
from tests.calling import Caller, Remote, error_of, until
from tests.classroom.test_lessons import no_chance, play_on, shared_table  # noqa: F401
from tests.schooling import Class, Teacher
from tests.serving import LiveServer
from tests.table.test_durability import execute

HOUSES = {"game": "houses", "options": {"rounds": 3}}
RELEASED = Path(__file__).parents[1] / "store" / "samples" / "schema-0007.sql"


def games(own):
    return own.ask("GET", "/lessons").json()[0]["games"]


def column(game, key):
    return [seat[key] for seat in game["seats"]]


def exported(own, pupil):
    return own.ask("GET", f"/pupils/{pupil.id}/export").json()


def move_once(pupil):
    table, seat = pupil.table()
    state = table.awaiting(seat)
    move = make_bot(state["view"]["game"], seed=1).choose(state["view"])
    assert table.send(seat, state["version"], move).is_success
    return move


def end_now(own):
    own.do("POST", "/lesson/bell", at_once=True)


@pytest.mark.each_database
def test_nothing_that_follows_a_game_changes_its_result(signed_in):
    own = signed_in(5, present=4)
    ann, bob, cat, _, eve = own.pupils
    own.begin([0, 1], [2, 3], **HOUSES)
    table = shared_table(ann, bob)
    view = play_on(table)
    (first,) = games(own)
    assert column(first, "pupil") == [ann.id, bob.id]
    assert (column(first, "score"), column(first, "robot_share")) == (view["scores"], [0, 0])
    assert column(first, "won") == [seat in view["winners"] for seat in range(2)] != [False] * 2

    winner = own.pupils[view["winners"][0]]
    own.do("PUT", f"/pupils/{winner.id}/seat", swap_with=cat.id)
    seats = own.board()["lesson"]["tables"][0]["seats"]
    assert not any(seat["won"] for seat in seats if seat["pupil"] == cat.id)
    shown = table.look()["table"]["result"][view["winners"][0]]
    assert (shown["name"], shown["won"], shown["stayed"]) == (winner.name, True, False)
    again = cat.table()[0].ask("POST", "/rematch", cat.table()[1]).json()["id"]
    own.do("PUT", f"/pupils/{ann.id}", full_name="New Name", name="New", avatar="pig")
    bob.sign_out()
    eve.sign_in()
    own.reconcile()
    end_now(own)
    own.do("PUT", f"/pupils/{ann.id}/class", to=signed_in(1).id)

    played = games(own)
    assert (played[0], played[1]["id"]) == (first, again)
    assert [game["table"] for game in played] == [1, 1, 2, 3]
    assert not any(seat["won"] for game in played[1:] for seat in game["seats"])
    assert [game["table"] for game in exported(own, cat)["games"]].count(first["id"]) == 0


@pytest.mark.each_database
def test_a_latecomer_gets_neither_the_crown_nor_the_coins_of_a_robots_play(signed_in):
    own = signed_in(2, present=1)
    ann, late = own.pupils
    own.begin([0], game="houses", options={"rounds": 5})
    for _ in range(4):
        move_once(ann)
    ann.table()[0].awaiting(0)
    late.sign_in()
    own.reconcile()
    move_once(ann)
    move = move_once(late)

    (game,) = games(own)
    assert (column(game, "pupil"), column(game, "robot_share")) == ([ann.id, late.id], [0, 0.8])
    assert not game["seats"][1]["won"]
    table = shared_table(ann, late)
    assert [table.ask("GET", "/rewards", seat).json()["coins"] for seat in range(2)] == [3, 0]
    (played,) = exported(own, late)["games"]
    assert (played["moves"], played["scores"]) == ([move], column(game, "score"))
    page = own.api.post("api/replays", content=table.ask("GET", "/record").content).json()
    assert [one.get("stand_in") for one in page["moments"]] == [None, *[None, 1] * 4, None, None]
    assert page["crowned"] == [seat for seat in range(2) if game["seats"][seat]["won"]]
    spoilt = table.ask("GET", "/record").json() | {"crowned": [2]}
    assert error_of(own.api.post("api/replays", json=spoilt)) == (422, "bad_record")


def test_a_stand_ins_play_is_a_robots(signed_in, monkeypatch):
    monkeypatch.setattr("polyana.table.autoplay.STAND_IN_SECONDS", 0)
    own = signed_in(1)
    own.begin([0], **HOUSES)
    own.pupils[0].sign_out()
    (game,) = until(lambda: games(own))
    assert (column(game, "robot_share"), column(game, "won")) == ([1, 1], [False, False])
    assert max(column(game, "score")) > 0
    assert not any(seat["won"] for seat in own.board()["lesson"]["tables"][0]["seats"])
    assert exported(own, own.pupils[0])["games"][0]["moves"] == []


@pytest.mark.parametrize(
    ("own", "others", "by", "won"),
    [
        ((6, 10), (0, 0), ROBOT, True),
        ((6, 5), (5, 5), ROBOT, True),
        ((5, 10), (5, 0), ROBOT, False),
        ((5, 10), (6, 0), "bob", False),
        ((9, 4), (1, 6), ROBOT, False),
    ],
)
def test_a_crown_takes_most_of_the_moves_and_half_of_the_points(own, others, by, won):
    game = Mock(winners=(0,), **{"scores.return_value": [0]})
    game.name = "houses"
    credits = Credits(game)
    for player, (moves, points) in ("ann", own), (by, others):
        game.scores.return_value = [game.scores()[0] + points]
        for _ in range(moves):
            credits.add(0, player, game, [])
    (seat,) = standings_of(game, [Seat("Ann", profile_id="ann")], credits, "lesson")
    assert seat.won == won


@pytest.mark.parametrize("game", polyana.games.GAMES)
def test_nobody_is_crowned_for_nothing(signed_in, game):
    own = signed_in(3)
    own.begin([0, 1, 2], game=game)
    end_now(own)
    (table,), (played,) = own.board()["lesson"]["tables"], games(own)
    assert column(played, "won") == column(table, "won") == [False] * 3


@pytest.mark.each_database
def test_a_moved_pupil_keeps_their_game_and_a_deleted_one_leaves_no_trace(server, api, signed_in):
    own = signed_in(2)
    ann, bob = own.pupils
    own.begin([0, 1], game="houses", options={"rounds": 5})
    moves = [(move_once(ann), move_once(bob))[0] for _ in range(3)]
    own.do("PUT", f"/pupils/{ann.id}/seat", table=None)
    end_now(own)
    left, _ = games(own)
    assert column(left, "pupil") == [None, bob.id]
    export = exported(own, ann)
    game = export["games"][0]
    assert (game["moves"], game["scores"]) == (moves, column(left, "score"))
    assert (game.get("score"), game["won"]) == (None, False)
    assert [result["coins"] for result in export["results"] if result["table"] == left["id"]] == [2]
    home = api.profile()
    assert home.ask("POST", "/import", **export).is_success
    assert home.export()["games"] == export["games"]

    own.do("DELETE", f"/pupils/{bob.id}")
    assert exported(own, ann)["games"] == export["games"]
    assert (column(games(own)[0], "name"), column(games(own)[0], "pupil")) == (
        [None, ""],
        [None] * 2,
    )
    own.do("DELETE", f"/pupils/{ann.id}")
    parts = schema.moves, schema.seats, schema.former_seats, schema.standings
    rows = server.call(server.database.read(lambda c: [c.execute(select(t)).all() for t in parts]))
    assert not any(word in str(rows) for word in (ann.id, bob.id, left["id"]))


@pytest.mark.parametrize("is_moved", [False, True])
def test_a_deleted_winners_name_leaves_the_open_screens(signed_in, is_moved):
    own = signed_in(2)
    own.begin([0, 1], **HOUSES)
    table = shared_table(*own.pupils)
    (seat,) = play_on(table)["winners"]
    winner = own.pupils[seat]
    if is_moved:
        own.do("PUT", f"/pupils/{winner.id}/seat", table=None)
    with table.socket() as screen:
        own.do("DELETE", f"/pupils/{winner.id}")
        assert screen.next("table")["table"]["result"][seat]["name"] == ""
    assert column(own.board()["lesson"]["tables"][0], "won") == [False, False]


def test_a_tie_crowns_both_pupils(signed_in):
    own = signed_in(2)
    own.begin([0, 1], game="safari")
    table = shared_table(*own.pupils)
    while (scores := play_on(table, moves=1)["scores"]) != [1, 1]:
        assert max(scores) < 2, "this seed has no tie"
    end_now(own)
    (game,), (on_board,) = games(own), own.board()["lesson"]["tables"]
    assert column(game, "won") == column(on_board, "won") == [True, True]
    assert table.ask("GET", "/record").json()["crowned"] == [0, 1]


def test_a_failed_write_loses_no_result_and_doubles_none(tmp_path):
    path = tmp_path / "db"
    with LiveServer(path) as server, Caller(server.url) as api:
        own = Teacher(server, api).new_class("A a", "B b")
        for pupil in own.pupils:
            pupil.sign_in()
        own.begin([0, 1], game="houses", options={"rounds": 1})
        move_once(own.pupils[0])
        table = shared_table(*own.pupils)
        last = table.look(1)["view"]["moves"][0]
        execute(path, "ALTER TABLE standings RENAME TO away")
        assert error_of(table.send(1, 1, last)) == (503, "storage_failed")
        execute(path, "ALTER TABLE away RENAME TO standings")
        assert (table.look()["version"], games(own)) == (1, [])
        assert [table.send(1, 1, last).status_code for _ in range(2)] == [200, 200]
        assert len(games(own)) == 1


@contextmanager
def released_class(path, changes=""):
    """Opens the first release's sample, after these statements, as the teacher of its class."""
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(RELEASED.read_text(encoding="utf-8") + changes)
    with LiveServer(path) as server, Caller(server.url) as api:
        teacher = Teacher(server, api)
        by_login = select(schema.teachers.c.id).filter_by(login=teacher.login)
        teacher_id = server.call(server.database.read(lambda c: c.scalar(by_login)))
        own = Class(teacher, "b0acc88c25456aa6", "", "")
        server.call(server.database.write(change_class, own.id, teacher_id=teacher_id))
        yield own


def asked_at_first_seat(name):
    return f"""UPDATE questions SET (table_id, seat, profile_id) = (
        SELECT table_id, 0, profile_id FROM seats WHERE name = '{name}');"""


def test_a_released_lesson_reopens_and_claims_only_a_share_that_is_known(tmp_path):
    with released_class(tmp_path / "db", asked_at_first_seat("Анна И.")) as own:
        (game,) = games(own)
        assert column(game, "name") == ["Анна И.", "Боб П."]
        assert (column(game, "score"), column(game, "won")) == ([6, 0], [True, False])
        assert column(game, "robot_share") == [None, 0]  # the second seat made no move
        assert column(own.board()["lesson"]["tables"][0], "won") == [True, False]


def test_a_released_seat_is_not_crowned_if_another_pupil_was_asked_there(tmp_path):
    with released_class(tmp_path / "db", asked_at_first_seat("Боб П.")) as own:
        (game,) = games(own)
        assert (column(game, "score"), column(game, "won")) == ([6, 0], [False, False])


def test_lessons_are_listed_latest_first_and_exported_with_the_class(server, signed_in):
    own = signed_in(2)
    own.ask("PUT", "/goal", tables=[2, 5])
    own.begin([0, 1], **HOUSES)
    play_on(shared_table(*own.pupils))
    end_now(own)
    server.call(server.school.lessons.begin_check(own.id, {"kind": "year4"}, 5))
    check, lesson = own.ask("GET", "/lessons").json()
    assert (check["check"], check["games"], check["ended_at"]) == ("year4", [], None)
    assert own.ask("GET", f"/lessons?lesson={lesson['id']}").json() == [lesson]
    assert signed_in(1).ask("GET", f"/lessons?lesson={lesson['id']}").json() == []
    export = own.ask("GET", "/export").json()
    assert [one["games"] for one in export["lessons"]] == [lesson["games"], []]
    assert export["goal"]["tables"] == [2, 5]
    played = [pupil["games"][0] for pupil in export["pupils"]]
    for key in ("score", "won"):
        assert [one[key] for one in played] == column(lesson["games"][0], key)


def test_a_family_profiles_export_has_the_scores_and_no_stand_ins_move(api, monkeypatch):
    monkeypatch.setattr("polyana.table.autoplay.STAND_IN_SECONDS", 0)
    child = api.profile()
    table = api.table({"profile": child.token}, {"bot": "steady"}, game="houses", rounds=3)
    table.play(0)
    assert "scores" not in child.export()["games"][0]
    table.ask("PUT", "/seats/0/stand-in", 0)
    until(lambda: table.look()["table"]["status"] == "over")
    (game,) = child.export()["games"]
    assert (len(game["moves"]), game["scores"]) == (1, table.look()["view"]["scores"])


def test_two_servers_agree_on_who_played_and_store_one_result(postgres):
    url = postgres.new_database()
    with LiveServer(url) as one, LiveServer(url) as other, Caller(one.url) as api:
        own = Teacher(one, api).new_class("A a", "B b")
        ann, late = own.pupils
        ann.sign_in()
        own.begin([0], **HOUSES)
        table, _ = ann.table()
        with Caller(other.url) as late.caller:
            there = Remote(late.caller, table.id, {})
            there.look()  # so that it hears of each move by a notification
            move_once(ann)
            table.awaiting(0)
            late.sign_in()
            own.reconcile()
            for pupil in (ann, late) * 2:
                move_once(pupil)
            assert there.look()["table"]["result"] == table.look()["table"]["result"]
        (game,) = games(own)
        assert column(game, "robot_share") == [0, 1 / 3]
