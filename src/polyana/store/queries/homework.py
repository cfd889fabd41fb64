"""Queries about a class's homework, each pupil's part of it, and the answers that count for it."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from sqlalchemy import Connection, delete, select

from polyana.learning.goal import Goal
from polyana.profiles.store import Entry
from polyana.store.queries.imports import add_imported, insert_or_update
from polyana.store.queries.profiles import read_preferences
from polyana.store.schema import entries, homework, profiles, questions


class Answered(NamedTuple):
    profile_id: str
    answered_at: float
    utc_offset: int | None
    row_count: int
    row_size: int


def read_homework(connection: Connection, class_id: str) -> list[str]:
    query = select(homework.c.data).filter_by(class_id=class_id).order_by(homework.c.set_at)
    return list(connection.scalars(query))


def save_homework(connection: Connection, class_id: str, id: str, data: str, now: float) -> None:
    add = insert_or_update(connection, homework)
    save = add.on_conflict_do_update(index_elements=["class_id", "id"], set_={"data": data})
    connection.execute(save, {"class_id": class_id, "id": id, "set_at": now, "data": data})


def delete_homework(
    connection: Connection, class_id: str, id: str, entry_ids: Collection[str]
) -> None:
    connection.execute(delete(homework).filter_by(class_id=class_id, id=id))
    pupil_ids = connection.scalars(select(profiles.c.id).filter_by(class_id=class_id)).all()
    delete_entries(connection, pupil_ids, entry_ids)


def read_goals(connection: Connection, pupil_ids: Collection[str]) -> dict[str, Goal]:
    return {id: read_preferences(connection, id).goal for id in pupil_ids}


def find_entries(connection: Connection, pupil_ids: Collection[str], id: str) -> dict[str, str]:
    """Returns the data of each of these pupils' entry with this id."""
    query = select(entries.c.profile_id, entries.c.data).filter_by(id=id)
    found = connection.execute(query.where(entries.c.profile_id.in_(pupil_ids)))
    return {row.profile_id: row.data for row in found}


def save_entries(connection: Connection, by_pupil: Mapping[str, Entry]) -> None:
    for pupil_id in sorted(by_pupil):  # in one order, so that two servers cannot deadlock
        add_imported(connection, pupil_id, [], [by_pupil[pupil_id]])


def delete_entries(
    connection: Connection, pupil_ids: Collection[str], ids: Collection[str]
) -> None:
    theirs = delete(entries).where(entries.c.profile_id.in_(pupil_ids))
    connection.execute(theirs.where(entries.c.id.in_(ids)))


def answers_between(
    connection: Connection, pupil_ids: Collection[str], since: float, until: float
) -> list[Answered]:
    """Leaves skipped questions out. It reads only that stretch of each pupil's log."""
    query = select(*(questions.c[field] for field in Answered._fields)).where(
        questions.c.profile_id.in_(pupil_ids),
        questions.c.answered_at.between(since, until),
        questions.c.answer.is_not(None),
    )
    return [Answered(*row) for row in connection.execute(query)]
