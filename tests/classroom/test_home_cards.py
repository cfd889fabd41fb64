"""Home cards: what a home device can and cannot do, and what ends it."""

import pytest
from sqlalchemy import select

from polyana.classroom.api.home_cards import MAX_DEVICES
from polyana.store.schema import devices, home_cards
from polyana.web.rate_limits import RATES
from tests.calling import BOT, Caller, Holder, Remote, error_of
from tests.schooling import Teacher
from tests.serving import LiveServer


def codes_of(own):
    return [card["code"] for card in own.ask("POST", "/home-cards").json()]


def enter(api, code, *held):
    return api.post("api/door/home", json={"code": code, "held": held})


def at_home(own, number=0):
    held = enter(own.api, codes_of(own)[number]).json()
    return Holder(own.api, held["token"], held["id"])


def in_use(own):
    return [card["devices"] for card in own.ask("GET", "/home-cards").json()]


def game_of(holder):
    return holder.caller.table({"profile": holder.token}, BOT)


@pytest.mark.each_database
def test_a_card_is_printed_again_and_works_on_a_few_devices(api, signed_in):
    own = signed_in(2, 0)
    own.do("PUT", "/sign-in", open=False)
    assert in_use(own) == [None, None]
    code, sisters = codes_of(own)
    assert codes_of(own) == [code, sisters]

    sister = enter(api, sisters).json()["token"]
    first = enter(api, f"{code[:4]} {code[4:]}", sister).json()
    assert (first["id"], first["name"]) == (own.pupils[0].id, own.pupils[0].name)
    for _ in range(MAX_DEVICES - 1):
        assert enter(api, code).is_success
    assert error_of(enter(api, code)) == (403, "home_card_full")
    assert enter(api, code, sister, first["token"]).json() == first
    assert in_use(own) == [MAX_DEVICES, 1]

    leaver = Holder(api, first["token"])
    game = game_of(leaver)
    assert leaver.ask("DELETE", "/home-device").status_code == 204
    assert error_of(leaver.ask("GET", "")) == (401, "no_profile")
    assert error_of(game.ask("GET", "", 0))[1] == "bad_token"
    assert enter(api, code).is_success


@pytest.mark.each_database
def test_nothing_at_school_touches_a_home_device_or_its_game(signed_in):
    own = signed_in(1)
    pupil, home = own.pupils[0], at_home(own)
    game, at_school = game_of(home), game_of(pupil)
    for step in (
        pupil.sign_out,
        pupil.sign_in,
        lambda: own.do("DELETE", "/sessions"),
        lambda: own.do("POST", f"/pupils/{pupil.id}/pictures"),
        lambda: own.do("PUT", "/sign-in", open=False),
    ):
        step()
        assert home.ask("GET", "").is_success
        assert game.look(0)["view"]["seat"] == 0
    assert error_of(at_school.ask("GET", "", 0))[1] == "bad_token"


def test_a_home_device_has_no_part_in_a_lesson(api, signed_in):
    own = signed_in(3, 2)
    home, absent = at_home(own), at_home(own, 2)
    absent.warm_up()
    own.begin()
    assert [one["present"] for one in own.board()["pupils"]] == [True, True, False]
    assert 2 not in own.seating()[0]
    table, seat = own.pupils[0].table()
    assert error_of(Remote(api, table.id, [home.token]).ask("GET", "", 0))[1] == "bad_token"
    assert error_of(table.ask("POST", "/seats", profile=absent.token))[1] == "table_full"
    taking = home.ask("POST", "/seats", table_id=table.id, seat=seat)
    assert error_of(taking) == (403, "teachers_business")
    headers = {"Authorization": f"Bearer {home.token}"}
    for method, path in (("GET", "api/pupil"), ("DELETE", "api/pupil/session")):
        assert error_of(api.request(method, path, headers=headers)) == (401, "no_pupil")

    own.do("DELETE", "/home-cards")
    assert table.look(seat)["view"]["seat"] == seat


