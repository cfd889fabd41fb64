"""Decides who sits with whom. Pupils who share a tablet always sit together."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from polyana.store.queries.classes import Pupil

T = TypeVar("T")
#: Says whether these pupils may sit at one table.
CanShare = Callable[[list[T]], bool]
USUAL_TABLE = 3  # short waits between turns, and still a game if one child leaves


def by_tablet(pupils: Iterable[Pupil]) -> list[list[Pupil]]:
    tablets: dict[str, list[Pupil]] = {}
    for pupil in pupils:
        tablets.setdefault(pupil.tablet or pupil.id, []).append(pupil)
    return list(tablets.values())


def group(
    parties: Sequence[Sequence[T]], most: int, can_share: CanShare[T] = bool
) -> list[list[T]]:
    """Seats the parties at tables in the given order, with nobody alone if that can be helped.

    >>> ["".join(table) for table in group(["a", "b", "c", "d"], most=3)]
    ['ab', 'cd']
    >>> ["".join(table) for table in group(["a", "XYZ", "PQ", "b", "c"], most=3)]
    ['aPQ', 'XYZ', 'bc']
    >>> ["".join(table) for table in group("abcd", 3, lambda all: not {"a", "b"} <= {*all})]
    ['ac', 'db']
    """
    size = min(USUAL_TABLE, most)
    tables: list[list[Sequence[T]]] = []
    for party in parties:
        fitting = (table for table in tables if _fits(table, party, size, can_share))
        if (table := next(fitting, None)) is None:
            tables.append(table := [])
        table.append(party)
    for table in tables:
        if _size(table) == 1:
            _find_company(table, tables, most, can_share)
    return [[pupil for party in table for pupil in party] for table in tables if table]


def _find_company(
    alone: list[Sequence[T]], tables: list[list[Sequence[T]]], most: int, can_share: CanShare[T]
) -> None:
    """Takes a pupil from the nearest table that can spare one, or else joins one with room."""
    place = tables.index(alone)
    others = [tables[n] for n in sorted(range(len(tables)), key=lambda n: abs(n - place))[1:]]
    for table in others:
        singles = [party for party in table if _fits(alone, party, 2, can_share)]
        if _size(table) > 2 and singles:
            table.remove(singles[-1])
            return alone.insert(0, singles[-1])
    for table in others:
        if table and _fits(table, alone[0], most, can_share):
            return table.append(alone.pop())
    return None


def _fits(table: list[Sequence[T]], party: Sequence[T], most: int, can_share: CanShare[T]) -> bool:
    pupils = [pupil for one in (*table, party) for pupil in one]
    return len(pupils) <= most and can_share(pupils)


def _size(table: list[Sequence[T]]) -> int:
    return sum(map(len, table))
