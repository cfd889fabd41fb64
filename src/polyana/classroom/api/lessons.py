"""Operations by which a teacher runs a lesson."""

from typing import Annotated

from msgspec import Meta, Struct

from polyana.api.games import parse_deck
from polyana.api.operations import Caller, Id, Routes
from polyana.classroom import seating_plan
from polyana.classroom.api.guards import ActiveClass, OwnClass, OwnPupil
from polyana.classroom.classes import find_pupil
from polyana.classroom.levels import Levels
from polyana.classroom.results import PastLesson, past_lessons
from polyana.classroom.school import School
from polyana.core.models import Json, Model
from polyana.core.tutoring import HelpLevel
from polyana.store.queries.classes import Pupil

routes = Routes("/api/classes/{class_id}")

SEATINGS = "lessons' seatings"


class LessonSetup(Model, frozen=True):
    game: str
    options: Json = {}
    seating: seating_plan.Seating = "level"
    #: Pupils' ids; by default, a new plan. Whoever is left out is seated as a latecomer.
    tables: list[list[str]] | None = None


class NewLesson(LessonSetup, frozen=True):
    #: A deck file's text, or its data.
    deck: str | Json | None = None
    minutes: Annotated[int, Meta(ge=1, le=90)] = 15
    help: HelpLevel = "ask"


class SeatingPlan(Struct):
    #: Pupils' ids.
    tables: list[list[str]]
    #: For each table, its own option `tables`; null where it plays with the lesson's options.
    times_tables: list[list[int] | None]


class LessonsQuery(Struct):
    #: Lists only the lesson with this id.
    lesson: Id | None = None


class Pause(Model, frozen=True):
    paused: bool


class Bell(Model, frozen=True):
    at_once: bool = False


class Reseating(Model, frozen=True):
    """A bot's seat at a table, another pupil's seat, or with neither a new table."""

    table: str | None = None
    swap_with: Id | None = None


@routes("POST /plan", read_only=True, slow=True, rate=SEATINGS)
async def plan_seats(host: School, class_: OwnClass, body: LessonSetup) -> SeatingPlan:
    """Proposes tables for those who are present, or checks the given ones. It stores nothing."""
    levels = Levels(host.tutor, body.game, body.options, None, body.seating == "level")
    plan = [[one.id for one in table] for table in await _plan(host, class_.id, body, levels)]
    return SeatingPlan(plan, [await levels.own_tables(ids) for ids in plan])


@routes("POST /lesson", rate=SEATINGS)
async def begin_lesson(host: School, caller: Caller, class_: ActiveClass, body: NewLesson) -> None:
    """Begins a lesson, and seats the pupils."""
    game, options = body.game, body.options
    deck = None if body.deck is None else (await parse_deck(caller, body.deck, game)).to_json()
    levels = Levels(host.tutor, game, options, deck, body.seating == "level")
    plan = await _plan(host, class_.id, body, levels)
    await host.lessons.begin(
        class_.id, game, options, deck, body.help, body.minutes, plan, levels.by_level
    )


async def _plan(
    host: School, class_id: str, setup: LessonSetup, levels: Levels
) -> list[list[Pupil]]:
    if setup.tables is None:
        return await seating_plan.propose(host.database, class_id, levels)
    return await seating_plan.check(host.database, class_id, setup.tables, levels.variant.players)


@routes("GET /lessons", slow=True)
async def list_lessons(host: School, class_: OwnClass, query: LessonsQuery) -> list[PastLesson]:
    """Lists the lessons, latest first, each with every game that was finished in it."""
    return await past_lessons(host.database, class_.id, query.lesson)


@routes("PUT /lesson/pause")
async def pause_lesson(host: School, class_: OwnClass, body: Pause) -> None:
    """Stops or restarts every table, and the lesson's clock."""
    await host.lessons.pause(class_.id, body.paused)


@routes("POST /lesson/bell")
async def ring_bell(host: School, class_: OwnClass, body: Bell) -> None:
    """Has each table finish its round; or with `at_once`, scores it as it stands."""
    await host.lessons.ring_bell(class_.id, body.at_once)


@routes("PUT /pupils/{pupil_id}/seat", rate=SEATINGS)
async def move_pupil(host: School, pupil: OwnPupil, body: Reseating) -> None:
    """Moves the pupil, with those who share their device. A bot takes each seat that is left."""
    other = (
        await find_pupil(host.database, pupil.class_id, body.swap_with) if body.swap_with else None
    )
    await host.lessons.move(pupil, body.table, other)
