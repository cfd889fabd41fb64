"""Class lists as workbooks, and the `polyana roster` command."""

import os
import random
import struct
import subprocess
import sys
import tracemalloc
import zipfile
from datetime import date, timedelta
from io import BytesIO

import pytest
from msgspec import to_builtins
from openpyxl import Workbook
from typer.testing import CliRunner

from polyana.classroom.roster.reader import read_roster
from polyana.cli import app
from polyana.core.errors import Refusal

NAMES = ["Иванов Пётр", "Ёлкина Анна"]
CLASS = [["№", "ФИО"], [1, NAMES[0]], [2, NAMES[1]]]
OTHER_CLASS = [["Ким Майя"], ["Юрин Олег"], ["Котов Лев"]]
SHEET = "xl/worksheets/sheet1.xml"


def workbook(*sheets, change=lambda book: None):
    book = Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Лист{number}")
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(saved := BytesIO())
    return saved.getvalue()


def archive(parts):
    with zipfile.ZipFile(packed := BytesIO(), "w", zipfile.ZIP_DEFLATED) as out:
        for name, part in parts.items():
            out.writestr(name, part)
    return packed.getvalue()


def edited(data, old, new, part=SHEET):
    with zipfile.ZipFile(BytesIO(data)) as source:
        parts = {name: source.read(name).decode() for name in source.namelist()}
    assert old in parts[part]
    return archive(parts | {part: parts[part].replace(old, new)})


def names(data, **answers):
    roster = read_roster(data, **answers)
    assert roster.questions == []
    return [pupil.name for pupil in roster.pupils]


def refusal(data, **answers):
    with pytest.raises(Refusal) as caught:
        read_roster(data, **answers)
    return caught.value.code, caught.value.figures


def test_merged_cells_and_a_second_parent_below():
    def merge(book):
        for cells in ("A1:C1", "A3:A4", "B3:B4"):
            book.active.merge_cells(cells)

    rows = [["3 А"], ["№", "Ученик", "Родители"], [1, NAMES[0], "Иванова Ольга"]]
    rows += [[None, None, "Иванов Олег"], [2, NAMES[1], "Ёлкина Ия"]]
    data = workbook(rows, change=merge)
    assert names(data) == NAMES
    assert read_roster(data).left_out == ["3 А", "№ Ученик Родители"]


def test_hidden_empty_and_repeated_sheets_and_notes_raise_no_question():
    def hide(book):
        book.worksheets[0].sheet_state = "hidden"
        book.active = 1

    notes = [["Заполнить до пятницы"], ["Сдать завучу"]]
    assert names(workbook(OTHER_CLASS, [], notes, CLASS, CLASS, change=hide)) == NAMES


def test_two_classes_are_asked_about():
    data = workbook(OTHER_CLASS, [], CLASS)
    sheets = [
        {"index": 0, "name": "Лист1", "pupils": 3},
        {"index": 2, "name": "Лист3", "pupils": 2},
    ]
    assert to_builtins(read_roster(data).questions) == [{"code": "which_sheet", "sheets": sheets}]
    assert names(data, sheet=2) == NAMES
    assert refusal(data, sheet=3) == ("roster_no_such_sheet", {"index": 3, "count": 3})


def test_a_formula_gives_its_saved_result_and_loses_no_child_without_one():
    data = workbook([*CLASS, [3, "=D1"]])
    assert refusal(data) == ("roster_formula", {"row": 4})
    data = edited(data, '<c r="B4">', '<c r="B4" t="str">')
    assert names(data) == NAMES  # its result is the empty text
    assert names(edited(data, "</f><v />", "</f><v>Ким Майя</v>")) == [*NAMES, "Ким Майя"]
    assert names(workbook([*CLASS, [3, "=1+1"]])) == [*NAMES, "=1+1"]


def test_an_error_is_refused_only_in_place_of_a_name():
    assert refusal(workbook([*CLASS, [3, "#REF!"]])) == ("roster_formula", {"row": 4})
    assert names(workbook([*CLASS, ["=A3+1", "Ким Майя", "#REF!"]])) == [*NAMES, "Ким Майя"]


def test_dates_and_durations_are_not_names():
    for detail in (date(2017, 3, 1), timedelta(days=2)):
        assert names(workbook([["Иванов", "Пётр", detail]])) == NAMES[:1]


def test_without_calamine_the_refusal_says_to_save_as_csv(monkeypatch):
    monkeypatch.setitem(sys.modules, "python_calamine", None)
    assert refusal(workbook(CLASS)) == ("roster_wrong_kind", {"kind": "xlsx"})


def test_a_pupil_far_down_or_far_along_is_read():
    assert names(workbook([*CLASS, *[[]] * 2500, [3, "Ким Майя"]])) == [*NAMES, "Ким Майя"]
    assert names(workbook([NAMES * 60])) == NAMES * 60


