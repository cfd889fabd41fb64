"""The operation that reads a class list."""

from functools import partial

from msgspec import Struct
from msgspec.structs import asdict

from polyana.api.operations import Caller, Routes
from polyana.classroom import roster
from polyana.classroom.api.guards import SignedInTeacher
from polyana.classroom.roster.grid import RosterGrid
from polyana.classroom.roster.reader import Question, SheetOption, read_roster
from polyana.classroom.roster.vocabulary import Part

routes = Routes("/api")


class RosterAnswers(Struct):
    """The answers to an earlier preview's questions."""

    sheet: int | None = None
    columns: list[int] = []
    order: roster.Order | None = None
    #: What each column holds, from the left. It outweighs `columns`.
    parts: list[Part] = []
    class_name: str | None = None
    #: Asks for the whole sheet too, with what was made of each row and column.
    grid: bool = False


class ListedPupil(Struct):
    full_name: str
    name: str


class RosterPreview(Struct):
    pupils: list[ListedPupil]
    #: How names in one cell were split; null if the columns said it.
    order: roster.Order | None
    questions: list[Question]
    #: The titles, headers and footers, and the names of adults and of pupils who have left.
    left_out: list[str]
    #: The sheet's classes, if it has several.
    classes: list[str]
    #: The file's sheets that are not empty.
    sheets: list[SheetOption]
    grid: RosterGrid | None


@routes("POST /rosters", read_only=True, slow=True, max_body=roster.MAX_ROSTER_BYTES)
async def preview_roster(
    caller: Caller, teacher: SignedInTeacher, query: RosterAnswers, body: bytes
) -> RosterPreview:
    """Reads the class list that is the body, and stores nothing."""
    found = await caller.run_capped("files", partial(read_roster, **asdict(query)), body)
    pupils = [ListedPupil(pupil.name, pupil.short_name) for pupil in found.pupils]
    return RosterPreview(pupils, *found[1:])
