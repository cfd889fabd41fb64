"""A lesson's tables and pupils at one moment, and the changes of who sits where."""

from collections.abc import Sequence
from functools import cached_property

from polyana.classroom.grouping import by_tablet
from polyana.classroom.levels import Levels
from polyana.classroom.pupil_auth import is_present
from polyana.common.errors import NotAllowed
from polyana.games import new_game
from polyana.profiles.tutoring import TutorService
from polyana.store.queries.classes import Pupil
from polyana.store.queries.lessons import Lesson
from polyana.table.effort import ROBOT
from polyana.table.errors import no_table
from polyana.table.live import LiveTable
from polyana.table.registry import TableRegistry
from polyana.table.seating import update_seat
from polyana.table.seats import VACATED, Seat
from polyana.table.table import Table, TableSettings

#: Fills a table up, and takes over from a pupil who is moved. A latecomer takes its seat.
BOT = Seat(bot="gentle")
#: How long pupils can look at their result, before a friend who has waited takes them to a table.
RESULT_SECONDS = 10


def has_pupils(table: Table) -> bool:
    return any(seat.profile_id for seat in table.seats)


def is_in_progress(table: Table) -> bool:
    """Whether a pupil has moved in the game, and it is not over."""
    players = table.history.credits.players
    return table.status == "playing" and any(player != ROBOT for player in players)


def lesson_levels(tutor: TutorService, lesson: Lesson) -> Levels:
    return Levels(tutor, lesson.game, lesson.options, lesson.deck, lesson.by_level)


class LessonTables:
    def __init__(
        self,
        registry: TableRegistry,
        tutor: TutorService,
        lesson: Lesson,
        pupils: list[Pupil],
        tables: list[LiveTable],
    ) -> None:
        self._registry, self._tutor = registry, tutor
        self.lesson = lesson
        self.pupils = pupils
        self.tables = tables

    @cached_property
    def _levels(self) -> Levels:
        return lesson_levels(self._tutor, self.lesson)

    async def open_table(self, pupils: Sequence[Pupil]) -> None:
        lesson = self.lesson
        bots = max(0, self._levels.variant.players[0] - len(pupils))
        seats = [*map(self._seat_for, pupils), *[BOT] * bots]
        options = await self._levels.options_for([pupil.id for pupil in pupils])
        await self._unseat(pupils)
        game = new_game(lesson.game, len(seats), options=options, deck=lesson.deck)
        settings = TableSettings(lesson_id=lesson.id, paused=lesson.paused_at is not None)
        live = await self._registry.create(game, seats, settings)
        self.tables.append(live)
        await self._registry.refresh(live.table.id)  # for the pupils' present tokens

    async def seat_latecomers(self, now: float) -> None:
        """Seats those who are present, and reunites a tablet's pupils who sit apart.

        Nobody leaves a game in progress for that: their friend takes a bot's seat there, or waits.
        """
        waiting = []
        for party in by_tablet(pupil for pupil in self.pupils if is_present(pupil, now)):
            places = [*map(self._find_seat, party)]
            own = {place and place[0] for place in places}
            if None not in own and len(own) == 1:
                continue
            if len(held := self._tables_to_stay_at([*filter(None, places)])) > 1:
                continue
            for live in held or sorted(self.tables, key=lambda live: live not in own):
                if await self._can_take(live.table, party):
                    await self._join(party, live)
                    break
            else:
                if not held:
                    waiting.append(party)
        for pupils in await self._levels.group(waiting) if waiting else ():
            await self.open_table(pupils)

    async def update_help(self) -> None:
        """Passes on a pupil's own help, which the teacher may change during the lesson."""
        helps = {pupil.id: self._seat_for(pupil).help for pupil in self.pupils}
        for live in self.tables:
            for number, seat in enumerate(live.table.seats):
                if (help := helps.get(seat.profile_id or "", seat.help)) != seat.help:
                    await update_seat(live, number, help=help)

    async def move(self, pupil: Pupil, table_id: str | None) -> None:
        """Moves the pupils of one tablet to bots' seats at that table, or to a new table."""
        party = self._on_same_tablet(pupil)
        if table_id is None:
            return await self.open_table(party)
        live = next((live for live in self.tables if live.table.id == table_id), None)
        if live is None:
            raise no_table()
        if not _has_room(live.table, party):
            message = "that table has too few bots' seats; swap with a pupil instead"
            raise NotAllowed("no_room", message)
        return await self._join(party, live)

    async def swap(self, one: Pupil, other: Pupil) -> None:
        ones, others = self._on_same_tablet(one), self._on_same_tablet(other)
        places = [place for pupil in (*others, *ones) if (place := self._find_seat(pupil))]
        if len(ones) != len(others) or len(places) != 2 * len(ones):
            message = "a swap needs two seated devices with as many pupils each"
            raise NotAllowed("uneven_swap", message)
        for pupil, (live, number) in zip((*ones, *others), places, strict=True):
            await self._put(live, number, self._seat_for(pupil))

    def _find_seat(self, pupil: Pupil) -> tuple[LiveTable, int] | None:
        for live in self.tables:
            for number, seat in enumerate(live.table.seats):
                if seat.profile_id == pupil.id:
                    return live, number
        return None

    def _tables_to_stay_at(self, places: Sequence[tuple[LiveTable, int]]) -> set[LiveTable]:
        """Returns those where a game is in progress, or has only just ended.

        Of several, one is left out where a stand-in plays for a pupil who is offline.
        """
        now, busy, attended = self._registry.ports.clock.monotonic(), set(), set()
        for live, number in places:
            table = live.table
            has_just_ended = table.status == "over" and now - table.idle.since < RESULT_SECONDS
            if has_just_ended or is_in_progress(table):
                busy.add(live)
                if number in table.online or not table.seats[number].stand_in:
                    attended.add(live)
        return attended or busy

    async def _can_take(self, table: Table, party: Sequence[Pupil]) -> bool:
        seated = {seat.profile_id for seat in table.seats}
        new = [pupil.id for pupil in party if pupil.id not in seated]
        return _has_room(table, party) and await self._levels.suits(table.game.options, new)

    def _on_same_tablet(self, pupil: Pupil) -> list[Pupil]:
        return next(party for party in by_tablet(self.pupils) if pupil.id in {p.id for p in party})

    async def _join(self, party: Sequence[Pupil], live: LiveTable) -> None:
        seats = live.table.seats
        for pupil in party:
            if all(seat.profile_id != pupil.id for seat in seats):
                await self._unseat([pupil])
                free = next(n for n, seat in enumerate(seats) if seat in (BOT, VACATED))
                await self._put(live, free, self._seat_for(pupil))

    async def _unseat(self, pupils: Sequence[Pupil]) -> None:
        for live, number in filter(None, map(self._find_seat, pupils)):
            await self._put(live, number, BOT)

    async def _put(self, live: LiveTable, number: int, seat: Seat) -> None:
        await live.change_seat(lambda: (number, seat))
        await self._registry.refresh(live.table.id)  # for the pupil's present token

    def _seat_for(self, pupil: Pupil) -> Seat:
        return Seat(
            name=pupil.name,
            token_hash=pupil.token_hash,
            help=pupil.help or self.lesson.help,
            avatar=pupil.avatar,
            profile_id=pupil.id,
        )


def _has_room(table: Table, party: Sequence[Pupil]) -> bool:
    """Whether they all fit. A table that has only bots left is being closed, and takes nobody."""
    ids = {pupil.id for pupil in party}
    seats = sum(seat in (BOT, VACATED) or seat.profile_id in ids for seat in table.seats)
    return table.status == "playing" and has_pupils(table) and seats >= len(party)
