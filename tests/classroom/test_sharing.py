"""A class is shared, left and handed over; and who can reach what."""

import pytest

from polyana.classroom import classes, sharing
from polyana.classroom.lockout import UNKNOWN_FACTOR
from polyana.classroom.pupil_auth import LOCKOUT
from polyana.web.middleware import Hosting
from tests.calling import Caller, error_of
from tests.classroom.sharing import hand_over, id_of, share
from tests.classroom.test_feeds import board_socket, push
from tests.schooling import PASSWORD, Teacher
from tests.serving import LiveServer

NO_CLASS, NOT_OWNER = (404, "no_class"), (403, "not_class_owner")
OWNER_ONLY = {
    "DELETE ",
    "PUT /archive",
    "PUT /owner",
    "POST /teachers",
    "DELETE /teachers/{teacher_id}",
    "DELETE /pupils/{pupil_id}",
    "PUT /pupils/{pupil_id}/class",
}


class Ids(dict):
    def __missing__(self, name):
        return "0" * 16


def listed(teacher):
    return {one["id"]: one["shared_by"] for one in teacher.ask("GET", "/classes").json()}


def test_who_can_reach_each_route_of_a_class(server, api, signed_in):
    given_away = signed_in(2)
    own = share(given_away)
    hand_over(given_away, own)
    shared, unshared, left = share(own), share(own), share(own)
    own.do("DELETE", f"/teachers/{id_of(unshared.teacher, own)}")
    left.do("DELETE", f"/teachers/{id_of(left.teacher, own)}")
    outsiders = given_away.teacher, unshared.teacher, left.teacher, Teacher(server, api)
    ids = Ids(pupil_id=own.pupils[0].id, teacher_id=id_of(own.teacher, own), kind="csv")

    def attempt(route, token):
        method, path = route.format_map(ids).split(" ")
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = api.request(method, f"api/classes/{own.id}{path}", headers=headers)
        return error_of(answer) if answer.is_error else None

    prefix, paths = "/api/classes/{class_id}", api.get("api/openapi.json").json()["paths"]
    routes = [
        f"{method.upper()} {path.removeprefix(prefix)}"
        for path in paths
        if path.startswith(prefix)
        for method in paths[path]
    ]
    assert set(routes) > OWNER_ONLY
    for route in routes:
        for token in (None, own.pupils[1].token):
            assert attempt(route, token) == (401, "no_teacher"), route
        for outsider in outsiders:
            assert attempt(route, outsider.token) == NO_CLASS, route
    outcomes = {route: attempt(route, shared.teacher.token) for route in routes}
    assert NO_CLASS not in outcomes.values()
    assert {route for route in routes if outcomes[route] == NOT_OWNER} == OWNER_ONLY
    for route in sorted(OWNER_ONLY, key=len, reverse=True):  # deleting the class comes last
        assert attempt(route, own.teacher.token) not in (NO_CLASS, NOT_OWNER), route
    assert [listed(one) for one in (*outsiders, shared.teacher)] == [{}] * 5


@pytest.mark.each_database
def test_a_colleague_teaches_until_the_class_is_unshared(server, signed_in):
    own = signed_in(2)
    shared = share(own)
    for login in (shared.teacher.login.upper(), own.teacher.login):
        own.do("POST", "/teachers", login=login)
    teachers = [(one["login"], one["owner"]) for one in shared.ask("GET", "/teachers").json()]
    assert teachers == [(own.teacher.login, True), (shared.teacher.login, False)]
    assert [listed(own.teacher), listed(shared.teacher)] == [
        {own.id: None},
        {own.id: "Мария Ивановна"},
    ]
    shared.ask("PUT", "/goal", tables=[7])
    shared.begin([0, 1])
    assert (own.ask("GET", "/goal").json()["tables"], own.seating()) == ([7], [[0, 1]])
    route = f"/teachers/{id_of(shared.teacher, own)}"
    with board_socket(shared) as board:
        board.next("board")
        for _ in range(2):
            own.do("DELETE", route)
        push(server)
        assert board.next("refused")["error"]["code"] == "no_class"
        assert board.is_hung_up()
    assert error_of(shared.ask("GET", "/report")) == NO_CLASS


