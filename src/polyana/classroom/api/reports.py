"""Operations that give what a class knows."""

from typing import Literal

from msgspec import Struct

from polyana.api.operations import File, Routes
from polyana.api.profiles import TimeZoneQuery
from polyana.classroom import report, worksheets
from polyana.classroom.api.guards import OwnClass
from polyana.classroom.homework import find_homework
from polyana.classroom.school import School
from polyana.classroom.spreadsheets import Language, to_csv, to_rows, to_xlsx
from polyana.offload.threads import in_thread

routes = Routes("/api/classes/{class_id}")

REPORTS = "class reports"
SPREADSHEETS = {
    "csv": (to_csv, "text/csv"),
    "xlsx": (to_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
}


class SpreadsheetQuery(Struct):
    lang: Language = "ru"
    #: Adds the totals, and the facts beyond 9 × 9, after the first 40 columns.
    totals: bool = False


class WorksheetQuery(Struct):
    #: The id of some homework of the class, to be done on paper.
    homework: str | None = None


@routes("GET /report", slow=True, rate=REPORTS)
async def get_report(host: School, class_: OwnClass, query: TimeZoneQuery) -> report.Report:
    """Gives what to do next, the class's totals, and each pupil's progress."""
    return await report.build_report(host, class_.id, query.utc_offset)


@routes("GET /report.{kind}", slow=True, rate=REPORTS)
async def get_spreadsheet(
    host: School, class_: OwnClass, kind: Literal["csv", "xlsx"], query: SpreadsheetQuery
) -> File:
    """Gives the report as a spreadsheet."""
    write, media_type = SPREADSHEETS[kind]
    built = await report.build_report(host, class_.id, None)
    content = await in_thread(lambda: write(to_rows(built, query.lang, query.totals), query.lang))
    return File(content, media_type, f"class.{kind}")


@routes("GET /worksheets", slow=True, rate=REPORTS)
async def get_worksheets(
    host: School, class_: OwnClass, query: WorksheetQuery
) -> list[worksheets.Worksheet]:
    """Gives each pupil problems on their own weak facts, with the answers."""
    id = query.homework
    homework = None if id is None else await find_homework(host.database, class_.id, id)
    return await worksheets.build_worksheets(host, class_.id, homework)
