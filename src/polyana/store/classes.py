"""Queries about classes and their pupils. Each runs inside `Database.run`."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, case, delete, insert, select, update

from polyana.store.news import announce
from polyana.store.profiles import remove_profiles
from polyana.store.schema import classes, lessons, profiles, seats, tables
from polyana.store.tables import STAND_IN, remove_tables


class Class(NamedTuple):
    id: str
    teacher_id: str
    name: str
    code: str
    #: Until when pupils may sign in.
    open_until: float


class Pupil(NamedTuple):
    """A profile that belongs to a class. Its `name` is the one that other pupils see."""

    id: str
    name: str
    avatar: str
    created_at: float
    class_id: str
    full_name: str
    #: The picture password, a digit to a picture. It is kept as it is, to be printed again.
    pictures: str
    token_hash: str | None = None
    #: The same for pupils who are signed in on one device.
    tablet: str | None = None
    seen_at: float | None = None


PUPIL = [profiles.c[field] for field in Pupil._fields]


def add_class(connection: Connection, made: Class) -> None:
    connection.execute(insert(classes), made._asdict())


def change_class(connection: Connection, /, id: str, **columns: object) -> None:
    connection.execute(update(classes).filter_by(id=id).values(columns))


def classes_with(connection: Connection, /, **columns: object) -> list[Class]:
    return [Class(*row) for row in connection.execute(select(classes).filter_by(**columns))]


def remove_class(connection: Connection, id: str) -> list[str]:
    """With its pupils, lessons and their games. Returns the tables that this changed."""
    pupils = pupils_with(connection, class_id=id)
    changed = remove_profiles(connection, [pupil.id for pupil in pupils])
    own = tables.c.lesson_id.in_(select(lessons.c.id).filter_by(class_id=id))
    changed += remove_tables(connection, own)
    connection.execute(delete(classes).filter_by(id=id))
    return changed


def add_pupils(connection: Connection, added: Collection[Pupil]) -> None:
    for pupil in added:
        connection.execute(insert(profiles), pupil._asdict())


def pupils_with(connection: Connection, /, **columns: object) -> list[Pupil]:
    query = select(*PUPIL).filter_by(**columns).where(profiles.c.class_id.is_not(None))
    return [Pupil(*row) for row in connection.execute(query)]


def set_keys(
    connection: Connection,
    ids: Collection[str],
    token_hash: str | None = None,
    tablet: str | None = None,
    seen_at: float | None = None,
) -> list[str]:
    """Signs pupils in or out. Their token is also their seats'. Returns the tables changed."""
    keys = {"token_hash": token_hash, "tablet": tablet, "seen_at": seen_at}
    connection.execute(update(profiles).where(profiles.c.id.in_(ids)).values(keys))
    return _key_seats(connection, ids, token_hash)


def mend_seat_keys(connection: Connection, id: str) -> None:
    held = select(profiles.c.token_hash).filter_by(id=id).with_for_update()
    _key_seats(connection, [id], connection.scalar(held))


def _key_seats(connection: Connection, ids: Collection[str], token_hash: str | None) -> list[str]:
    """A seat left with no token gets a stand-in, unless its lesson has ended."""
    at_lesson = select(tables.c.id).join(lessons).where(tables.c.id == seats.c.table_id)
    goes_on = at_lesson.where(lessons.c.ended_at.is_(None)).exists()
    stand_in = None if token_hash else case((goes_on, STAND_IN), else_=seats.c.stand_in)
    query = update(seats).where(seats.c.profile_id.in_(ids), at_lesson.exists())
    change = query.values(token_hash=token_hash, stand_in=stand_in).returning(seats.c.table_id)
    changed = list(set(connection.scalars(change)))
    announce(connection, changed)
    return changed
