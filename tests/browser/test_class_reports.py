"""What a teacher reads and prints: the class's report, pages for parents, cards and worksheets."""

import re
from datetime import date, timedelta

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.axe import faults
from tests.browser.profiles import answer
from tests.browser.qr import scan
from tests.browser.tables import DESKTOP, PHONE, spot, tap
from tests.calling import Caller
from tests.schooling import Teacher

ODD_NAMES = ["<b>Ann</b>", "=1+1", "Ёжик 🦔"]
ALL_FACTS = {"tables": list(range(2, 13)), "up_to": 12, "division": True}
PICTURES = ["apple", "house", "car", "umbrella", "star", "tree", "boat", "carrot", "scissors"]


@pytest.fixture(scope="module")
def teacher(sqlite_server):
    with Caller(sqlite_server.url) as api:
        yield Teacher(sqlite_server, api)


@pytest.fixture
def thirty(server, teacher):
    """All have 132 facts to learn. The first pupil is stuck, and eight have missed 7 × 8."""
    own = teacher.new_class(*ODD_NAMES, *[f"Яковлева Аня{number}" for number in range(26)])
    own.do("POST", "/pupils", pupils=[{"full_name": "Я" * 120, "name": "Я", "avatar": "pig"}])
    own.ask("PUT", "/goal", **ALL_FACTS)
    first, *others = ({"id": pupil.id} for pupil in own.pupils[:8])
    misses = [(7, each, days, False) for days in (9, 5, 3, 0) for each in (6, 8, 9)]
    answer(server, first, (2, 3, 9.1, True), (2, 3, 5.1, True), (2, 3, 1, True), *misses)
    for other in others:
        answer(server, other, (8, 7, 0, False))
    return own


@pytest.fixture
def show(visit, teacher):
    def show(page, own, server="", part="", **how):
        storage = {"teacher": {"login": teacher.login, "name": "", "token": teacher.token}}
        return visit(f"{server}#/{page}/{own.id}{part}", storage=storage, **how)

    return show


