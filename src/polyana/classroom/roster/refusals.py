"""The limits of a class list, and each way in which one is refused."""

from polyana.core.errors import Refusal

MAX_ROSTER_BYTES = 1024 * 1024
MAX_UNPACKED_BYTES = 10 * MAX_ROSTER_BYTES
MAX_PUPILS = 200
MAX_SHEETS = 100
MAX_FULL_NAME_LENGTH = 120

_COPY = "Copy the names into a new file, or paste them"
_RESAVE = "Open the workbook and save it again, or paste the names"
_MESSAGES = {
    "too_large": f"the file is larger than 1 MB. {_COPY}",
    "too_large_unpacked": f"the workbook unpacks to more than 10 MB. {_COPY}",
    "too_many_pupils": f"the list has more than {MAX_PUPILS} pupils. Give one class at a time",
    "too_many_sheets": f"the file has more than {MAX_SHEETS} sheets or tables. {_COPY}",
    "name_too_long": "the name in row {row} is longer than {limit} characters. Give one name a row",
    "damaged": f"the workbook is damaged. {_RESAVE}",
    "protected": "the file is protected by a password. Save a copy without one, or paste the names",
    "encoding": "the text is in an unknown encoding, or damaged. Save it as UTF-8, or paste it",
    "formula": "the name in row {row} is a formula with an error or no saved result. " + _RESAVE,
    "no_names": "no names were found. Give one pupil a row, or head their column Name or ФИО",
    "no_such_sheet": "there is no sheet {number}: the file has {count}. Choose another",
    "no_such_column": "there is nothing in column {number}. Choose another",
    "no_such_class": "there is no class {name}. The file names {classes}",
}
_KINDS = {
    "xlsx": "a workbook, which cannot be read on this computer. Save it as .csv",
    "spreadsheet": "a Numbers spreadsheet. Save it as .xlsx",
    "document": "a word processor's document. Copy the names from it, and paste them",
    "pdf": "a PDF. Copy the names from it, and paste them",
    "web_page": "a web page or XML with no table in it. Open it, and save it as .xlsx",
    "picture": "a picture. Type or paste the names",
    "archive": "an archive. Unpack it, and give the list itself",
    "unknown": "neither text nor a workbook. Save the list as .xlsx, .csv or .txt",
}


def refusal(code: str, **figures: int | str) -> Refusal:
    number = int(figures.get("index", 0)) + 1  # people count from 1
    return Refusal(f"roster_{code}", _MESSAGES[code].format(number=number, **figures), **figures)


def wrong_kind(kind: str) -> Refusal:
    return Refusal("roster_wrong_kind", f"the file is {_KINDS[kind]}", kind=kind)
