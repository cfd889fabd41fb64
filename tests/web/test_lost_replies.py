"""A request whose reply was lost can be sent again, and is carried out once."""

import re
import secrets
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest
from sqlalchemy import select

from polyana.common.errors import StoreError
from polyana.store import schema
from polyana.web.routing import idempotency
from tests.calling import ANN, OPEN, Caller, Holder, Remote, answers_to, error_of, until
from tests.classroom.sharing import hand_over, id_of, share
from tests.rewarding import earn, place
from tests.schooling import PASSWORD, Teacher
from tests.serving import LiveServer

KEY = {"Idempotency-Key": "0123456789abcdef012345"}
#: They take a body, and store nothing.
READING = {"decks", "decks/check", "replays", "practice", "rosters", "door", "invitations/check"}
READING |= {"games/{game}/print", "classes/{class_id}/plan", "profile/checks/questions"}
#: They change only the running process.
READING |= {f"computer/{name}" for name in ("keys", "tickets", "tablets", "restore", "quit")}
SELF_MADE = {"heartbeat", "moves"}


class Unlucky(Caller):
    """Drops the reply to each request that changes something, and sends the request again."""

    def __init__(self, server):
        super().__init__(server.url)
        self.server, self.repeated = server, set()

    def send(self, request, **how):
        if request.method == "GET" or request.url.path.endswith("/checks/questions"):
            return super().send(request, **how)
        request.headers["Idempotency-Key"] = secrets.token_urlsafe(16)
        lost, before = super().send(request, **how), self.stored(request)
        again, what = super().send(request, **how), f"{request.method} {request.url.path}"
        assert (again.status_code, again.content) == (lost.status_code, lost.content), what
        assert self.stored(request) == before, what
        if again.is_success:
            self.repeated.add(what)
        return again

    def stored(self, request):
        """Every row, but for those that the server adds by itself."""
        skipped = {"heartbeat"} if request.url.path.endswith(("moves", "undo")) else SELF_MADE
        tables = [table for table in schema.metadata.sorted_tables if table.name not in skipped]
        dump = self.server.database.read(
            lambda connection: {one.name: set(connection.execute(select(one))) for one in tables}
        )
        return self.server.call(dump)


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setattr("polyana.classroom.lessons.RECONCILE_SECONDS", 3600)
    monkeypatch.setattr("polyana.table.autoplay.STAND_IN_SECONDS", 3600)
    with LiveServer(tmp_path / "db") as own:
        yield own


def finished(server):
    table = server.table("houses", ["Ann", "Bob"])
    while table.game.to_move is not None:
        table.play(table.game.legal_moves()[0].to_json())
    return table


def play_at_home(server, api):
    table = api.table(ANN, OPEN, OPEN, game="flowers")
    table.tokens[1] = table.ask("POST", "/seats", name="Bob").json()["token"]
    table.ask("POST", "/seats", 0, bot="steady")
    table.ask("PUT", "/seats/0/help", 0, help="ask")
    table.ask("PUT", "/passes", 1, turns_played=0, phases=["offer"])
    (question,) = table.ask("POST", "/questions", 1, occasion="waiting").json()["questions"]
    table.ask("POST", "/answers", 1, question=question["id"], answer=40)
    table.play(0, next(one for one in table.look(0)["view"]["moves"] if one["type"] == "plant"))
    table.undo(0)
    for method in ("PUT", "DELETE"):
        table.ask(method, "/seats/1/stand-in", 1)
    table.ask("POST", "/code")
    code = table.ask("POST", "/seats/1/code", 1).json()["code"]
    table.tokens[1] = api.post("api/codes", json={"code": code}).json()["token"]
    assert table.ask("DELETE", "/seats/1", 1).is_success
    api.at(finished(server)).ask("POST", "/rematch", 0)