def test_sharing_is_refused_with_its_cause(server, api, teacher, monkeypatch):
    own = teacher.new_class()
    first, second = share(own), share(own)
    part_of_a_login = own.ask("POST", "/teachers", login=first.teacher.login[:-1])
    assert error_of(part_of_a_login) == (404, "no_such_teacher")
    assert error_of(own.ask("POST", "/teachers", login="two words")) == (422, "bad_login")
    assert error_of(first.ask("DELETE", f"/teachers/{id_of(second.teacher, own)}")) == NOT_OWNER
    assert error_of(own.ask("DELETE", f"/teachers/{id_of(teacher, own)}")) == (403, "owner_stays")
    assert error_of(own.ask("DELETE", "/teachers/%00")) == (422, "malformed_request")
    stranger = Teacher(server, api).new_class()
    monkeypatch.setattr(sharing, "MAX_COLLEAGUES", 2)
    third = own.ask("POST", "/teachers", login=stranger.teacher.login)
    assert error_of(third) == (422, "too_many_colleagues")
    for id in (id_of(stranger.teacher, stranger), id_of(teacher, own)):
        assert error_of(own.ask("PUT", "/owner", teacher=id)) == (404, "no_colleague")


@pytest.mark.each_database
def test_a_class_is_handed_over_with_its_pupils_lesson_and_other_colleagues(signed_in):
    own = signed_in(2)
    heir, other = share(own), share(own)
    own.begin([0, 1])
    assert hand_over(own, heir).status_code == 204
    teachers = [(one["login"], one["owner"]) for one in other.ask("GET", "/teachers").json()]
    assert teachers == [(heir.teacher.login, True), (other.teacher.login, False)]
    assert [listed(own.teacher), listed(heir.teacher)] == [{}, {own.id: None}]
    assert heir.seating() == [[0, 1]]
    assert own.pupils[0].whereabouts().json()["lesson"]["status"] == "playing"


def test_the_limit_counts_a_teachers_own_classes_that_are_not_archived(teacher, monkeypatch):
    monkeypatch.setattr(classes, "MAX_CLASSES", 1)
    own = teacher.new_class()
    shared = share(own)
    theirs = shared.teacher.new_class()
    assert error_of(hand_over(own, shared)) == (403, "colleague_has_no_room")
    own.do("PUT", "/archive", archived=True)
    teacher.new_class()
    assert hand_over(own, shared).status_code == 204
    assert error_of(shared.ask("PUT", "/archive", archived=False)) == (422, "too_many_classes")
    theirs.do("PUT", "/archive", archived=True)
    for _ in range(2):
        shared.do("PUT", "/archive", archived=False)


def test_after_a_hand_over_the_known_addresses_are_the_new_owners(tmp_path, monkeypatch):
    monkeypatch.setattr("polyana.classroom.pupil_auth.LOCKOUT", LOCKOUT._replace(attempts=1))
    hosting = Hosting(["127.0.0.1"])
    with LiveServer(tmp_path / "db", hosting=hosting) as server, Caller(server.url) as api:

        def sign_in(path, address, **form):
            headers = {"X-Forwarded-For": address}
            return api.post(f"api/{path}/sign-in", json=form, headers=headers).status_code

        own = Teacher(server, api).new_class("A a")
        heir, (pupil,) = share(own), own.pupils
        for teacher, address in (own.teacher, "198.51.100.1"), (heir.teacher, "198.51.100.2"):
            sign_in("teachers", address, login=teacher.login, password=PASSWORD)
        hand_over(own, heir)
        form = {"code": own.code, "pupil": pupil.id}
        for number in range(UNKNOWN_FACTOR):
            sign_in("door", f"192.0.2.{number}", **form, pictures=pupil.pictures[::-1])
        assert sign_in("door", "198.51.100.1", **form, pictures=pupil.pictures) == 429
        assert sign_in("door", "198.51.100.2", **form, pictures=pupil.pictures) == 200
