"""A class is archived and brought back, and a pupil moves to another class."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select

from polyana.classroom import school_year
from polyana.store import schema
from polyana.store.queries import purge
from tests.calling import error_of, until
from tests.classroom.sharing import seen_by, share
from tests.classroom.test_class_checks import take
from tests.classroom.test_home_cards import at_home, codes_of, enter, game_of
from tests.schooling import Teacher

ARCHIVED = 403, "class_archived"


def transfer(pupil, to, **more):
    answer = pupil.own.ask("PUT", f"/pupils/{pupil.id}/class", to=to.id, **more)
    if answer.is_success:
        pupil.own = to
    return answer


def end_lesson(own):
    own.do("POST", "/lesson/bell", at_once=True)


def play_a_lesson(own):
    """The first pupil answers a question at the table, and makes a move."""
    own.begin([0, 1])
    table, seat = own.pupils[0].table()
    (question,) = table.ask("POST", "/questions", seat, occasion="waiting").json()["questions"]
    table.ask("POST", "/answers", seat, question=question["id"], answer=1)
    table.play(seat)
    end_lesson(own)
    return table


def history(pupil):
    return [pupil.ask("GET", route).json() for route in ("/progress", "/rewards", "/checks")]


def await_purge(server):
    until(lambda: not server.call(server.database.read(purge.is_pending)))


def tables_that_hold(server, text):
    def find(connection):
        tables = schema.metadata.tables.values()
        return {one.name for one in tables if text in str(connection.execute(select(one)).all())}

    return server.call(server.database.read(find))


@pytest.mark.each_database
def test_an_archived_class_keeps_its_reports_and_lets_no_pupil_in(teacher, signed_in):
    own = signed_in(2)
    pupil = own.pupils[0]
    pupil.warm_up()
    own.begin([0, 1])
    assert error_of(own.ask("PUT", "/archive", archived=True)) == (403, "lesson_running")
    assert pupil.whereabouts().is_success
    end_lesson(own)
    kept = ["/report.csv", "/export", f"/pupils/{pupil.id}/export"]
    before = [own.ask("GET", route).text for route in kept]
    for _ in range(2):
        own.do("PUT", "/archive", archived=True)
    assert [one["archived"] for one in teacher.ask("GET", "/classes").json()] == [True]
    assert [own.ask("GET", route).text for route in kept] == before
    assert error_of(pupil.ask("GET", "/progress")) == (401, "no_profile")
    assert error_of(own.ask("PUT", "/sign-in", open=True)) == ARCHIVED
    assert error_of(pupil.try_pictures(pupil.pictures)) == (403, "sign_in_closed")
    assert error_of(own.ask("POST", "/lesson", game="houses")) == ARCHIVED
    assert error_of(own.ask("POST", "/pupils", pupils=[])) == ARCHIVED

    own.do("PUT", "/archive", archived=False)
    own.do("PUT", "", name="3 «А»")
    own.do("PUT", "/sign-in", open=True)
    pupil.sign_in()
    assert [own.ask("GET", route).text for route in kept[::2]] == before[::2]


def test_a_home_card_follows_a_move_and_ends_with_the_archive(api, teacher, signed_in):
    old, new = signed_in(1), teacher.new_class()
    (code,), home = codes_of(old), at_home(old)
    table = game_of(home)
    transfer(old.pupils[0], new)
    old.do("PUT", "/archive", archived=True)
    assert codes_of(new) == [code]
    assert [home.ask("GET", "/progress").status_code, table.play(0)["version"]] == [200, 1]
    for archived in (True, False):
        new.do("PUT", "/archive", archived=archived)
        assert error_of(home.ask("GET", "/progress")) == (401, "no_profile")
        assert error_of(table.ask("GET", "", 0)) == (401, "bad_token")
        assert error_of(enter(api, code)) == (404, "no_code")
    assert error_of(old.ask("POST", "/home-cards")) == ARCHIVED


@pytest.mark.each_database
def test_a_moved_pupils_history_outlasts_the_old_class(server, teacher, signed_in):
    old, new = signed_in(2), teacher.new_class("Park kid0")
    pupil = old.pupils[0]
    old.do("POST", "/checks", kind="year4")
    take(pupil)
    end_lesson(old)
    play_a_lesson(old)
    before, results = history(pupil), old.ask("GET", "/lessons").json()
    assert results[0]["games"][0]["seats"][0]["pupil"] == pupil.id
    assert transfer(pupil, new).status_code == 204
    assert error_of(pupil.whereabouts()) == (401, "no_pupil")
    assert [one["name"] for one in new.board()["pupils"]] == ["kid0 P.", "Kid0 P. 2"]
    assert [one["id"] for one in old.board()["pupils"]] == [old.pupils[1].id]
    assert old.ask("GET", "/lessons").json() == results
    pupil.sign_in()
    assert history(pupil) == before
    old.do("DELETE", "")
    await_purge(server)
    assert history(pupil) == before
    assert [len(pupil.export()["questions"]), len(before[2]["checks"])] == [25 + 1, 1]


@pytest.mark.each_database
def test_deleting_a_moved_pupil_erases_their_name_in_the_old_class(server, teacher):
    old, new = teacher.new_class("Ash Zebedee", "Bell Bob"), teacher.new_class()
    for pupil in old.pupils:
        pupil.sign_in()
    table, pupil = play_a_lesson(old), old.pupils[0]
    transfer(pupil, new)
    assert "seats" in tables_that_hold(server, "Zebedee")
    new.do("DELETE", f"/pupils/{pupil.id}")
    await_purge(server)
    assert tables_that_hold(server, "Zebedee") == set()
    assert [seat["name"] for seat in table.look()["table"]["seats"]] == ["", "Bob B."]


def test_a_moved_pupil_takes_the_new_goal_unless_they_have_or_keep_their_own(teacher, signed_in):
    old, new = signed_in(3, 0), teacher.new_class()
    old.ask("PUT", "/goal", tables=[2, 3])
    new.ask("PUT", "/goal", tables=[7])
    old.ask("PUT", f"/pupils/{old.pupils[2].id}/goal", goal={"tables": [5]}, help="own")
    for pupil, keep_goal in zip(old.pupils, [False, True, False], strict=True):
        transfer(pupil, new, keep_goal=keep_goal)
        pupil.sign_in()
    assert [one.ask("GET", "/goal").json()["tables"] for one in old.pupils] == [[7], [2, 3], [5]]
    assert old.pupils[2].ask("GET", "/settings").json()["help"] == "own"


def test_a_move_is_refused_with_its_cause(server, api, teacher, signed_in):
    old, new, strangers = signed_in(2), teacher.new_class(), Teacher(server, api).new_class()
    pupil = old.pupils[0]
    assert error_of(transfer(pupil, strangers)) == (404, "no_class")
    assert error_of(transfer(pupil, old)) == (422, "same_class")
    old.begin([0, 1])
    assert error_of(transfer(pupil, new)) == (403, "lesson_running")
    end_lesson(old)
    new.do("PUT", "/archive", archived=True)
    assert error_of(transfer(pupil, new)) == ARCHIVED
    assert pupil.whereabouts().is_success
    new.do("PUT", "/archive", archived=False)
    old.do("PUT", "/archive", archived=True)
    assert transfer(pupil, new).status_code == 204


@pytest.mark.each_database
def test_moves_at_one_moment_keep_within_the_limit(teacher, signed_in, monkeypatch):
    first, second, new = signed_in(2, 0), signed_in(2, 0), teacher.new_class("A a")
    monkeypatch.setattr(school_year, "MAX_PUPILS", 2)
    with ThreadPoolExecutor(4) as threads:
        answers = list(threads.map(lambda one: transfer(one, new), first.pupils + second.pupils))
    refusals = [error_of(one) for one in answers if one.is_error]
    assert (refusals, len(new.board()["pupils"])) == ([(422, "too_many_pupils")] * 3, 2)


def test_only_the_new_classs_teachers_reach_a_moved_pupil(server, api, teacher, signed_in):
    old, new = signed_in(1), Teacher(server, api).new_class()
    colleague, (pupil,) = share(old), old.pupils
    new.do("POST", "/teachers", login=teacher.login)
    transfer(pupil, new)
    route = f"/pupils/{pupil.id}/export"
    assert new.ask("GET", route).is_success
    assert error_of(colleague.ask("GET", route)) == (404, "not_in_class")
    assert error_of(seen_by(colleague.teacher, new).ask("GET", route)) == (404, "no_class")
    assert "Pupil00" not in colleague.ask("GET", "/export").text
