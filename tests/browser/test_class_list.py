"""The preview of a class list: the sheet as a grid, and a choice of class or sheet."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import faults
from tests.browser.tables import expect_text, spot, tap
from tests.classroom.test_roster_files import workbook
from tests.schooling import Teacher


@pytest.fixture
def own(server, api):
    return Teacher(server, api).new_class("Ash Ann")


@pytest.fixture
def page(visit, own):
    account = {"login": own.teacher.login, "name": "Ms", "token": own.teacher.token}
    page = visit(f"#/class/{own.id}", storage={"teacher": account}, size=(360, 640))
    tap(page, "add-pupils")
    return page


def upload(page, content):
    file = {"name": "list", "mimeType": "text/plain", "buffer": content}
    page.locator("[type=file]").set_input_files(file)


def save(page, own):
    tap(page, "save-pupils")
    expect(spot(page, "add-pupils")).to_be_visible()
    return {pupil["full_name"]: pupil["name"] for pupil in own.board()["pupils"][1:]}


def test_a_class_is_taken_from_a_schools_file_and_put_right_in_the_grid(page, own):
    others = [f"{n},Orr,Max,Max,{n % 6 + 4}{'ABCDEFGH'[n % 8]},Active" for n in range(1500)]
    ours = ["7,Fenwick,Jo,Ada,Oak,Active", "8,Quill,Di,Toby (EAL),Oak,Active"]
    ours += ["9,Nash,Al,Perry,Oak,Left", "10,Day,Bo,Lucy,Oak,Active"]
    upload(page, "\n".join(["ID,Surname,Name,Kid,Class,Status", *others, *ours]).encode())
    expect(spot(page, "class:Oak")).to_contain_text("3 pupils")
    expect(spot(page, "save-pupils")).to_have_count(0)
    tap(page, "class:Oak")
    expect_text(page, "left-out", "Has left")
    spot(page, "row:1505").uncheck()
    page.get_by_label("Pupils see, 1").fill("Addie")
    spot(page, "column:3").select_option("First name")
    expect(page.get_by_text("Not saved: (EAL)")).to_be_visible()
    expect(spot(page, "column:2")).to_have_value("none")
    spot(page, "row:1504").check()
    assert faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert save(page, own) == {
        "Fenwick Ada": "Addie",
        "Nash Perry": "Perry N.",
        "Quill Toby": "Toby Q.",
    }


def test_a_sheet_is_chosen_and_a_doubted_row_stands_out(page, own):
    upload(page, workbook([["Ian Ross"], ["Lucy Day"]], [["Max Orr"], ["Chidi"], ["Ivy Dunn"]]))
    tap(page, "sheet:0", "sheet:1")
    expect(page.locator("[data-row]").nth(1)).to_contain_text("Unlike the other names")
    page.get_by_label("Full name, 2").fill("Chidi Okafor")
    assert save(page, own) == {"Chidi Okafor": "Chidi", "Ivy Dunn": "Ivy D.", "Max Orr": "Max O."}


def test_a_note_that_is_deleted_from_a_full_name_leaves_the_short_name_too(page, own):
    upload(page, b"Surname,Forename\nOrr,Max Asthma\nDunn,Ivy\nDay,Lucy")
    expect(page.locator("[data-row]").first).to_contain_text("Unlike the other names")
    page.get_by_label("Full name, 1").fill("Orr Max")
    assert save(page, own) == {"Day Lucy": "Lucy D.", "Dunn Ivy": "Ivy D.", "Orr Max": "Max O."}
