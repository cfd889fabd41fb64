"""The operation that reads a class list."""

from functools import partial

from msgspec import Struct

from polyana.api.operations import Caller, Routes
from polyana.classroom import roster
from polyana.classroom.api.guards import SignedInTeacher

routes = Routes("/api")


class RosterAnswers(Struct):
    """The answers to an earlier preview's questions."""

    sheet: int | None = None
    columns: list[int] = []
    order: roster.Order | None = None


class ListedPupil(Struct):
    full_name: str
    name: str


class RosterPreview(Struct):
    pupils: list[ListedPupil]
    #: How names in one cell were split; null if the columns said it.
    order: roster.Order | None
    questions: list[roster.Question]
    #: The lines that were taken for a title, a header or a footer.
    left_out: list[str]


@routes("POST /rosters", read_only=True, slow=True, max_body=roster.MAX_ROSTER_BYTES)
async def preview_roster(
    caller: Caller, teacher: SignedInTeacher, query: RosterAnswers, body: bytes
) -> RosterPreview:
    """Reads the class list that is the body, and stores nothing."""
    sheet, columns = query.sheet, query.columns or None
    read = partial(roster.read_roster, sheet=sheet, columns=columns, order=query.order)
    found = await caller.run_capped("files", read, body)
    pupils = [ListedPupil(pupil.name, pupil.short_name) for pupil in found.pupils]
    return RosterPreview(pupils, found.order, found.questions, found.left_out)
