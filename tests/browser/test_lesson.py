"""A teacher's side: the account, the class list, and a lesson from the invitation to the report."""

import json
import re
import secrets

import pytest
from playwright.sync_api import expect

from polyana.classroom.teachers import invite
from tests.browser.axe import faults
from tests.browser.boards import FAST
from tests.browser.qr import scan
from tests.browser.questions import answer, solution
from tests.browser.tables import (
    DESKTOP,
    SLOWLY,
    await_fonts,
    expect_seat,
    expect_text,
    hand,
    play,
    spot,
    tap,
    wake_page,
)
from tests.schooling import PASSWORD, Teacher


@pytest.fixture
def teacher(server, api):
    return Teacher(server, api)


@pytest.fixture
def teacher_page(visit, teacher):
    """`teacher_page(address)` opens a page where the teacher is signed in."""
    kept = {"teacher": {"login": teacher.login, "name": "Мария Ивановна", "token": teacher.token}}
    return lambda address, **how: visit(address, storage=kept, **{"size": DESKTOP} | how)


def fill(page, **fields):
    for name, value in fields.items():
        page.locator(f'[name="{name.replace("_", "-")}"]').fill(value)


def upload(page, content):
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": content}
    page.locator("[type=file]").set_input_files(file)


def expect_short_names(page, *names):
    expect(page.locator("[data-row]")).to_have_count(len(names))
    for row, name in zip(page.locator("[data-row]").all(), names, strict=True):
        expect(row.get_by_role("textbox").last).to_have_value(name)


def seat(page, pupil_id):
    return spot(page, f"pupil:{pupil_id}")


def exchange_a_card(tablet):
    play(tablet, f"hand:{min(hand(tablet))}", "discard")


def test_a_lesson_runs_from_the_invitation_to_the_report(server, api, visit):
    invitation = server.call(invite(server.database))
    page = visit(f"#/invited/{invitation}", size=DESKTOP)
    fill(page, name="Ms Reed", username=secrets.token_hex(4), new_password=PASSWORD)
    tap(page, "join")
    page.get_by_label("The class’s name").fill("3B")
    tap(page, "create-class")
    page.locator("#roster").fill("Class 3B\nName\n1. Ann Ashby\n2. Bob Bell\n3. Ann Cole")
    tap(page, "read-list")
    expect_short_names(page, "Ann A.", "Bob B.", "Ann C.")
    tap(page, "save-pupils", "lesson")
    code = page.locator("[data-code]").inner_text()
    token = page.evaluate("JSON.parse(localStorage.getItem('polyana.teacher')).token")
    cards = api.get(
        f"api/classes/{page.url.split('/')[-1]}/cards", headers={"Authorization": f"Bearer {token}"}
    ).json()
    assert len({card["avatar"] for card in cards}) == 3

    tablets = {}
    for card in (card for card in cards if card["name"] != "Ann C."):
        tablets[card["id"]] = tablet = visit(f"#/school/{code.replace(' ', '')}", storage=FAST)
        tap(tablet, f"pupil:{card['id']}", *(f"picture:{one}" for one in card["pictures"]))
    tap(page, "game:houses", "minutes:5")
    wake_page(page)
    expect(page.locator("[data-table] button")).to_have_count(2, timeout=SLOWLY)
    expect_text(page, "missing", "Ann C.")
    tap(page, "start")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"5:00|4:\d\d"))
    seats = page.locator('[data-table] [data-spot^="pupil:"]')
    ids = [one.get_attribute("data-spot").removeprefix("pupil:") for one in seats.all()]
    first, second = (tablets[id] for id in ids)
    for tablet in (first, second):
        wake_page(tablet)

    expect(first.locator("[data-asked]")).to_be_visible(timeout=SLOWLY)
    answer(first, solution(first))
    expect_seat(second, 1)
    tap(page, "pause")
    expect_text(second, "paused", "Eyes on the teacher")
    tap(page, "resume", "finish", "confirm")
    expect_text(page, "status", "Each table is completing its round")
    exchange_a_card(first)
    tap(second, "skip")
    exchange_a_card(second)

    expect(page.get_by_role("listitem")).to_have_count(2, timeout=SLOWLY)
    assert "Ashby" not in page.content()
    tap(page, "sign-all-out", "confirm")
    expect(spot(page, "sign-all-out")).to_have_text("All tablets are signed out")
    tap(page, "report")
    expect_text(page, "map", "Ann Ashby")


