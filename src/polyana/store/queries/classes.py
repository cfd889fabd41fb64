"""Queries about classes and their pupils."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, insert, select, update

from polyana.core.tutoring import HelpLevel
from polyana.store.queries.deletions import deleted, mark_deleted
from polyana.store.queries.profiles import change_profile, delete_profiles
from polyana.store.queries.pupil_sessions import set_session
from polyana.store.schema import classes, colleagues, profiles


class Class(NamedTuple):
    id: str
    #: The owner's.
    teacher_id: str
    name: str
    code: str
    #: Until when pupils may sign in.
    open_until: float
    archived_at: float | None = None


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
    #: The teacher's choice for this pupil, which goes before a lesson's.
    help: HelpLevel | None = None


CLASS = [classes.c[field] for field in Class._fields]
PUPIL = [profiles.c[field] for field in Pupil._fields]


def add_class(connection: Connection, made: Class) -> None:
    connection.execute(insert(classes), made._asdict())


def change_class(connection: Connection, /, id: str, **columns: object) -> None:
    connection.execute(update(classes).filter_by(id=id).values(columns))


def find_classes(connection: Connection, /, **columns: object) -> list[Class]:
    query = select(*CLASS).filter_by(**columns).where(classes.c.id.not_in(deleted("class")))
    return [Class(*row) for row in connection.execute(query)]


def find_taught_classes(
    connection: Connection, teacher_id: str, /, **columns: object
) -> list[Class]:
    """Returns those that the teacher owns, or that are shared with them."""
    shared = select(colleagues.c.class_id).filter_by(teacher_id=teacher_id)
    taught = (classes.c.teacher_id == teacher_id) | classes.c.id.in_(shared)
    query = select(*CLASS).filter_by(**columns).where(taught, classes.c.id.not_in(deleted("class")))
    return [Class(*row) for row in connection.execute(query)]


def delete_class(connection: Connection, id: str) -> None:
    """Deletes a class with its pupils. Its lessons and their games go as it is purged."""
    delete_profiles(connection, [pupil.id for pupil in find_pupils(connection, class_id=id)])
    connection.execute(update(classes).filter_by(id=id).values(name=""))
    mark_deleted(connection, "class", [id])


def add_pupils(connection: Connection, added: Collection[Pupil]) -> None:
    if added:
        connection.execute(insert(profiles), [pupil._asdict() for pupil in added])


def transfer_pupil(connection: Connection, pupil: Pupil, /, **columns: str) -> None:
    change_profile(connection, pupil.id, pupil.name, pupil.avatar, **columns)
    set_session(connection, pupil.id)


def find_pupils(connection: Connection, /, **columns: object) -> list[Pupil]:
    query = select(*PUPIL).filter_by(**columns).where(profiles.c.class_id.is_not(None))
    return [Pupil(*row) for row in connection.execute(query)]