def test_at_home_a_pupil_learns_but_the_teachers_business_is_refused(api, signed_in):
    own = signed_in(1)
    home = at_home(own)
    assert home.warm_up()["right"]
    assert home.add(home.export()).is_success
    for route in ("/progress", "/rewards", "/goal", "/checks", "/homework"):
        assert home.ask("GET", route).is_success
    for method, route in (
        ("PUT", ""),
        ("DELETE", ""),
        ("PUT", "/goal"),
        ("POST", "/checks/questions"),
        ("POST", "/checks"),
        ("POST", "/code"),
        ("POST", "/recovery"),
        ("GET", "/devices"),
        ("POST", "/devices/code"),
        ("DELETE", "/devices/any"),
    ):
        assert error_of(home.ask(method, route)) == (403, "teachers_business"), route
    assert error_of(api.post("api/profiles/claim", json={"code": codes_of(own)[0]}))[1] == "no_code"
    for other in (own.pupils[0], api.profile()):
        assert error_of(other.ask("DELETE", "/home-device")) == (403, "not_at_home")


@pytest.mark.each_database
def test_ending_a_card_ends_its_devices_and_seats_and_no_others(api, signed_in):
    own = signed_in(2)
    pupil, (code, others) = own.pupils[0], codes_of(own)
    home, second, classmate = at_home(own), at_home(own), at_home(own, 1)
    game = game_of(home)
    for _ in range(2):
        own.do("DELETE", f"/pupils/{pupil.id}/home-card")
    assert [one.ask("GET", "").status_code for one in (home, second)] == [401, 401]
    assert [one.ask("GET", "").status_code for one in (pupil, classmate)] == [200, 200]
    assert error_of(game.ask("GET", "", 0))[1] == "bad_token"
    assert error_of(enter(api, code)) == (404, "no_code")
    assert in_use(own) == [None, 1]

    new, same = codes_of(own)
    assert (new != code, same) == (True, others)
    assert enter(api, new, home.token).json()["token"] != home.token
    own.do("DELETE", "/home-cards")
    assert in_use(own) == [None, None]
    assert classmate.ask("GET", "").status_code == 401


def test_deleting_a_pupil_erases_their_card(server, api, signed_in):
    own = signed_in(1, 0)
    home, (code,) = at_home(own), codes_of(own)
    own.do("DELETE", f"/pupils/{home.id}")
    assert error_of(enter(api, code)) == (404, "no_code")
    assert home.ask("GET", "").status_code == 401
    for table in (home_cards, devices):
        query = select(table).filter_by(profile_id=home.id)
        assert not server.call(server.database.read(lambda it, query=query: it.scalar(query)))


def test_only_the_classs_teacher_reaches_its_cards(server, api, signed_in):
    own, stranger = signed_in(1), Teacher(server, api)
    home, one = at_home(own), f"/pupils/{own.pupils[0].id}/home-card"
    refusals = {stranger.token: "no_class", own.pupils[0].token: "no_teacher"}
    refusals[home.token] = "no_teacher"
    for method, route in [
        *((m, "/home-cards") for m in ("GET", "POST", "DELETE")),
        ("DELETE", one),
    ]:
        for token, refusal in refusals.items():
            headers = {"Authorization": f"Bearer {token}"}
            answer = api.request(method, f"api/classes/{own.id}{route}", headers=headers)
            assert error_of(answer)[1] == refusal
    assert error_of(stranger.new_class().ask("DELETE", one)) == (404, "not_in_class")
    assert in_use(own) == [1]


def test_wrong_codes_are_limited(tmp_path, monkeypatch):
    monkeypatch.setitem(RATES, "wrong profile codes", 2)
    with LiveServer(tmp_path / "polyana.sqlite3") as server, Caller(server.url) as api:
        tried = [error_of(enter(api, code))[1] for code in ("1" * 16, "no digits", "2" * 16)]
    assert tried == ["no_code", "no_code", "too_fast"]
