"""Reads the tables of a web page, or of Excel's XML. School systems save both as .xls."""

import re
from html.parser import HTMLParser

from polyana.classroom.roster.refusals import wrong_kind
from polyana.classroom.roster.rows import MAX_COLUMNS, Sheet, clean, make_rows


def read_tables(text: str) -> list[Sheet]:
    """Returns each table as a sheet, named by its caption or by the text above it."""
    (parser := _Parser()).feed(re.sub(r"<!\[CDATA\[|\]\]>|(?<=<!)\[", " ", text))  # "<![" fails it
    sheets = [Sheet(clean(it.name), make_rows(map(dict.items, it.rows))) for it in parser.tables]
    if not any(sheet.rows for sheet in sheets):
        raise wrong_kind("web_page")
    return sheets


class _Table:
    def __init__(self, name: str = "") -> None:
        self.name, self.column = name, 0
        self.rows: list[dict[int, str]] = []
        self._ends: dict[int, int] = {}  # by column, the row after those that its last cell spans

    def add_cell(self, sizes: dict[str, int]) -> None:
        self.column = sizes.get("ss:index", self.column + 2 if self.rows[-1] else 1) - 1
        while self.column < MAX_COLUMNS and self._ends.get(self.column, 0) > len(self.rows):
            self.column += 1
        width = sizes.get("colspan", sizes.get("ss:mergeacross", 0) + 1)
        for column in range(self.column, min(self.column + width, MAX_COLUMNS)):
            self._ends[column] = len(self.rows) + sizes.get("rowspan", 1)
        self.rows[-1][self.column] = ""


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tables: list[_Table] = []
        self._open = [_Table()]  # the page itself, and then the tables that the text is inside

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        tag, table = tag.removeprefix("ss:"), self._open[-1]
        if tag == "worksheet":
            table.name = dict(attrs).get("ss:name") or ""
        elif tag == "table":
            self.tables.append(_Table(table.name))
            self._open.append(self.tables[-1])
        elif tag in ("tr", "row"):
            table.rows.append({})
        elif tag in ("td", "th", "cell") and table.rows:
            table.add_cell({key: int(one[:4]) for key, one in attrs if one and one.isdecimal()})
        elif tag in ("br", "p", "div", "comment"):
            self.handle_data(" (" if tag == "comment" else " ")

    def handle_endtag(self, tag: str) -> None:
        if tag.removeprefix("ss:") == "table" and self._open[1:]:
            self._open.pop()

    def handle_data(self, data: str) -> None:
        table, data = self._open[-1], "" if self.cdata_elem in ("script", "style") else data
        if table.rows and table.rows[-1]:
            table.rows[-1][table.column] += data
        elif data.strip():
            table.name = data
