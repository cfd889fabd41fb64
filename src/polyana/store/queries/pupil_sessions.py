"""Queries that sign a pupil in and out."""

from sqlalchemy import Connection, select, update

from polyana.store.queries.attempts import reset_attempts
from polyana.store.queries.notifications import notify_all
from polyana.store.schema import devices, lessons, profiles, seats, tables


def set_session(
    connection: Connection,
    id: str,
    token_hash: str | None = None,
    tablet: str | None = None,
    seen_at: float | None = None,
) -> None:
    """Signs a pupil in at school, or with no token out.

    Either way their seats' old tokens end, but for the seats that a home device took.
    """
    keys = {"token_hash": token_hash, "tablet": tablet, "seen_at": seen_at}
    connection.execute(update(profiles).filter_by(id=id).values(keys))
    own = update(seats).filter_by(profile_id=id).returning(seats.c.table_id)
    in_lesson = select(tables.c.id).join(lessons).where(tables.c.id == seats.c.table_id).exists()
    at_home = select(devices.c.id).where(devices.c.token_hash == seats.c.taken_by).exists()
    outside = own.where(~in_lesson, ~at_home).values(token_hash=token_hash)
    # A lesson's seat reads its token from the pupil, who also takes it back from any stand-in.
    at_school = own.where(in_lesson).values(token_hash=None, stand_in=None)
    notify_all(connection, {*connection.scalars(outside), *connection.scalars(at_school)})


def change_pictures(connection: Connection, id: str, pictures: str) -> None:
    """Sets the password and signs the pupil out, since the old one may have let another in."""
    connection.execute(update(profiles).filter_by(id=id).values(pictures=pictures))
    reset_attempts(connection, id)
    set_session(connection, id)
