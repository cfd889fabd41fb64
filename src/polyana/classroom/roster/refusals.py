"""The limits of a class list, and each way in which one is refused."""

from polyana.core.errors import Refusal

MEGABYTE = 1024 * 1024
LARGEST_FILE = MEGABYTE
LARGEST_UNPACKED = 10 * MEGABYTE
MOST_PUPILS = 200
MOST_SHEETS = 100
LONGEST_NAME = 120

_COPY = "Copy the names into a new file, or paste them"
_KINDS = {
    "xls": "an old Excel workbook (.xls). Save it as .xlsx or .csv",
    "spreadsheet": "a spreadsheet of another kind (.ods, .numbers, .xlsb). Save it as .xlsx",
    "document": "a word processor's document. Copy the names from it, and paste them",
    "pdf": "a PDF. Copy the names from it, and paste them",
    "web_page": "a web page or XML, whatever its name says. Open it, and save it as .xlsx",
    "picture": "a picture. Type or paste the names",
    "archive": "an archive. Unpack it, and give the list itself",
    "unknown": "neither text nor a workbook. Save the list as .xlsx, .csv or .txt",
}


def too_large() -> Refusal:
    message = f"the file is larger than {LARGEST_FILE // MEGABYTE} MB. {_COPY}"
    return Refusal("roster_too_large", message, limit=LARGEST_FILE)


def too_large_unpacked() -> Refusal:
    message = f"the workbook unpacks to more than {LARGEST_UNPACKED // MEGABYTE} MB. {_COPY}"
    return Refusal("roster_too_large_unpacked", message, limit=LARGEST_UNPACKED)


def too_many_pupils() -> Refusal:
    message = f"the list has more than {MOST_PUPILS} pupils. Give one class at a time"
    return Refusal("roster_too_many_pupils", message, limit=MOST_PUPILS)


def too_many_sheets() -> Refusal:
    message = f"the workbook has more than {MOST_SHEETS} sheets. {_COPY}"
    return Refusal("roster_too_many_sheets", message, limit=MOST_SHEETS)


def name_too_long(row: int) -> Refusal:
    message = f"the name in row {row} is longer than {LONGEST_NAME} characters. Give one name a row"
    return Refusal("roster_name_too_long", message, row=row, limit=LONGEST_NAME)


def wrong_kind(kind: str) -> Refusal:
    return Refusal("roster_wrong_kind", f"the file is {_KINDS[kind]}", kind=kind)


def damaged() -> Refusal:
    message = "the workbook is damaged. Open it and save it again, or paste the names"
    return Refusal("roster_damaged", message)


def protected() -> Refusal:
    message = "the file is protected by a password. Save a copy without one, or paste the names"
    return Refusal("roster_protected", message)


def unknown_encoding() -> Refusal:
    message = "the text is in an unknown encoding, or damaged. Save it as UTF-8, or paste the names"
    return Refusal("roster_encoding", message)


def formula(row: int) -> Refusal:
    cure = "Open the workbook and save it again, or paste the names"
    message = f"the name in row {row} is a formula with an error or no saved result. {cure}"
    return Refusal("roster_formula", message, row=row)


def no_names() -> Refusal:
    message = "no names were found. Give one pupil a row, or head their column Name or ФИО"
    return Refusal("roster_no_names", message)


def no_such_sheet(index: int, count: int) -> Refusal:
    message = f"there is no sheet {index + 1}: the file has {count}. Choose another"
    return Refusal("roster_no_such_sheet", message, index=index, count=count)


def no_such_column(index: int) -> Refusal:
    message = f"there is nothing in column {index + 1}. Choose another"
    return Refusal("roster_no_such_column", message, index=index)
