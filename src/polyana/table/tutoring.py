"""Asks the tutor's questions at a table. They leave the game and its version alone."""

from typing import Literal

from polyana.common.errors import malformed_request
from polyana.core.models import Json
from polyana.games import rules_of
from polyana.learning.grading import QuestionView, question_view
from polyana.learning.tutor import MOVES_ON_SCREEN, TableTutor
from polyana.profiles.store import Learner
from polyana.profiles.tutoring import TutorService
from polyana.table.errors import not_started
from polyana.table.table import Table

Occasion = Literal["turn", "waiting", "sale"]


def learner_at(table: Table, seat: int) -> Learner:
    return Learner(table.seats[seat].profile_id, table.id, seat)


async def ask_at_table(
    service: TutorService,
    table: Table,
    seat: int,
    occasion: Occasion,
    about: Json,
    also_waiting: bool,
) -> list[QuestionView]:
    """Returns the questions to put to the seat now, and stores those that are new."""
    if table.status == "waiting":
        raise not_started()
    tutoring, learner = rules_of(table.game.name).tutoring, learner_at(table, seat)
    if tutoring is None:
        return []
    goal, settings = await service.preferences(learner)
    # In a lesson the teacher decides how a pupil is asked.
    wants_choices = settings.choices and not table.settings.lesson_id
    choices = wants_choices if learner.profile_id else tutoring.guests_get_choices
    # Without the lock, two tabs would each fill the turn's share of questions.
    async with service.store.lock(f"questions {table.id} {seat}"):
        here, now = await service.store.asked_at_seat(learner), service.clock.now()
        view, help, events = table.game.view(seat), table.seats[seat].help, _on_screen(table, seat)
        tutor = TableTutor(tutoring, table.id, view, help, events, now, also_waiting, goal, choices)
        if occasion == "turn" and (again := tutor.pending_question(here)):
            asked = again
        elif occasion == "sale":
            try:
                asked = tutor.sale_steps(about, here, await service.memory(learner, goal))
            except ValueError as error:
                raise malformed_request(str(error)) from None
        elif tutor.can_ask(occasion, here):  # only then is the memory worth reading
            asked = tutor.pick_question(occasion, here, await service.memory(learner, goal))
        else:
            asked = []
        stored = {old.id for old in here}
        if new := [question for question in asked if question.id not in stored]:
            await service.store.add_questions(learner, new)
    return [question_view(question, choices) for question in asked]


def _on_screen(table: Table, seat: int) -> list[Json]:
    """Returns the events that the seat has just been shown."""
    latest = [*table.history.log][-MOVES_ON_SCREEN:]
    return [event.seen_by(seat) for move in latest for event in move.events]
