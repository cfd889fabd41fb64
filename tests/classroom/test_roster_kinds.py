"""A class list is read right, or else the preview doubts each name that is wrong."""

from configparser import ConfigParser
from pathlib import Path

import pytest

from polyana.classroom.roster.reader import WhichColumns, read_roster

PUPILS = {
    "first_last": ["Ada Fenwick", "Omar Tilbury", "Lucy Marlow"],
    "last_first": ["Fenwick Ada", "Tilbury Omar", "Marlow Lucy"],
    "with_commas": ["Fenwick, Ada", "Tilbury, Omar", "Marlow, Lucy"],
    "russian": ["Ёлкина Анна", "Громов Пётр", "Шевчук Егор"],
    "patronymics": ["Ёлкина Анна Игоревна", "Громов Пётр Ильич", "Шевчук Егор Олегович"],
}
KINDS = ConfigParser(delimiters=["="], interpolation=None)
KINDS.read(Path(__file__).parent / "samples" / "class-lists" / "kinds.ini", "utf-8")


def lists(suffix):
    return [
        pytest.param(text, name.partition(" --class ")[2] or None, pupils, id=name)
        for section, pupils in PUPILS.items()
        if section + suffix in KINDS
        for name, text in KINDS[section + suffix].items()
    ]


def read(text, **answers):
    return read_roster(text.replace("|", "\n").replace("→", "\t").encode(), **answers)


@pytest.mark.parametrize(("text", "class_name", "pupils"), lists(""))
def test_a_list_is_read_right(text, class_name, pupils):
    roster = read(text, class_name=class_name)
    assert [pupil.name for pupil in roster.pupils] == pupils
    assert not any(isinstance(question, WhichColumns) for question in roster.questions)


@pytest.mark.parametrize(("text", "class_name", "pupils"), lists(" doubted"))
def test_just_the_wrong_names_are_doubted(text, class_name, pupils):
    kept = [
        row for row in read(text, class_name=class_name, grid=True).grid.rows if not row.skipped
    ]
    assert [bool(row.doubt) for row in kept] == [row.full_name not in pupils for row in kept]


@pytest.mark.parametrize(
    ("text", "class_name"),
    [
        ("Surname,Called|Okafor,Chidi|Wu,Mei|Adeyemi,Tolu", None),
        ("3A,3B|Perry Nash,Ada Fenwick|Ivy Dunn,Omar Tilbury", "3B"),
    ],
)
def test_a_column_that_may_hold_names_is_asked_about(text, class_name):
    assert isinstance(read(text, class_name=class_name).questions[0], WhichColumns)