def test_a_sheet_that_is_too_long_is_refused_and_spoils_no_other():
    figures = [[number] for number in range(5000)]
    assert refusal(workbook([*CLASS, *figures, [3, "Ким Майя"]]))[0] == "roster_too_many_pupils"
    assert names(workbook([*figures, [0]], CLASS)) == NAMES


def test_a_csv_that_excel_opened_into_one_column():
    assert names(workbook([["№;ФИО;Пол"], ["1;Иванов Пётр;м"], ["2;Ёлкина Анна;ж"]])) == NAMES


def test_wrong_dimensions_and_unreadable_styles_do_not_matter():
    data = edited(workbook(CLASS), 'ref="A1:B3"', 'ref="A1"')
    assert names(edited(data, "gray125", "plaid", "xl/styles.xml")) == NAMES


@pytest.mark.parametrize(
    "rows",
    [
        '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>',
        "<row/>" * 1_000_000,
        "".join(f'<row r="{n}"><c r="A{n}" s="0"/></row>' for n in range(4, 150_000)),
    ],
    ids=["a far-away cell", "a million empty rows", "formatted cells"],
)
def test_empty_space_takes_little_memory(rows):
    data = edited(workbook(CLASS), "</sheetData>", rows + "</sheetData>")
    tracemalloc.start()
    try:
        assert names(data) == NAMES
        assert tracemalloc.get_traced_memory()[1] < 40_000_000
    finally:
        tracemalloc.stop()


def test_the_unpacked_size_is_counted_and_not_believed():
    data = archive({SHEET: " " * 11_000_000})
    understated = data.replace(struct.pack("<I", 11_000_000), struct.pack("<I", 100))
    assert understated != data
    for one in (data, understated):
        assert refusal(one) == ("roster_too_large_unpacked", {"limit": 10 * 1024 * 1024})


def test_other_refusals():
    assert refusal(archive({"word/document.xml": ""}))[1] == {"kind": "document"}
    assert refusal(archive({"mimetype": "opendocument.text"}))[1] == {"kind": "document"}
    assert refusal(archive({"Index/Document.iwa": ""}))[1] == {"kind": "spreadsheet"}
    assert refusal(archive({"class.csv": "Ann"}))[1] == {"kind": "archive"}
    assert refusal(workbook(CLASS)[:-100])[0] == "roster_damaged"
    entity = '<!DOCTYPE x [<!ENTITY a "b">]><worksheet'
    data = edited(edited(workbook(CLASS), "<worksheet", entity), NAMES[0], "&a;")
    assert refusal(data)[0] == "roster_damaged"
    assert refusal(workbook([]))[0] == "roster_no_names"
    assert refusal(workbook([["Ann Lee"]] * 2500))[0] == "roster_too_many_pupils"
    assert refusal(workbook(*[[]] * 101)) == ("roster_too_many_sheets", {"limit": 100})


def test_a_changed_byte_gives_the_same_pupils_or_a_refusal():
    data, chance = workbook(CLASS), random.Random(1)
    outcomes = set()
    for _ in range(100):
        broken = bytearray(data)
        broken[chance.randrange(len(data))] ^= 0xFF
        try:
            outcomes.add(tuple(names(bytes(broken))))
        except Refusal:
            outcomes.add("refused")
    assert outcomes == {tuple(NAMES), "refused"}


def test_the_command_prints_utf8_into_a_pipe_and_minds_no_order(tmp_path):
    (file := tmp_path / "class.csv").write_bytes("3 А\r\n1;Цой Айгуль\r\n2;Ли Ён".encode("cp1251"))
    command = [sys.executable, "-m", "polyana", "roster", file]
    done = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert done.stdout.decode().splitlines() == ["Цой Айгуль", "Ли Ён"]


@pytest.mark.parametrize(
    ("flags", "code", "words"),
    [
        ([], 1, "--sheet N:\n  1  Лист1 (pupils: 2)"),
        (["--sheet", "2"], 1, "--columns N or N,N:\n  1  no heading: Ким Майя"),
        (["--sheet", "2", "--columns", "2"], 0, "Ким Ирина\nЮрина Ольга\n"),
        (["--sheet", "0"], 1, "there is no sheet 0"),
        (["--columns", "B"], 1, "--columns takes numbers"),
    ],
)
def test_the_command_names_the_flags_that_answer_it(tmp_path, flags, code, words):
    pairs = [["Ким Майя", "Ким Ирина"], ["Юрин Олег", "Юрина Ольга"]]
    (file := tmp_path / "class.xlsx").write_bytes(workbook(CLASS, pairs))
    done = CliRunner().invoke(app, ["roster", str(file), *flags])
    assert done.exit_code == code
    assert words in (done.stderr if code else done.stdout)
    assert not (done.stdout if code else done.stderr)


def test_the_command_names_a_missing_file(tmp_path):
    done = CliRunner().invoke(app, ["roster", str(tmp_path / "gone.csv")])
    assert done.exit_code == 1
    assert "gone.csv: No such file" in done.stderr