def test_the_teacher_seats_moves_and_ranks_a_class(server, teacher, teacher_page):
    own = teacher.new_class("Ash Ann", "Bell Bob", "Cole Cy", "Dale Di")
    ann, bob, cy, di = own.pupils
    ann.sign_in()
    bob.sign_in(ann)
    cy.sign_in()
    own.do("PUT", "/sign-in", open=False)
    page = teacher_page("#/teacher")
    tap(page, "lesson", "game:houses", "option:rounds:3", "help:show", "minutes:10")
    expect(page.locator("[data-local-only]")).to_contain_text("--lan")
    expect(spot(page, f"party:{ann.id}")).to_contain_text("Bob B.")
    tap(page, f"party:{cy.id}")
    assert faults(page) == []
    tap(page, "new-table")
    di.sign_in()
    wake_page(page)
    expect_text(page, "waiting", "Di D.")
    tap(page, f"party:{di.id}", "table:1", "start")
    expect(seat(page, ann.id)).to_contain_text("to move, offline")
    assert own.seating() == [[0, 1], [2, 3]]
    assert own.board()["lesson"]["help"] == "show"

    tap(page, f"pupil:{cy.id}", f"pupil:{ann.id}")
    expect(page.get_by_role("alert")).to_contain_text("A swap needs as many pupils")
    assert faults(page) == []
    tap(page, "new-table")
    expect(page.locator("[data-table]")).to_have_count(3)
    assert own.seating() == [[0, 1], [None, 3], [2, None]]
    page.reload()
    tap(page, f"pupil:{di.id}")
    page.locator('[data-lit][data-spot^="robot:"]').click()
    expect(page.locator("[data-table]")).to_have_count(2)
    assert own.seating() == [[0, 1], [2, 3]]

    # Ann only exchanges, and Bob builds whenever he can.
    live = server.find(own.board()["lesson"]["tables"][0]["id"])
    table = live.table
    while (mover := table.game.to_move) is not None:
        pick = min if mover else max
        move = pick(table.game.view(mover)["moves"], key=lambda move: move["type"])
        server.call(live.play(mover, table.version, move))
    tap(page, "end", "confirm")
    ranking = page.get_by_role("list").first.locator("[data-score]")
    expect(ranking).to_have_text([str(table.game.scores()[1]), "0"])
    page.reload()
    tap(page, "lesson")
    for kept in ("game:houses", "option:rounds:3", "help:show", "minutes:10"):
        expect(spot(page, kept)).to_have_attribute("aria-pressed", "true")


def test_a_lesson_is_played_with_the_teachers_own_deck(teacher, teacher_page):
    own = teacher.new_class("Ash Ann", "Bell Bob")
    for pupil in own.pupils:
        pupil.sign_in()
    page = teacher_page(f"#/lesson/{own.id}")
    tap(page, "game:safari", "more-options")
    upload(page, b"[cards]\n7 = 20")
    expect(spot(page, "usual-deck")).to_be_visible()
    tap(page, "start")
    expect(page.get_by_role("alert")).to_contain_text("list.csv: too few cards to deal")
    upload(page, b"[cards]\n7 = 40")
    expect(page.get_by_text("Playing with “list.csv 2”")).to_be_visible()
    page.reload()
    expect(page.get_by_text("Playing with “list.csv 2”")).to_be_visible()
    with page.expect_response("**/lesson"):
        tap(page, "start")
    assert own.pupils[0].table()[0].look()["view"]["decks"] == {"cards": {"7": 40}}


def test_ten_tables_fit_a_laptop_and_outlast_a_lost_connection(server, teacher, teacher_page):
    own = teacher.new_class(*(f"Ёлкина Екатерина{n}" for n in range(30)))
    for pupil in own.pupils:
        pupil.sign_in()
    address = f"http://school.test:{server.port}/"
    page = teacher_page(f"{address}#/lesson/{own.id}", language="ru")
    assert scan(page) == f"{address}#/school/{own.code}"
    tap(page, "start")
    expect(page.locator("section[data-table]")).to_have_count(10)
    await_fonts(page)
    assert page.evaluate("document.documentElement.scrollHeight") == DESKTOP[1]

    page.context.set_offline(True)
    wake_page(page)
    expect_text(page, "offline", "Нет связи")
    expect(page.locator("[data-table]")).to_have_count(10)
    own.pupils[0].sign_out()
    page.context.set_offline(False)
    expect(seat(page, own.pupils[0].id)).to_contain_text("играет робот")
    expect(page.locator("[data-offline]")).to_have_count(0)
    own.do("POST", "/lesson/bell", at_once=True)  # or its bots would play on through other tests


