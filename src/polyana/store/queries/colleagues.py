"""Queries about the teachers who share a class."""

from sqlalchemy import Connection, delete, insert, select, update

from polyana.store.queries.teachers import Teacher
from polyana.store.schema import classes, colleagues, teachers


def class_teachers(connection: Connection, class_id: str) -> list[Teacher]:
    """Returns the owner, and then the colleagues in order of their logins."""
    owner = select(teachers).join(classes).where(classes.c.id == class_id)
    others = select(teachers).join(colleagues).where(colleagues.c.class_id == class_id)
    rows = *connection.execute(owner), *connection.execute(others.order_by("login"))
    return [Teacher(*row) for row in rows]


def sharing_owners(connection: Connection, teacher_id: str) -> dict[str, str]:
    """Returns the names of those who share a class with this teacher, by the class's id."""
    query = select(classes.c.id, teachers.c.name).join_from(classes, teachers)
    shared = select(colleagues.c.class_id).filter_by(teacher_id=teacher_id)
    return {row.id: row.name for row in connection.execute(query.where(classes.c.id.in_(shared)))}


def add_colleague(connection: Connection, class_id: str, teacher_id: str) -> None:
    connection.execute(insert(colleagues), {"class_id": class_id, "teacher_id": teacher_id})


def remove_colleague(connection: Connection, class_id: str, teacher_id: str) -> None:
    connection.execute(delete(colleagues).filter_by(class_id=class_id, teacher_id=teacher_id))


def make_owner(connection: Connection, class_id: str, teacher_id: str) -> None:
    """Puts a colleague in the owner's place."""
    remove_colleague(connection, class_id, teacher_id)
    connection.execute(update(classes).filter_by(id=class_id).values(teacher_id=teacher_id))
