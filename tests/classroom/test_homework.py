"""Homework: setting it, what makes a day count, and who can reach it."""

import secrets
import time
from datetime import date, timedelta

import pytest
from sqlalchemy import select

from polyana.classroom.homework import Homework, find_homework
from polyana.classroom.pupil_homework import ANSWERS_A_DAY
from polyana.core.tutoring import Prompt, Question
from polyana.learning.days import DAY, EPOCH
from polyana.profiles.store import Entry, Learner
from polyana.store.queries import homework as queries
from polyana.store.schema import entries, homework
from tests.calling import Caller, error_of
from tests.schooling import Teacher
from tests.serving import LiveServer

HOUR = 3600


class Week:
    """A class of three on a server whose clock is moved. Day 0 is the first, and it is noon."""

    def __init__(self, server, api):
        self.server, self.clock = server, server.database.clock
        self.first = EPOCH + timedelta(self.clock.now() // DAY + 1)
        self.go_to(0)
        self.teacher = Teacher(server, api)
        self.own = self.teacher.new_class("Adams Ann", "Brown Bob", "Clark Cat")
        self.ann, self.bob, self.cat = self.own.pupils
        self.ann.sign_in()

    def moment(self, day, hour=12):
        return ((self.first - EPOCH).days + day) * DAY + hour * HOUR

    def go_to(self, day):
        self.clock.shift += self.moment(day) - self.clock.now()

    def date(self, day):
        return str(self.first + timedelta(day))

    def try_setting(self, tables=(7,), days=4, last=4, **more):
        form = {"tables": tables, "days": days, "last_day": self.date(last), **more}
        return self.own.ask("POST", "/homework", **form)

    def set(self, **how):
        self.id = self.try_setting(**how).json()["id"]

    def change(self, tables=(7,), days=4, last=4):
        form = {"tables": tables, "days": days, "last_day": self.date(last)}
        return self.own.ask("PUT", f"/homework/{self.id}", **form)

    def answer(self, pupil, day, hour=12, count=ANSWERS_A_DAY, table=7, given=1, utc_offset=0):
        """Stores answers, which are wrong unless the test says otherwise."""
        at, prompt = self.moment(day, hour), Prompt("bouquet", 3, table, {})
        asked = Question("", "flowers", prompt, "warm_up", at, answered_at=at, answer=given)
        log = [asked._replace(id=secrets.token_hex(8), utc_offset=utc_offset) for _ in range(count)]
        self.server.call(self.server.database.add_questions(Learner(pupil.id), log))

    def rows(self):
        return {row["id"]: row for row in self.own.ask("GET", f"/homework/{self.id}").json()}

    def days_done(self, pupil):
        done = self.rows()[pupil.id]["days_done"]
        return [(date.fromisoformat(day) - self.first).days for day in done]


@pytest.fixture(scope="module")
def moved_server(tmp_path_factory):
    with LiveServer(tmp_path_factory.mktemp("homework") / "polyana.sqlite3") as server:
        clock = server.database.clock
        clock.shift, clock.now = 0, lambda: time.time() + clock.shift
        yield server


@pytest.fixture
def week(moved_server):
    with Caller(moved_server.url) as api:
        yield Week(moved_server, api)


def told(pupil):
    return pupil.ask("GET", "/homework").json()["homework"]


def stored_rows(server, table, **columns):
    query = select(table).filter_by(**columns)
    return server.call(server.database.read(lambda connection: connection.execute(query).all()))


@pytest.mark.each_database
def test_a_round_of_wrong_answers_makes_a_day_and_deleting_erases_all(server, signed_in):
    own = signed_in(2, 1)
    weak, other = own.pupils
    today = own.ask("GET", "/homework").json()["today"]
    form = {"tables": [7], "days": 1, "last_day": today}
    id = own.ask("POST", "/homework", **form).json()["id"]
    for _ in range(ANSWERS_A_DAY):
        weak.warm_up(right=False, tables=[7])
    own.do("PUT", f"/pupils/{other.id}/homework/{id}", done=True)
    rows = own.ask("GET", f"/homework/{id}").json()
    assert [(row["days_done"], row["on_paper"], row["done"]) for row in rows] == [
        ([today], False, True),
        ([], True, True),
    ]
    assert told(weak)[0]["answers"] == {today: ANSWERS_A_DAY}
    assert weak.add(weak.export()).json() == {"added": 0}

    own.do("DELETE", f"/pupils/{other.id}")
    assert stored_rows(server, entries, profile_id=other.id) == []
    assert other.id not in str(stored_rows(server, homework))
    own.do("DELETE", "")
    assert stored_rows(server, homework, class_id=own.id) == []


def test_only_enough_answers_in_the_tables_on_its_days_count(week):
    week.set()
    for day in (-1, 0, 4, 5):
        week.answer(week.ann, day)
    week.answer(week.ann, 1, count=ANSWERS_A_DAY - 1)
    week.answer(week.ann, 2, table=8)
    week.answer(week.ann, 3, given=None)
    assert week.days_done(week.ann) == [0, 4]
    assert not week.rows()[week.ann.id]["done"]


def test_a_day_is_the_childs_own_and_turns_at_four(week):
    week.set(utc_offset=180)
    week.answer(week.ann, 1, hour=3.9)
    week.answer(week.ann, 2, hour=23, utc_offset=600)
    week.answer(week.bob, 0, hour=-9, utc_offset=840)
    week.answer(week.bob, 5, hour=15, utc_offset=-720)
    week.answer(week.cat, 2, hour=2, utc_offset=None)  # by the teacher's time zone
    assert [week.days_done(pupil) for pupil in week.own.pupils] == [[0, 3], [0, 4], [2]]


def test_answers_that_arrive_after_the_last_day_count_once_for_their_own(week):
    week.set(days=1)
    offline = week.teacher.api.profile()
    week.answer(offline, 2, count=ANSWERS_A_DAY - 1)
    week.go_to(6)
    for _ in range(2):
        week.ann.add(offline.export())
    assert week.days_done(week.ann) == []
    week.answer(offline, 2, count=1)
    week.ann.add(offline.export())
    assert (week.days_done(week.ann), told(week.ann)) == ([2], [])


def test_a_pupil_keeps_within_their_own_goal_and_past_homework_stays_as_it_was(week):
    week.set(tables=[7, 5])
    for pupil, tables in ((week.ann, [2, 10]), (week.bob, [2, 5])):
        week.own.ask("PUT", f"/pupils/{pupil.id}/goal", goal={"tables": tables})
    week.answer(week.ann, 0, table=10)
    assert told(week.ann)[0]["tables"] == [2, 10]
    before = week.rows()
    assert [row["tables"] for row in before.values()] == [[2, 10], [5], [5, 7]]
    assert week.days_done(week.ann) == [0]
    week.go_to(5)
    week.own.ask("PUT", f"/pupils/{week.ann.id}/goal", goal=None)
    assert week.rows() == before


def test_a_latecomer_is_asked_for_the_days_left_and_for_nothing_past(week):
    week.set()
    mover, late = week.teacher.new_class("Moved Max", "Late Liz").pupils

    def move(pupil):
        pupil.own.do("PUT", f"/pupils/{pupil.id}/class", to=week.own.id)

    week.go_to(3)
    move(mover)
    assert week.rows()[mover.id]["days"] == 2
    week.go_to(4)
    assert [week.rows()[pupil.id]["days"] for pupil in (mover, week.cat)] == [2, 4]
    week.go_to(5)
    move(late)
    assert late.id not in week.rows()


def test_a_change_takes_no_day_away_and_withdrawing_leaves_only_answers(week):
    week.set()
    week.answer(week.ann, 0)
    week.go_to(1)
    assert week.change(tables=[8], days=2, last=6).json()["first_day"] == week.date(0)
    week.answer(week.ann, 1, table=8)
    row = week.rows()[week.ann.id]
    assert (row["tables"], row["days"], row["done"]) == ([8], 2, True)

    for done in (True, True, False, True):
        week.own.do("PUT", f"/pupils/{week.bob.id}/homework/{week.id}", done=done)
        assert week.rows()[week.bob.id]["done"] == done
    week.own.do("DELETE", f"/homework/{week.id}")
    assert told(week.ann) == week.own.ask("GET", "/homework").json()["homework"] == []
    assert stored_rows(week.server, entries, profile_id=week.bob.id) == []
    assert len(week.ann.export()["questions"]) == 2 * ANSWERS_A_DAY


def test_what_cannot_be_done_is_refused_and_the_next_can_be_set_early(week):
    def refusal(answer):
        assert answer.status_code == 422
        return answer.json()["error"]["code"]

    assert week.try_setting(days=6).json()["error"]["limit"] == 5
    assert refusal(week.try_setting(days=6)) == "too_many_days"
    assert refusal(week.try_setting(last=-1)) == "day_has_passed"
    assert refusal(week.try_setting(first_day=week.date(-1))) == "day_has_passed"
    assert refusal(week.try_setting(last=121)) == "too_far_ahead"
    assert refusal(week.try_setting(tables=[12])) == "not_taught"
    week.set()
    assert refusal(week.try_setting()) == "homework_overlaps"
    assert week.try_setting(tables=[8], first_day=week.date(5), last=11).status_code == 201
    assert refusal(week.change(last=5)) == "homework_overlaps"
    assert [one["tables"] for one in told(week.ann)] == [[8], [7]]


def test_only_the_classs_teacher_reaches_its_homework(week):
    week.set()
    stranger = Teacher(week.server, week.teacher.api)
    theirs, form = stranger.new_class("Other Olga"), {"tables": [7], "days": 1}
    form["last_day"] = week.date(4)
    calls = [
        ("GET", "/homework", None),
        ("POST", "/homework", form),
        ("GET", f"/homework/{week.id}", None),
        ("PUT", f"/homework/{week.id}", form),
        ("DELETE", f"/homework/{week.id}", None),
        ("PUT", f"/pupils/{week.ann.id}/homework/{week.id}", {"done": True}),
    ]
    for method, route, body in calls:
        for token, refusal in ((stranger.token, "no_class"), (week.ann.token, "no_teacher")):
            headers = {"Authorization": f"Bearer {token}"}
            path = f"api/classes/{week.own.id}{route}"
            answer = stranger.api.request(method, path, headers=headers, json=body)
            assert error_of(answer)[1] == refusal
    for method, route, body in calls[2:]:
        assert theirs.ask(method, route, **(body or {})).status_code == 404
    theirs.pupils[0].sign_in()
    assert told(theirs.pupils[0]) == []
    family = stranger.api.profile().ask("GET", "/homework").json()
    assert family == {"pupil": False, "homework": []}
    assert error_of(stranger.api.get("api/profile/homework")) == (401, "no_profile")


def test_an_archived_class_keeps_its_record_and_gets_nothing_new(week):
    week.set()
    week.own.do("PUT", "/archive", archived=True)
    for answer in (week.try_setting(), week.change(), week.own.ask("POST", "/home-cards")):
        assert error_of(answer) == (403, "class_archived")
    assert len(week.rows()) == 3


def test_format_1_is_read(week):
    database = week.server.database
    stored = """{"id": "a", "tables": [7], "days": 4, "first_day": "2020-01-06",
        "last_day": "2020-01-10", "utc_offset": 180, "format": 1}"""
    part = '{"since": "2020-01-09", "tables": [5], "counted": [5, 7], "days": 2, "format": 1}'
    week.server.call(database.write(queries.save_homework, week.own.id, "a", stored, 0))
    for kind, data in (("homework", part), ("homework-on-paper", '{"format": 1}')):
        entry = Entry(f"{kind}:a", kind, 0, data)
        week.server.call(database.write(queries.save_entries, {week.ann.id: entry}))
    found = week.server.call(find_homework(database, week.own.id, "a"))
    assert found == Homework("a", (7,), 4, date(2020, 1, 6), date(2020, 1, 10), 180)
    (row,) = week.own.ask("GET", "/homework/a").json()
    assert (row["tables"], row["days"], row["on_paper"]) == ([5], 2, True)