def printed_pages(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def test_the_report_leads_from_what_to_do_to_the_pupils_and_the_map(show, thirty):
    page = show("report", thirty, size=DESKTOP)
    expect(page.locator("[data-stuck] li")).to_have_text(re.compile(r"Ann.*Keeps missing 6.×.7"))
    expect(page.locator("[data-reteach] button")).to_have_text(re.compile(r"7 × 8\s+missed by 8"))
    expect(page.locator("[data-trend]")).to_contain_text("8 of 30 practised")
    rows, names = page.locator("[data-map] tbody tr"), page.locator("[data-map] tbody .full")
    listed = [one["full_name"] for one in thirty.board()["pupils"]]
    expect(names).to_have_text(listed)
    expect(rows.first.locator("td").first).to_have_text("0/132")
    tap(page, "sort:last")
    expect(names).to_have_text(listed[8:] + listed[:8])
    assert faults(page) == []

    tap(page, "reteach:multiply:7:8")
    facts = [" ".join(text.split()) for text in page.locator("thead th").all_text_contents()[1:]]
    cells = dict(zip(facts, rows.first.locator("td").all_text_contents(), strict=True))
    assert "Missed last time" in cells["7 × 8"]
    assert "Not met yet" in cells["84 ÷ 7"]
    tap(page, "table:3")
    expect(rows.first.locator("td").first).to_contain_text("Right, not yet quick")
    assert faults(page) == []

    with page.expect_download() as saved:
        tap(page, "save:xlsx")
    assert saved.value.suggested_filename == "2 «А».xlsx"
    with saved.value.path().open("rb") as file:
        names = [cell.value for cell in load_workbook(file).active["A"]]
    assert names[:4] == ["Pupil", *ODD_NAMES]

    # On a phone a whole table fits the width, and its rows scroll under their headings.
    page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    tap(page, "operation:divide")
    spot(page, "pupil:29").scroll_into_view_if_needed()
    expect(rows.last.locator("td").last).to_be_in_viewport(ratio=0.9)
    assert page.locator("[data-map]").evaluate("map => map.scrollWidth <= map.clientWidth")

    tap(page, "language:ru")
    with page.expect_download() as saved:
        tap(page, "save:csv")
    assert saved.value.path().read_text("utf-8-sig").startswith("Ученик;")


def test_a_report_waits_for_answers_and_then_has_each_pupils_history(server, show, teacher):
    own = teacher.new_class("<b>Ann</b>")
    page = show("report", own)
    expect(page.locator("[data-notice]")).to_contain_text("No answers yet")
    expect(spot(page, "back")).to_have_attribute("href", f"#/class/{own.id}")

    answer(server, {"id": own.pupils[0].id}, (2, 3, 3, True), (2, 3, 3, True), (6, 7, 0, False))
    page.reload()
    expect(page.locator("main")).to_contain_text("off the projector")
    assert faults(page) == []
    tap(page, "pupil:0")
    expect(page.get_by_role("dialog").locator("h2")).to_have_text("<b>Ann</b>")
    expect(page.locator("[data-days] td")).to_have_text([*"1100", *"2110"])
    expect(page.locator("[data-counts]")).to_contain_text(["Answers: 3. Counted: 2."] * 2)
    expect(page.locator("[data-next]")).to_contain_text("6 × 7")
    assert faults(page) == []


def test_each_family_gets_one_page_about_their_own_child(show, thirty):
    page = show("parents", thirty, language="ru")
    expect(page.locator("article")).to_have_count(30)
    assert printed_pages(page, "A4") == printed_pages(page, "Letter") == 30

    page = show("report", thirty)
    tap(page, "pupil:0", "pupil-parents")
    expect(page.locator("article h2")).to_have_text("<b>Ann</b>")
    expect(page.locator("article p.known")).to_contain_text("<b>Ann</b> is setting out")
    expect(page.locator("article td.begun")).to_have_count(8)  # four facts, in two tables each
    expect(page.locator("[data-next]")).to_contain_text("7 × 8 = 56")
    assert faults(page) == []


def test_cards_print_eight_to_a_page_and_lead_to_the_class(server, show, teacher):
    own = teacher.new_class(*ODD_NAMES, *[f"Яковлева Аня{number}" for number in range(6)])
    school = f"http://school.test:{server.port}/"
    page = show("cards", own, school)
    expect(page.locator("[data-qr]")).to_have_count(9)
    assert printed_pages(page, "Letter") == 2

    pupil = own.pupils[1]
    spot(page, "whose").select_option(pupil.id)
    card = page.locator("article")
    expect(card).to_contain_text("=1+1")
    for shown, number in zip(card.locator("li span").all(), pupil.pictures, strict=True):
        expect(shown).to_contain_text(PICTURES[number], ignore_case=True)
    expect(card.locator("[data-code]")).to_have_text(f"{own.code[:4]} {own.code[4:]}")
    assert scan(page) == f"{school}#/school/{own.code}"
    assert faults(page) == []


def test_cards_warn_of_an_address_that_tablets_cannot_open(show, teacher):
    page = show("cards", teacher.new_class("Lee Ann"))
    expect(page.get_by_role("alert")).to_contain_text("Tablets cannot open")
    expect(page.get_by_text("--lan")).to_be_visible()


def test_a_worksheet_takes_one_page_and_the_key_solves_it(show, teacher):
    own = teacher.new_class(*ODD_NAMES)
    page = show("worksheets", own, language="ru")
    expect(page.locator("article h2")).to_have_text(ODD_NAMES)
    assert printed_pages(page, "Letter") == 4

    spot(page, "whose").select_option(own.pupils[2].id)
    expect(page.locator("tbody th")).to_have_text(["Ёжик 🦔"])
    assert len(solved_problems(page)) == 24
    assert faults(page) == []


def test_homework_prints_a_part_a_day_and_namesakes_whole(show, teacher):
    own = teacher.new_class(*["Константинопольская-Преображенская Александра"] * 2)
    own.ask("PUT", "/goal", **ALL_FACTS)
    form = {"tables": [12], "days": 4, "last_day": str(date.today() + timedelta(7))}
    id = own.ask("POST", "/homework", **form).json()["id"]
    page = show("worksheets", own, part=f"/{id}", language="ru")
    expect(page.locator("article h3")).to_have_text([f"День {day}" for day in "12341234"])
    assert printed_pages(page, "A4") == printed_pages(page, "Letter") == 3
    name = page.locator("tbody th").last
    expect(name).to_contain_text("(Александра К. 2)")
    assert name.evaluate("cell => cell.scrollWidth <= cell.clientWidth")

    spot(page, "whose").select_option(own.pupils[1].id)
    expect(page.locator("article")).to_have_count(1)
    assert {sign for _, sign, *_ in solved_problems(page)} == {"·", ":"}


def solved_problems(page):
    """Fills one pupil's Russian sheet in from the key, and checks each problem."""
    solved, keys = [], page.locator("td").all_text_contents()
    for problem, key in zip(page.locator("article li").all_text_contents(), keys, strict=True):
        parts = re.fullmatch(r"\d+\)(\d*)([·:])(\d*)=(\d*)", "".join(problem.split())).groups()
        assert parts.count("") == 1
        left, sign, right, result = (part or key for part in parts)
        assert int(result) == (int(left) * int(right) if sign == "·" else int(left) / int(right))
        solved.append((left, sign, right, result))
    return solved
