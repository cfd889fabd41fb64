"""The query for a class's checks in its export, as they are stored."""

from collections import defaultdict

from msgspec import json
from sqlalchemy import Connection, select

from polyana.core.models import Json
from polyana.store.schema import check_results, lessons


def all_check_results(connection: Connection, class_id: str) -> dict[str, dict[str, Json]]:
    """Returns them by lesson, and then by pupil."""
    query = select(check_results).join(lessons).where(lessons.c.class_id == class_id)
    found: dict[str, dict[str, Json]] = defaultdict(dict)
    for row in connection.execute(query):
        found[row.lesson_id][row.profile_id] = json.decode(row.data)
    return found
