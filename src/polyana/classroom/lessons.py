"""Runs lessons. The stored lesson says what should be, and `_reconcile` makes its tables so."""

import logging
import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any, Literal

from polyana.classroom.classes import list_pupils
from polyana.classroom.lesson_tables import LessonTables, has_pupils, lesson_levels
from polyana.common.errors import NotAllowed, NotFound, Unavailable
from polyana.core.errors import Refusal
from polyana.core.game import Game
from polyana.core.models import Json
from polyana.core.tutoring import HelpLevel
from polyana.games import new_game, new_rematch
from polyana.profiles.tutoring import TutorService
from polyana.store.database import Database
from polyana.store.queries import lessons as queries
from polyana.store.queries.classes import Pupil
from polyana.store.queries.lessons import Lesson
from polyana.store.sql_store import SqlStore
from polyana.table.live import LiveTable
from polyana.table.registry import TableRegistry
from polyana.table.seating import seat_stand_in
from polyana.table.table import Table

log = logging.getLogger(__name__)

RECONCILE_SECONDS = 2.0
MAX_LESSON_SECONDS = 6 * 3600  # a lesson that was left paused ends by itself

LessonStatus = Literal["playing", "paused", "finishing", "over"]


def seconds_left(lesson: Lesson, now: float) -> float:
    return max(0, lesson.bell_at - (lesson.paused_at or now))


def lesson_status(lesson: Lesson, now: float) -> LessonStatus:
    if lesson.ended_at is not None:
        return "over"
    if lesson.paused_at is not None:
        return "paused"
    return "playing" if seconds_left(lesson, now) else "finishing"


async def check_no_lesson(database: Database, class_id: str) -> None:
    lesson = await database.read(queries.latest_lesson, class_id)
    if lesson and lesson.ended_at is None:
        raise NotAllowed("lesson_running", "this class's lesson has not ended")


