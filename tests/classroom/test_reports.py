import csv
import io
import time

import openpyxl
import pytest

from tests.calling import Caller, error_of
from tests.schooling import Teacher
from tests.serving import LiveServer

pytestmark = pytest.mark.each_database

ODD = ["007 Бонд", "=1+1", "@sum -2", 'Ёжик; "🦔"', "Иванова Анна"]


@pytest.fixture
def own(teacher):
    own = teacher.new_class(*ODD)
    anna = next(pupil for pupil in own.pupils if pupil.name == "Анна И.")
    anna.sign_in()
    own.missed = anna.warm_up(right=False, tables=[7])
    return own


def test_a_worksheet_begins_from_the_pupils_own_misses(own):
    sheets = {
        sheet["full_name"]: sheet["problems"] for sheet in own.ask("GET", "/worksheets").json()
    }

    def times_asked(name):
        missed = {own.missed["rows"], own.missed["each"]}
        return sum({problem["rows"], problem["each"]} == missed for problem in sheets[name])

    assert times_asked("Иванова Анна") == 3
    assert all(len(problems) == 24 for problems in sheets.values())
    assert all(one["rows"] * one["each"] == one["total"] for one in sheets["=1+1"])
    assert sheets["Иванова Анна"] != sheets["=1+1"]


def test_a_csv_for_russian_excel(own):
    file = own.ask("GET", "/report.csv?lang=ru").content
    assert file.startswith("\ufeffУченик;".encode())
    _, *rows = csv.reader(io.StringIO(file.decode("utf-8-sig"), newline=""), delimiter=";")
    by_name = {row[0]: row[1:] for row in rows}
    assert by_name.keys() == {"'007 Бонд", "'=1+1", "'@sum -2", *ODD[3:]}
    assert [cell for cell in by_name["Иванова Анна"] if cell] == [*"010", "ошибка"]


def test_names_in_a_workbook_are_text(own):
    sheet = openpyxl.load_workbook(
        io.BytesIO(own.ask("GET", "/report.xlsx?lang=en").content)
    ).active
    assert {(cell.value, cell.data_type) for cell in sheet["A"][1:]} == {
        (name, "s") for name in ODD
    }
    assert (sheet["E1"].value, sheet.max_column) == ("2 × 2", 40)


def test_the_released_columns_stay_in_place_whatever_the_goal(teacher, server):
    own, goal = teacher.new_class("Lee Ann"), {"tables": [12], "up_to": 5}
    server.call(server.database.change_preferences(own.pupils[0].id, "goal", goal))
    file = own.ask("GET", "/report.xlsx?lang=en&totals=true").content
    book = openpyxl.load_workbook(io.BytesIO(file))
    headings, row = book.active.values
    facts = [f"{low} × {high}" for low in range(2, 10) for high in range(low, 10)]
    assert headings[:40] == ("Pupil", "Facts remembered", "Answers", "Right answers", *facts)
    assert dict(zip(headings[40:], row[40:], strict=True)) == {
        "Facts known by heart": 0,
        "Facts in the goal": 4,
        "Last practice": None,
        "Answers that counted": 0,
        "Right answers that counted": 0,
        "Table 12: known by heart": 0,
        **{f"{low} × 12": None for low in range(2, 6)},
    }


