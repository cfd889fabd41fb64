"""How far each pupil has got, and which times tables the pupils at one table play with."""

from collections.abc import Iterable, Sequence
from statistics import fmean

from polyana.classroom.grouping import group
from polyana.common.errors import as_bad_setup
from polyana.core.models import Json
from polyana.core.rules import Variant
from polyana.games import new_game, rules_of
from polyana.learning.facts import Fact, difficulty
from polyana.learning.goal import NO_GOAL, Goal
from polyana.learning.memory import REMEMBERED, Memory
from polyana.profiles.store import Learner
from polyana.profiles.tutoring import TutorService
from polyana.store.queries.classes import Pupil

#: How many times tables a table gets by what its pupils know.
CHOSEN_TABLES = 4
#: A times table is left for harder ones once this share of its facts was right when last asked.
KNOWN_SHARE = 0.7


def variant_of(game: str, options: Json, deck: Json | None) -> Variant:
    """Returns the variant, having checked that the options and the deck suit any table of it."""
    with as_bad_setup():
        variants = rules_of(game).variants
        fewest = min(one.players[0] for one in variants)
        chosen = new_game(game, fewest, 0, options, deck=deck).options
        variant = next(one for one in variants if one.options.items() <= chosen.items())
        new_game(game, variant.players[-1], 0, options, deck=deck)
    return variant


def level(memory: Memory, goal: Goal) -> int:
    """Counts the days right of the goal's facts, up to `REMEMBERED`, less those last missed."""
    return sum(min(memory[fact].days, REMEMBERED) - memory[fact].missed for fact in goal.facts)


def common_tables(goals: Iterable[Goal]) -> set[int]:
    return set.intersection(*(set(goal.tables) for goal in goals))


def choose_tables(variant: Variant, goals: Sequence[Goal], memories: Sequence[Memory]) -> list[int]:
    """Picks from the goals' common tables the easiest unknown ones, and then the least sure.

    Goals with nothing in common give way to the narrowest that a teacher has set.
    """
    narrowest = min(goals, key=lambda goal: (goal.tables == NO_GOAL.tables, len(goal.tables)))
    allowed = common_tables(goals) or set(narrowest.tables)
    memories = [memory for memory in memories if memory.answers]
    if not memories and allowed >= set(variant.tables) and allowed <= set(NO_GOAL.tables):
        return list(variant.tables)
    factors = range(2, min(goal.up_to for goal in goals) + 1)

    def order(table: int) -> tuple[bool, float, float]:
        facts = [Fact(min(table, n), max(table, n)) for n in factors]
        days = [min(memory[fact].days, REMEMBERED) for memory in memories for fact in facts] or [0]
        hardness = fmean(map(difficulty, facts))
        is_known = fmean(map(bool, days)) >= KNOWN_SHARE
        return (True, fmean(days), -hardness) if is_known else (False, 0, hardness)

    return sorted(sorted(allowed, key=order)[: CHOSEN_TABLES if memories else len(variant.tables)])


class Levels:
    """A lesson's game, and its pupils' goals and knowledge, each read at most once."""

    def __init__(
        self, tutor: TutorService, game: str, options: Json, deck: Json | None, by_level: bool
    ) -> None:
        self.variant, self.by_level = variant_of(game, options, deck), by_level
        is_teachers_choice = deck is not None or "tables" in options or "practise" in options
        #: Whether each table gets its own times tables.
        self.are_chosen = bool(self.variant.any_tables) and not is_teachers_choice
        self._tutor, self._options = tutor, options
        self._goals: dict[str, Goal] = {}
        self._memories: dict[str, Memory] = {}

    async def goal(self, id: str) -> Goal:
        if id not in self._goals:
            self._goals[id] = (await self._tutor.store.read_preferences(id)).goal
        return self._goals[id]

    async def level(self, id: str) -> int:
        return level(await self._memory(id), await self.goal(id))

    async def group(self, parties: Sequence[Sequence[Pupil]]) -> list[list[Pupil]]:
        """Seats the parties in this order, but apart where goals have no table in common."""
        most = self.variant.players[-1]
        if not self.are_chosen:
            return group(parties, most)
        goals = {pupil.id: await self.goal(pupil.id) for party in parties for pupil in party}
        return group(parties, most, lambda all: bool(common_tables(goals[one.id] for one in all)))

    async def own_tables(self, ids: Sequence[str]) -> list[int] | None:
        """Returns these pupils' times tables; None if they are the lesson's."""
        if not (self.are_chosen and ids):
            return None
        memories = [await self._memory(id) for id in ids if self.by_level]
        tables = choose_tables(self.variant, [await self.goal(id) for id in ids], memories)
        return None if tables == list(self.variant.tables) else tables

    async def options_for(self, ids: Sequence[str]) -> Json:
        tables = await self.own_tables(ids)
        return self._options | {"tables": tables} if tables else self._options

    async def suits(self, options: Json, ids: Sequence[str]) -> bool:
        """Whether a game with these options keeps within these pupils' goals."""
        if not (self.are_chosen and ids):
            return True
        allowed = common_tables([await self.goal(id) for id in ids])
        return allowed >= set(options.get("tables", self.variant.tables))

    async def _memory(self, id: str) -> Memory:
        if id not in self._memories:
            self._memories[id] = await self._tutor.memory(Learner(id), await self.goal(id))
        return self._memories[id]