class LessonService:
    """Begins, pauses and ends lessons, and moves their pupils."""

    def __init__(self, database: SqlStore, registry: TableRegistry, tutor: TutorService) -> None:
        self._database, self._registry, self._tutor = database, registry, tutor
        self._now = database.clock.now
        registry.deal_rematch = self._deal_rematch

    async def begin(
        self,
        class_id: str,
        game: str,
        options: Json,
        deck: Json | None,
        help: HelpLevel,
        minutes: int,
        plan: Sequence[Sequence[Pupil]],
        by_level: bool,
    ) -> None:
        async with self._database.lock(class_id):
            lesson = await self._add(
                class_id, game, options, help, minutes, deck=deck, by_level=by_level
            )
            running = await self.load(lesson)
            for pupils in plan:
                await running.open_table(pupils)
            await self._reconcile(running)

    async def begin_check(self, class_id: str, setup: Json, minutes: int) -> None:
        """Begins a placement or a check. It has no tables, and so ends with its bell."""
        async with self._database.lock(class_id):
            await self._add(class_id, "check", {}, "ask", minutes, check_setup=setup)

    async def _add(
        self, class_id: str, game: str, options: Json, help: HelpLevel, minutes: int, **more: Any
    ) -> Lesson:
        await check_no_lesson(self._database, class_id)
        id, now = secrets.token_hex(8), self._now()
        lesson = Lesson(id, class_id, game, options, help, now, now + 60 * minutes, **more)
        await self._database.write(queries.add_lesson, lesson)
        return lesson

    async def load(self, lesson: Lesson) -> LessonTables:
        database, tables = self._database, []
        for id in await database.read(queries.lesson_tables, lesson.id):
            try:
                tables.append(await self._registry.find(id))
            except Unavailable:
                continue  # it is damaged: its pupils get new seats, and the others play on
        if any(live.table.status == "over" and not live.table.result for live in tables):
            await database.add_missing_results(queries.is_in_lessons(lesson.class_id, lesson.id))
        pupils = await list_pupils(database, lesson.class_id)
        return LessonTables(self._registry, self._tutor, lesson, pupils, tables)

    async def _deal_rematch(self, table: Table) -> Game:
        """Deals the same game again; in a lesson, with new times tables if the goals need that."""
        again, lesson_id = new_rematch(table.game), table.settings.lesson_id
        lesson = await self._database.read(queries.find_lesson, lesson_id) if lesson_id else None
        if lesson is None:
            return again
        levels = lesson_levels(self._tutor, lesson)
        ids = [seat.profile_id for seat in table.seats if seat.profile_id]
        if await levels.suits(again.options, ids):
            return again
        options = await levels.options_for(ids) | {"first": again.options["first"]}
        return new_game(again.name, again.players, options=options)

    async def pause(self, class_id: str, paused: bool) -> None:
        async with self._changing(class_id) as running:
            lesson, now = running.lesson, self._now()
            if paused != (lesson.paused_at is not None):
                bell_at = lesson.bell_at + now - (lesson.paused_at or now)
                await self._update(running, paused_at=now if paused else None, bell_at=bell_at)

    async def ring_bell(self, class_id: str, at_once: bool) -> None:
        """Has each table finish its round; or with `at_once`, scores it as it stands."""
        async with self._changing(class_id) as running:
            bell_at = min(running.lesson.bell_at, self._now())
            await self._update(running, paused_at=None, bell_at=bell_at)
            for live in running.tables if at_once else ():
                await live.end_game(at_once=True)

    async def move(self, pupil: Pupil, table_id: str | None, swap_with: Pupil | None) -> None:
        async with self._changing(pupil.class_id) as running:
            if not seconds_left(running.lesson, self._now()):
                message = "the bell has rung, and the tables are finishing"
                raise NotAllowed("lesson_finishing", message)
            await (running.swap(pupil, swap_with) if swap_with else running.move(pupil, table_id))

    async def reconcile_all(self) -> None:
        """Reconciles this server's share of the running lessons."""
        for class_id in await self._database.read(queries.classes_in_lesson):
            if self._database.is_responsible_for(class_id):
                await self.reconcile(class_id)

    async def reconcile(self, class_id: str) -> None:
        try:
            async with self._changing(class_id):
                pass
        except Refusal as refusal:  # the class has just been deleted, say
            log.info("a lesson's tables were not brought up to date: %s", refusal.code)

    @asynccontextmanager
    async def _changing(self, class_id: str) -> AsyncIterator[LessonTables]:
        """Gives the running lesson under the class's lock, and reconciles it afterwards."""
        async with self._database.lock(class_id):
            lesson = await self._database.read(queries.latest_lesson, class_id)
            if lesson is None or lesson.ended_at is not None:
                raise NotFound("no_lesson", "this class has no lesson going on")
            running = await self.load(lesson)
            yield running
            await self._reconcile(running)

    async def _update(self, running: LessonTables, **columns: Any) -> None:
        await self._database.write(queries.change_lesson, running.lesson.id, **columns)
        running.lesson = running.lesson._replace(**columns)

    async def _reconcile(self, running: LessonTables) -> None:
        """Seats latecomers and stand-ins, pauses and ends tables, and ends a finished lesson."""
        lesson, now = running.lesson, self._now()
        is_forgotten = now - lesson.began_at > MAX_LESSON_SECONDS
        has_rung = is_forgotten or not seconds_left(lesson, now)
        await running.update_help()
        if not has_rung and not lesson.check_setup:
            await running.seat_latecomers(now)
        for live in running.tables:
            is_deserted = not has_pupils(live.table)
            if has_rung or is_deserted:
                await live.end_game(at_once=is_forgotten or is_deserted)
            await live.set_paused(lesson.paused_at is not None)
            await _stand_in_for_absent(live, has_rung)
        if has_rung and all(live.table.status == "over" for live in running.tables):
            await self._update(running, ended_at=self._now())


async def _stand_in_for_absent(live: LiveTable, has_rung: bool) -> None:
    """Seats a stand-in for a pupil who is away. One who is online may think until the bell."""
    seat = live.table.idle.away
    if seat is not None and (has_rung or seat not in live.table.online):
        await seat_stand_in(live, seat, seat)