def keep_a_garden(api):
    anya = api.profile()
    anya.warm_up()
    assert api.profile().add(anya.export()).json() == {"added": 1}
    anya.ask("PUT", "", name="Анна", avatar="owl")
    anya.ask("PUT", "/goal", tables=[7, 12])
    anya.ask("PUT", "/settings", help="ask")
    sheet = anya.ask("POST", "/checks/questions", kind="own").json()
    anya.ask("POST", "/checks", **answers_to(sheet))
    earn(anya, 1)
    place(anya, "snail", 3)
    anya.ask("POST", "/recovery")
    phone, table = anya.add_device(), api.table({"profile": anya.token}, ANN)
    api.post("api/browser/visit", json={"tokens": [phone.token], "label": "iPad"})
    phone.ask("POST", "/seats", table_id=table.id, seat=0)
    phone.ask("DELETE", f"/devices/{phone.device_id}")
    code = anya.ask("POST", "/code").json()["code"]
    Holder(api, api.post("api/profiles/claim", json={"code": code}).json()["token"]).ask(
        "DELETE", ""
    )


def teach_a_class(server, api):
    teacher = Teacher(server, api)
    teacher.ask("POST", "/teacher/invitations")
    api.post("api/teachers/sign-in", json={"login": teacher.login, "password": "wrong"})
    api.post("api/teachers/sign-in", json={"login": teacher.login, "password": PASSWORD})
    changed = teacher.ask("PUT", "/teacher/password", old=PASSWORD, new="восемью восемь")
    teacher.token = changed.json()["token"]
    own = teacher.new_class("A a", "B b", "C c", "D d")
    a, b, c, d = own.pupils
    a.try_pictures(a.pictures[::-1])
    for pupil in own.pupils:
        pupil.sign_in()
    own.do("PUT", "", name="3 «А»")
    own.do("PUT", f"/pupils/{a.id}", full_name="A z", name="z A.", avatar="owl")
    own.begin([0, 1], [2, 3])
    own.do("PUT", f"/pupils/{b.id}/seat", swap_with=d.id)
    assert own.seating() == [[0, 3], [2, 1]]
    own.do("PUT", "/lesson/pause", paused=True)
    own.do("POST", "/lesson/bell", at_once=True)
    a.sign_out()
    own.do("POST", f"/pupils/{b.id}/pictures")
    for route in (f"/pupils/{c.id}/lock", f"/pupils/{c.id}/session", f"/pupils/{c.id}"):
        own.do("DELETE", route)
    own.do("DELETE", "/sessions")
    own.do("DELETE", "")
    teacher.ask("DELETE", "/teacher/session")


def teach_for_a_year(server, api):
    own = Teacher(server, api).new_class("A a", "B b")
    (a, b), other = own.pupils, own.teacher.new_class()
    own.ask("PUT", "/goal", tables=[2, 7])
    own.ask("PUT", f"/pupils/{a.id}/goal", help="show")
    task = {"tables": [7], "days": 1, "last_day": str(date.today() + timedelta(2))}
    homework = f"/homework/{own.ask('POST', '/homework', **task).json()['id']}"
    own.ask("PUT", homework, **task | {"days": 2})
    own.do("PUT", f"/pupils/{a.id}{homework}", done=True)
    own.do("DELETE", homework)
    code = own.ask("POST", "/home-cards").json()[0]["code"]
    at_home = Holder(api, api.post("api/door/home", json={"code": code}).json()["token"])
    at_home.ask("DELETE", "/home-device")
    own.do("DELETE", f"/pupils/{a.id}/home-card")
    own.do("DELETE", "/home-cards")
    a.sign_in()
    own.do("POST", "/checks", kind="own")
    headers = {"Authorization": f"Bearer {a.token}"}
    lesson = api.post("api/pupil/check", headers=headers).json()["lesson"]
    answers = {"lesson": lesson, "answers": [{"answer": 14}]}
    api.post("api/pupil/check/answers", headers=headers, json=answers)
    own.do("POST", "/lesson/bell", at_once=True)
    own.do("PUT", f"/pupils/{b.id}/class", to=other.id)
    other.do("PUT", "/archive", archived=True)
    own.do("DELETE", f"/teachers/{id_of(share(own).teacher, own)}")
    hand_over(own, share(own))


def help_at_the_computer(folder):
    with LiveServer(folder / "own", interfaces=list) as server, Unlucky(server) as api:
        owner = {"Authorization": f"Bearer {server.controls.keys.owner}"}
        api.post("api/computer/invitation", headers=owner)
        api.post("api/computer/password", headers=owner, json={"login": Teacher(server, api).login})
        api.post("api/computer/code", headers=owner, json={"profile": api.profile().id})
    return api.repeated