def test_a_list_from_russian_excel_is_asked_about_and_mended(teacher, teacher_page):
    own = teacher.new_class("Ким Ли")
    page = teacher_page(f"#/class/{own.id}", language="ru", size=(360, 640))
    tap(page, "add-pupils")
    page.get_by_role("textbox").fill("12345")
    tap(page, "read-list")
    expect(page.get_by_role("alert")).to_contain_text("Имён не нашлось")
    page.reload()
    expect(page.get_by_role("textbox")).to_have_value("12345")
    upload(page, b"x" * (2**20 + 1))
    expect(page.get_by_role("alert")).to_contain_text("больше 1 МБ")
    upload(page, b"%PDF-1.7\n")
    expect(page.get_by_role("alert")).to_contain_text("Это PDF")

    upload(page, "Список класса;\n1;Ким Ли\n2;Цой Мин\n3;Тен Ир\n4;Хан Су\n".encode("cp1251"))
    expect(page.get_by_role("group")).to_contain_text("какое слово здесь имя?")
    expect_text(page, "left-out", "Список класса")
    assert faults(page) == []
    tap(page, "order:first_last")
    expect_short_names(page, "Ким Л.", "Цой М.", "Тен И.", "Хан С.")
    page.get_by_label("Дети видят, 2").fill("Миня")
    tap(page, "remove:2", "remove-enrolled", "flip")
    expect_short_names(page, "Миня", "Су Х.")
    tap(page, "save-pupils")
    expect(page.locator('[data-spot^="pupil:"]')).to_have_count(3)
    assert [pupil["name"] for pupil in own.board()["pupils"]] == ["Ли К.", "Су Х.", "Миня"]


def test_pupils_and_their_class_are_looked_after_and_deleted(teacher, teacher_page):
    own = teacher.new_class("Ash Ann", "Bell Bob")
    ann, bob = own.pupils
    for _ in range(5):
        ann.try_pictures(ann.pictures[::-1])
    page = teacher_page(f"#/class/{own.id}")
    tap(page, "add-pupils")
    page.get_by_role("textbox").fill("First name,Surname\nCy,Cole")
    tap(page, "read-list", "flip")
    expect_short_names(page, "Cole C.")
    tap(page, "other-list", "cancel", f"pupil:{ann.id}")
    assert faults(page) == []
    tap(page, "unlock")
    fill(page, short_name="<b>Annie</b>")
    tap(page, "save-pupil")
    expect(seat(page, ann.id)).to_have_text("Ash Ann <b>Annie</b>")

    tap(page, f"pupil:{bob.id}", "more-for-pupil")
    with page.expect_download() as saved:
        tap(page, "export-pupil")
    assert "Bell Bob" in json.dumps(json.loads(saved.value.path().read_bytes()))
    tap(page, "delete-pupil", "confirm")
    expect(page.locator('[data-spot^="pupil:"]')).to_have_count(1)
    tap(page, "more", "delete-class", "confirm")
    expect(page.get_by_text("Add your first class")).to_be_visible()
    assert own.ask("GET", "").status_code == 404


def test_a_refused_token_leads_to_sign_in_and_back(teacher, teacher_page):
    own = teacher.new_class("Ash Ann")
    teacher.ask("DELETE", "/teacher/session")
    page = teacher_page(f"#/class/{own.id}")
    expect(page.get_by_role("alert")).to_contain_text("You have been signed out")
    assert faults(page) == []
    fill(page, username=teacher.login, password="seven eights")
    tap(page, "sign-in")
    expect(page.get_by_role("alert").last).to_contain_text("the password is wrong")
    fill(page, password=PASSWORD)
    tap(page, "sign-in")
    expect(seat(page, own.pupils[0].id)).to_be_visible()

    tap(page, "back", "change-password")
    fill(page, password=PASSWORD, new_password="nine nines 81")
    tap(page, "save-password")
    expect(page.get_by_role("status")).to_contain_text("Your password is changed")
    tap(page, "close", "invite")
    link = page.get_by_role("textbox", name="The invitation link").input_value()
    tap(page, "close", "sign-out")
    expect(spot(page, "sign-in")).to_be_visible()
    page.goto(link[:-1])
    expect(page.get_by_role("alert")).to_contain_text("was not copied in full")
    page.goto(link)
    expect(spot(page, "join")).to_be_visible()
