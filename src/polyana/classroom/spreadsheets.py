"""A class's report as .xlsx and .csv. Names stay text, whatever they look like."""

import csv
import io
from typing import Literal

from polyana.classroom.report import PupilProgress, Report
from polyana.classroom.totals import fact_of_result
from polyana.learning.facts import ALL_FACTS, FACTS, Fact

Language = Literal["ru", "en"]
Row = list[str | int]

HEADINGS = {
    "en": ["Pupil", "Facts remembered", "Answers", "Right answers"],
    "ru": ["Ученик", "Выучено примеров", "Ответов", "Верных ответов"],
}
#: These follow the 36 facts, whose columns never move.
TOTALS = {
    "en": [
        *("Facts known by heart", "Facts in the goal", "Last practice"),
        *("Answers that counted", "Right answers that counted"),
    ],
    "ru": [
        *("Примеров назубок", "Примеров в цели", "Последнее занятие"),
        *("Засчитано ответов", "Засчитано верных"),
    ],
}
TABLE_TOTAL = {"en": "Table {}: known by heart", "ru": "Таблица на {}: назубок"}
WORDS = {
    "en": {
        "missed": "missed",
        "learning": "learning",
        "familiar": "nearly",
        "remembered": "remembered",
    },
    "ru": {"missed": "ошибка", "learning": "учим", "familiar": "почти", "remembered": "выучено"},
}
COLOURS = {"missed": "F8C9B4", "learning": "FCEBB0", "familiar": "CFE8B4", "remembered": "8CCB8A"}
TIMES, DIVIDED_BY = {"en": "×", "ru": "·"}, {"en": "÷", "ru": ":"}
#: Excel splits a .csv at its locale's list separator. A `sep=` line would make it ignore the BOM.
SEPARATORS = {"en": ",", "ru": ";"}


def to_rows(report: Report, language: Language, with_totals: bool) -> list[Row]:
    """With totals, it ends with a column for each table and further fact in any pupil's goal."""
    in_goals = {fact for pupil in report.pupils for fact in pupil.progress["goal"].facts}
    further = [fact for fact in ALL_FACTS if fact in in_goals and fact not in FACTS]
    tables = [one.table for one in report.totals.tables]
    headings: Row = [
        *HEADINGS[language],
        *(_heading(fact, language) for fact in FACTS),
        *TOTALS[language],
        *map(TABLE_TOTAL[language].format, tables),
        *(_heading(fact, language) for fact in further),
    ]
    rows = [headings, *(_row(pupil, tables, further, language) for pupil in report.pupils)]
    return rows if with_totals else [row[: len(HEADINGS[language]) + len(FACTS)] for row in rows]


def _row(pupil: PupilProgress, tables: list[int], further: list[Fact], language: Language) -> Row:
    answers, totals = pupil.progress["answers"], pupil.totals
    stages = {
        fact_of_result(one): "missed" if one["missed"] else one["stage"]
        for one in pupil.progress["facts"]
    }
    words = {fact: WORDS[language].get(stage, "") for fact, stage in stages.items()}
    by_table: dict[int, str | int] = {one.table: one.fluent for one in totals.tables}
    return [
        pupil.full_name,
        *([*stages.values()].count("remembered"), answers["given"], answers["right"]),
        *(words.get(fact, "") for fact in FACTS),
        *(totals.fluent, totals.total, totals.last_practised or ""),
        *(answers["counted"], answers["counted_right"]),
        *(by_table.get(table, "") for table in tables),
        *(words.get(fact, "") for fact in further),
    ]


def _heading(fact: Fact, language: Language) -> str:
    if fact.operation == "multiply":
        return f"{fact.low} {TIMES[language]} {fact.high}"
    return f"{fact.low * fact.high} {DIVIDED_BY[language]} {fact.low}"


def to_csv(rows: list[Row], language: Language) -> bytes:
    """A .csv has no text cells, so a name that starts oddly gets a quote."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter=SEPARATORS[language])
    for name, *figures in rows:
        writer.writerow([name if str(name)[0].isalpha() else f"'{name}", *figures])
    return text.getvalue().encode("utf-8-sig")


def to_xlsx(rows: list[Row], language: Language) -> bytes:
    # Imported here: it is slow to load, and seldom needed.
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "Polyana", "B2"
    sheet.column_dimensions["A"].width = 34
    sheet.sheet_format.defaultColWidth = 12
    fills = {WORDS[language][stage]: PatternFill("solid", COLOURS[stage]) for stage in COLOURS}
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            cell = sheet.cell(number, column, None if value == "" else value)
            if number == 1:
                cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True)
            elif column == 1:
                cell.data_type, cell.number_format = "s", "@"
            elif isinstance(value, str) and value in fills:
                cell.fill = fills[value]
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
