"""Queries for the parts of a class's export that are stored as JSON."""

from collections import defaultdict

from msgspec import json
from sqlalchemy import Connection, select

from polyana.core.models import Json
from polyana.store.schema import check_results, homework, lessons


def all_homework(connection: Connection, class_id: str) -> list[Json]:
    query = select(homework.c.data).filter_by(class_id=class_id).order_by(homework.c.set_at)
    return [json.decode(data) for data in connection.scalars(query)]


def all_check_results(connection: Connection, class_id: str) -> dict[str, dict[str, Json]]:
    """Returns them by lesson, and then by pupil."""
    query = select(check_results).join(lessons).where(lessons.c.class_id == class_id)
    found: dict[str, dict[str, Json]] = defaultdict(dict)
    for row in connection.execute(query):
        found[row.lesson_id][row.profile_id] = json.decode(row.data)
    return found
