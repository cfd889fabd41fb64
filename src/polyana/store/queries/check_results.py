"""Queries about the results of placements and checks that were lessons."""

from sqlalchemy import Connection, select

from polyana.store.schema import check_results


def checked_pupils(connection: Connection, lesson_id: str) -> list[str]:
    """Returns the ids of those who have finished."""
    ids = check_results.c.profile_id
    return list(connection.scalars(select(ids).filter_by(lesson_id=lesson_id).order_by(ids)))
