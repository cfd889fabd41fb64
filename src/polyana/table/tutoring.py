"""The tutor at a live table. Questions and answers leave the game and its version alone."""

import time
from typing import Literal

from polyana.core.errors import Refusal
from polyana.core.reading import Json
from polyana.core.tutoring import Question
from polyana.games import rules_of
from polyana.learning.marking import mark
from polyana.learning.memory import Memory
from polyana.learning.tutor import MOVES_ON_SCREEN, Sitting
from polyana.store.database import Database
from polyana.store.questions import Learner, add_answer, add_questions, asked_at_seat, log_of
from polyana.table import errors
from polyana.table.table import Table


def learner_at(table: Table, seat: int) -> Learner:
    return Learner(table.seats[seat].profile_id, table.id, seat)


async def ask(
    database: Database,
    table: Table,
    seat: int,
    occasion: Literal["turn", "waiting", "sale"],
    about: Json,
    also_waiting: bool,
) -> list[Question]:
    if table.status == "waiting":
        raise errors.not_started()
    tutoring, learner = rules_of(table.game.name).tutoring, learner_at(table, seat)
    if tutoring is None:
        return []
    # Or two tabs, on this server or another, would each fill the turn's share.
    async with database.lock(f"questions {table.id} {seat}"):
        here = await database.run(asked_at_seat, learner)
        view, help, events = table.game.view(seat), table.seats[seat].help, _just_shown(table, seat)
        sitting = Sitting(tutoring, table.id, view, help, events, time.time(), also_waiting)
        if occasion == "turn" and (again := sitting.left_open(here)):
            return again
        if occasion == "sale":
            try:
                asked = sitting.reckon(about, here)
            except ValueError as error:
                raise Refusal("malformed_request", str(error)) from None
        elif sitting.has_room(occasion, here):  # only then is the whole log worth reading
            asked = sitting.pick(occasion, here, Memory(await database.run(log_of, learner)))
        else:
            asked = []
        if asked:
            await database.run(add_questions, learner, asked)
    return asked


def _just_shown(table: Table, seat: int) -> list[Json]:
    latest = [*table.history.log][-MOVES_ON_SCREEN:]
    return [event.seen_by(seat) for _, events in latest for event in events]


async def answer(database: Database, learner: Learner, id: str, given: int | None) -> Json:
    """Stores the answer and marks it. Asked again, it gives the first answer's mark."""
    question = await database.run(add_answer, learner, id, given, time.time())
    if question is None:
        raise errors.no_question()
    is_skipped = question.answer is None  # which is neither explained nor counted
    return mark(question, [] if is_skipped else await database.run(log_of, learner))