def test_answers_outside_the_36_facts_are_counted_and_a_pupils_own_goal_is_followed(own, server):
    anna = next(pupil for pupil in own.pupils if pupil.name == "Анна И.")
    (first,), now = anna.export()["questions"], time.time()
    division = {"operation": "divide", "unknown": "rows", "rows": 11, "each": 12, "answer": 1}
    shown = {"unknown": "total", "rows": 3, "each": 3, "answer": 9, "shown": True}
    others = [division, shown, shown | {"each": 21, "answer": 63}]
    more = [first | one | {"id": f"q{n}", "answered_at": now} for n, one in enumerate(others)]
    assert anna.add({"format": 1, "questions": more}).json() == {"added": 3}

    def row():
        text = own.ask("GET", "/report.csv?lang=en&totals=true").content.decode("utf-8-sig")
        return next(one for one in csv.DictReader(io.StringIO(text)) if "Анна" in one["Pupil"])

    counts = ["Answers", "Right answers", "Answers that counted", "Right answers that counted"]
    assert [*map(row().get, counts)] == ["4", "2", "2", "0"]
    columns = len(row())
    assert own.ask("POST", "/plan", game="flowers", seating="level").status_code == 200

    goal = {"tables": [12], "up_to": 12, "division": True}
    server.call(server.database.change_preferences(anna.id, "goal", goal))
    assert (len(row()), row()["132 ÷ 11"], row()["2 × 2"]) == (columns + 1 + 22, "missed", "")
    (hardest,) = own.ask("GET", "/report").json()["hardest"]
    assert (hardest["fact"], hardest["operation"]) == ([11, 12], "divide")
    sheet = next(one for one in own.ask("GET", "/worksheets").json() if one["id"] == anna.id)
    assert all(12 in (one["rows"], one["each"]) for one in sheet["problems"])
    assert {one["unknown"] for one in sheet["problems"] if one["operation"] == "divide"} == {"rows"}


def test_a_pupils_new_name_reaches_the_lesson_that_is_going_on(teacher):
    own = teacher.new_class("Иванова Анна", "Петров Боб")
    for pupil in own.pupils:
        pupil.sign_in()
    own.begin([0, 1])
    own.do("PUT", f"/pupils/{own.pupils[0].id}", full_name="Ли Яна", name="Яна Л.", avatar="owl")
    table, _ = own.pupils[1].table()
    assert {seat["name"] for seat in table.look()["table"]["seats"]} == {"Яна Л.", "Боб П."}


def test_an_export_has_every_answer_and_no_key(own):
    export = own.ask("GET", "/export")
    assert sum(len(pupil["questions"]) for pupil in export.json()["pupils"]) == 1
    assert {pupil["full_name"] for pupil in export.json()["pupils"]} == set(ODD)
    assert not any(word in export.text for word in ("hash", "pictures", own.code))
    one = own.ask("GET", f"/pupils/{own.pupils[0].id}/export").json()
    assert one == export.json()["pupils"][0]


def test_deleted_means_gone_from_the_files_old_games_and_old_names_too(tmp_path):
    def stored(*words):
        files = b"".join(path.read_bytes() for path in tmp_path.iterdir())
        return [word for word in words if word.encode() in files]

    with LiveServer(tmp_path / "db") as server, Caller(server.url) as api:
        own = Teacher(server, api).new_class("Аксёнова Ефросинья", "Бубенцов Харитон")
        for pupil in own.pupils:
            pupil.sign_in()
            pupil.warm_up()
        own.begin([0, 1])
        table, _ = own.pupils[1].table()
        own.do("POST", "/lesson/bell", at_once=True)
        renamed = {"full_name": "Вяземская Аграфена", "name": "Аграфена В.", "avatar": "fox"}
        own.do("PUT", f"/pupils/{own.pupils[0].id}", **renamed)
        own.begin([0, 1])
        assert stored("Ефросинья", "Аграфена") == ["Ефросинья", "Аграфена"]  # one in each game

        own.do("DELETE", f"/pupils/{own.pupils[0].id}")
        traces = ["Аксёнова", "Ефросинья", "Вяземская", "Аграфена", own.pupils[0].id]
        assert stored(*traces, "Харитон") == ["Харитон"]
        assert table.ask("GET", "/record").json()["seats"] == [
            {"name": ""},
            {"name": "Харитон Б.", "avatar": "fox"},
        ]
        own.do("DELETE", "")
        assert stored("Бубенцов", "Харитон", "2 «А»", own.id, table.id) == []
        assert error_of(table.ask("GET", "")) == (404, "no_table")


def test_namesakes_are_told_apart_in_the_report(teacher):
    report = teacher.new_class("Жуков Ян", "Жуков Ян").ask("GET", "/report").json()
    names = [pupil["full_name"] for pupil in report["pupils"]]
    assert names == ["Жуков Ян (Ян Ж.)", "Жуков Ян (Ян Ж. 2)"]
