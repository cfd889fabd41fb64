"""The seating plan with which a lesson begins."""

from collections.abc import Sequence
from random import sample, shuffle
from statistics import fmean
from typing import Literal

from polyana.classroom import errors
from polyana.classroom.classes import pupils_of
from polyana.classroom.door import is_present
from polyana.classroom.grouping import group, tablets
from polyana.learning.facts import FACTS
from polyana.learning.memory import REMEMBERED, Memory
from polyana.store.classes import Pupil
from polyana.store.database import Database
from polyana.store.questions import Learner
from polyana.table.errors import bad_setup
from polyana.table.tutoring import memory_of

Seating = Literal["level", "random"]


async def propose(
    database: Database, class_id: str, seating: Seating, players: range
) -> list[list[Pupil]]:
    """Tables for those who are present."""
    now = database.clock.now()
    present = [pupil for pupil in await pupils_of(database, class_id) if is_present(pupil, now)]
    parties = tablets(present)
    shuffle(parties)  # also among equals, as a new class is
    if seating == "level":
        levels = {one.id: level(await memory_of(database, Learner(one.id))) for one in present}
        parties.sort(key=lambda party: fmean(levels[pupil.id] for pupil in party))
    tables = group(parties, players[-1])
    return [sample(table, len(table)) for table in sample(tables, len(tables))]  # so as not to rank


def level(memory: Memory) -> int:
    """Days right, up to those that make a fact remembered, less the facts last missed."""
    return sum(min(memory[fact].days, REMEMBERED) - memory[fact].missed for fact in FACTS)


async def check(
    database: Database, class_id: str, plan: Sequence[Sequence[str]], players: range
) -> list[list[Pupil]]:
    """The teacher's own plan. Whoever it leaves out is seated as a latecomer."""
    pupils = {pupil.id: pupil for pupil in await pupils_of(database, class_id)}
    table_of = {id: number for number, ids in enumerate(plan) for id in ids}
    if not table_of.keys() <= pupils.keys():
        raise errors.not_in_class()
    if len(table_of) < sum(map(len, plan)):
        raise bad_setup("tables: a pupil is seated twice")
    if any(len(ids) > players[-1] for ids in plan):
        raise bad_setup(f"tables: this game takes at most {players[-1]} players")
    for party in tablets(pupils[id] for id in table_of):
        if len({table_of[pupil.id] for pupil in party}) > 1:
            raise errors.tablet_split(party[0].name)
    return [[pupils[id] for id in ids] for ids in plan if ids]