def test_the_reply_of_every_route_that_changes_something_is_dropped_in_turn(server, tmp_path):
    with Unlucky(server) as api:
        play_at_home(server, api)
        keep_a_garden(api)
        teach_a_class(server, api)
        teach_for_a_year(server, api)
        api.repeated |= help_at_the_computer(tmp_path)
        paths = api.get("api/openapi.json").json()["paths"]
    changing = [
        f"{method.upper()} {path}"
        for path, methods in paths.items()
        for method in methods
        if method != "get" and path.removeprefix("/api/") not in READING
    ]
    patterns = {route: re.sub(r"\{\w+\}", "[^/]+", route) for route in changing}
    untried = [
        route
        for route, pattern in patterns.items()
        if not any(re.fullmatch(pattern, done) for done in api.repeated)
    ]
    assert (len(changing) > 40, untried) == (True, [])


def sit(api, table, name="Тёма", headers=KEY):
    return api.post(f"api/tables/{table.id}/seats", json={"name": name}, headers=headers)


def test_a_reply_outlives_the_server_and_tells_the_database_nothing(tmp_path):
    with LiveServer(tmp_path / "db") as server, Caller(server.url) as api:
        table = api.table(ANN, OPEN)
        taken = sit(api, table).json()
    assert taken["token"].encode() not in (tmp_path / "db").read_bytes()
    with LiveServer(tmp_path / "db") as server, Caller(server.url) as api:
        assert sit(api, table).json() == taken


def test_only_the_same_key_with_the_same_request_is_a_repeat(api):
    table = api.table(ANN, *[OPEN] * 3, game="flowers")
    other_key = {"Idempotency-Key": "f" * 22}
    sent = [("Тёма", KEY), ("Тёма", KEY), ("Оля", KEY), ("Тёма", other_key)]
    assert [sit(api, table, *one).json()["seat"] for one in sent] == [1, 1, 2, 3]
    short = sit(api, table, headers={"Idempotency-Key": "1"})
    assert error_of(short) == (422, "malformed_request")


def test_a_repeat_that_comes_before_the_first_has_ended_waits_for_it(server, api, monkeypatch):
    table, database, second_came = api.table(ANN, OPEN), server.database, threading.Event()
    lock, add_reply, locks = database.lock, idempotency.add_reply, []

    def counted(name):
        locks.append(name)
        if len(locks) == 2:
            second_came.set()
        return lock(name)

    monkeypatch.setattr("polyana.store.time_limit.ANSWER_SECONDS", 30)
    monkeypatch.setattr(database, "lock", counted)
    monkeypatch.setattr(
        idempotency, "add_reply", lambda *it: second_came.wait(5) and add_reply(*it)
    )
    with ThreadPoolExecutor() as pool:
        first = pool.submit(sit, api, table)
        until(lambda: table.look()["table"]["status"] == "playing")
        assert sit(api, table).json() == first.result().json()


def test_a_request_that_was_not_stored_is_carried_out_when_it_comes_again(api, monkeypatch):
    async def fail(*query):
        raise StoreError("disk I/O error")

    table = api.table(ANN, OPEN)
    with monkeypatch.context() as patch:
        patch.setattr("polyana.store.sql_store.SqlStore.change_seat", fail)
        assert error_of(sit(api, table)) == (503, "storage_failed")
    assert sit(api, table).json()["seat"] == 1


def test_a_seat_that_moves_to_another_device_takes_its_rematch_along(server, api):
    table = api.at(finished(server))
    code = table.ask("POST", "/seats/0/code", 0).json()["code"]
    rematch = Remote(api, table.ask("POST", "/rematch", 1).json()["id"], [*table.tokens])
    moved = api.post("api/codes", json={"code": code}).json()
    assert error_of(rematch.ask("GET", "", 0)) == (401, "bad_token")
    rematch.tokens[0] = moved["token"]
    assert [rematch.look(seat)["view"]["seat"] for seat in (0, 1)] == [0, 1]


def test_a_sales_question_that_is_asked_for_again_is_the_same_one(server, api):
    table = api.at(server.table("houses", ["Ann", "Bob"]))
    table.ask("PUT", "/seats/0/help", 0, help="ask")
    about = {"cards": table.look(0)["view"]["seats"][0]["hand"][:2]}
    asked = [table.ask("POST", "/questions", 0, occasion="sale", about=about) for _ in range(2)]
    assert asked[0].json()["questions"] == asked[1].json()["questions"] != []
