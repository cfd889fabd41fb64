"""The seating plan with which a lesson begins."""

from collections.abc import Sequence
from random import sample, shuffle
from statistics import fmean
from typing import Literal

from polyana.classroom import errors
from polyana.classroom.classes import list_pupils
from polyana.classroom.grouping import by_tablet
from polyana.classroom.levels import Levels
from polyana.classroom.pupil_auth import is_present
from polyana.common.errors import bad_setup
from polyana.core.errors import Refusal
from polyana.store.database import Database
from polyana.store.queries.classes import Pupil

Seating = Literal["level", "random"]


async def propose(database: Database, class_id: str, levels: Levels) -> list[list[Pupil]]:
    """Makes a plan for those who are present."""
    now = database.clock.now()
    present = [pupil for pupil in await list_pupils(database, class_id) if is_present(pupil, now)]
    parties = by_tablet(present)
    shuffle(parties)  # also among equals, as a new class is
    if levels.by_level:
        reached = {pupil.id: await levels.level(pupil.id) for pupil in present}
        parties.sort(key=lambda party: fmean(reached[pupil.id] for pupil in party))
    tables = await levels.group(parties)
    return [sample(table, len(table)) for table in sample(tables, len(tables))]  # so as not to rank


async def check(
    database: Database, class_id: str, plan: Sequence[Sequence[str]], players: range
) -> list[list[Pupil]]:
    """Checks the teacher's own plan. Whoever it leaves out is seated as a latecomer."""
    pupils = {pupil.id: pupil for pupil in await list_pupils(database, class_id)}
    table_of = {id: number for number, ids in enumerate(plan) for id in ids}
    if not table_of.keys() <= pupils.keys():
        raise errors.not_in_class()
    if len(table_of) < sum(map(len, plan)):
        raise bad_setup("tables: a pupil is seated twice")
    if any(len(ids) > players[-1] for ids in plan):
        raise bad_setup(f"tables: this game takes at most {players[-1]} players")
    for party in by_tablet(pupils[id] for id in table_of):
        if len({table_of[pupil.id] for pupil in party}) > 1:
            name = party[0].name
            raise Refusal(
                "tablet_split", f"{name} must sit with those who share the device", name=name
            )
    return [[pupils[id] for id in ids] for ids in plan if ids]
