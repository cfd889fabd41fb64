import pytest

from tests.calling import error_of

pytestmark = pytest.mark.each_database


def knock(own):
    return own.api.post("api/door", json={"code": f"{own.code[:4]} {own.code[4:]}"})


def test_a_list_is_previewed_and_nothing_else_of_it_is_kept(teacher):
    file = "Список 2А\r\n№;Фамилия;Имя;Телефон\r\n1;Ёлкина;Анна;555-0123\r\n".encode("cp1251")
    headers = {"Authorization": f"Bearer {teacher.token}", "Content-Type": "application/json"}
    preview = teacher.api.post("api/rosters", content=file, headers=headers)
    assert preview.json()["pupils"] == [{"full_name": "Ёлкина Анна", "name": "Анна Ё."}]
    assert "555" not in preview.text
    large = teacher.api.post("api/rosters", content=b"a\n" * 600_000, headers=headers)
    assert error_of(large) == (413, "too_large")


@pytest.mark.parametrize(
    ("listed", "short"),
    [
        ("ИВАНОВА АННА-МАРИЯ", "Анна-Мария И."),
        ("иванова мар'яна", "Мар'яна И."),
        ("ИВАНОВА Анна", "Анна И."),
        ("Lee, TJ", "TJ L."),
        ("Lee, McKenzie", "McKenzie L."),
    ],
)
def test_a_short_name_has_the_usual_capitals(teacher, listed, short):
    headers = {"Authorization": f"Bearer {teacher.token}"}
    preview = teacher.api.post("api/rosters", content=f'"{listed}"'.encode(), headers=headers)
    assert preview.json()["pupils"] == [{"full_name": listed, "name": short}]


def test_namesakes_are_numbered_and_yo_counts_as_ye(teacher):
    own = teacher.new_class("Жуков Ян", "Ершов Ян", "Ёлкин Ян", "Егоров Ян", "Жуков Ян")
    pupils = [(pupil["full_name"], pupil["name"]) for pupil in own.board()["pupils"]]
    assert pupils == [
        ("Егоров Ян", "Ян Е. 3"),
        ("Ёлкин Ян", "Ян Ё. 2"),
        ("Ершов Ян", "Ян Е."),
        ("Жуков Ян", "Ян Ж."),
        ("Жуков Ян", "Ян Ж. 2"),
    ]


@pytest.mark.parametrize(
    ("last", "count", "code"), [(" ", 2, "bad_name"), ("A", 200, "too_many_pupils")]
)
def test_a_list_is_saved_whole_or_not_at_all(teacher, last, count, code):
    own, entry = teacher.new_class("Жуков Ян"), {"full_name": "A", "name": "A", "avatar": "fox"}
    refused = own.ask("POST", "/pupils", pupils=[*[entry] * (count - 1), {**entry, "name": last}])
    assert (error_of(refused), len(own.board()["pupils"])) == ((422, code), 1)


def test_the_door_shows_short_names_and_only_while_it_is_open(teacher):
    own = teacher.new_class("Иванова Анна")
    (anna,) = own.pupils
    assert knock(own).json()["pupils"] == [{"id": anna.id, "name": "Анна И.", "avatar": "fox"}]
    own.do("PUT", "/sign-in", open=False)
    assert error_of(knock(own)) == (403, "sign_in_closed")
    assert error_of(anna.try_pictures(anna.pictures)) == (403, "sign_in_closed")


def test_five_wrong_tries_lock_one_pupil_until_the_teacher_lets_them_in(signed_in):
    own = signed_in(2, present=0)
    one, other = own.pupils
    tries = [error_of(one.try_pictures(one.pictures[::-1])) for _ in range(5)]
    assert tries == [(403, "wrong_pictures")] * 4 + [(429, "locked")]
    assert error_of(one.try_pictures(one.pictures)) == (429, "locked")
    assert other.try_pictures(other.pictures).is_success
    assert [pupil["locked"] for pupil in own.board()["pupils"]] == [True, False]
    own.do("DELETE", f"/pupils/{one.id}/lock")
    assert one.try_pictures(one.pictures).is_success


def test_the_last_try_still_lets_a_pupil_in_and_forgives_the_others(signed_in):
    (pupil,) = signed_in(1, present=0).pupils
    tries = [pupil.pictures[::-1]] * 4 + [pupil.pictures]
    statuses = [pupil.try_pictures(pictures).status_code for pictures in tries * 2]
    assert statuses == [403, 403, 403, 403, 200] * 2


def test_a_pupil_reaches_only_their_own_progress_and_cannot_take_it_away(signed_in):
    one, other = signed_in(2).pupils
    one.warm_up()
    days = [len(pupil.ask("GET", "/progress").json()["days"]) for pupil in (one, other)]
    assert days == [1, 0]
    for method, route in [("DELETE", ""), ("PUT", ""), ("POST", "/code"), ("POST", "/recovery")]:
        assert error_of(one.ask(method, route)) == (403, "teachers_business")


def test_signing_out_or_in_elsewhere_leaves_the_tablet_nothing(signed_in):
    own = signed_in(2)
    own.begin()
    one, other = own.pupils
    (table, seat), (_, other_seat) = one.table(), other.table()
    table.tokens[other_seat] = other.token
    one.sign_out()
    other.sign_in()
    assert error_of(one.ask("GET", "/progress")) == (401, "no_profile")
    assert {error_of(table.ask("GET", "", old)) for old in (seat, other_seat)} == {
        (401, "bad_token")
    }
    assert other.table()[0].look(other_seat)["view"]["seat"] == other_seat


def test_a_tablet_takes_three_of_one_class(signed_in):
    first, second, third, fourth = signed_in(4, present=1).pupils
    second.sign_in(first)
    third.sign_in(first, second)
    assert error_of(fourth.try_pictures(fourth.pictures, [third])) == (403, "tablet_full")
    (visitor,) = signed_in(1, present=0).pupils
    assert error_of(visitor.try_pictures(visitor.pictures, [first])) == (403, "other_class")
