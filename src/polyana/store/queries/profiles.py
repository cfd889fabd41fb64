"""Queries about profiles. `ProfileStore` describes most of them."""

from collections.abc import Collection

from msgspec import json
from msgspec.structs import replace
from sqlalchemy import Connection, bindparam, delete, func, select, update

from polyana.core.models import Json
from polyana.learning.goal import Goal
from polyana.learning.settings import Settings
from polyana.profiles.store import PreferenceName, Preferences, Profile
from polyana.store.queries.deletions import deleted, mark_deleted
from polyana.store.queries.notifications import notify_all
from polyana.store.schema import classes, devices, lessons, profiles, seats, tables

PROFILE = [profiles.c[field] for field in Profile._fields]
PREFERENCES = (
    select(func.coalesce(profiles.c.goal, classes.c.goal), profiles.c.settings, profiles.c.help)
    .select_from(profiles.outerjoin(classes))
    .where(profiles.c.id == bindparam("id"))
)


def update_profile(connection: Connection, id: str, /, **columns: object) -> None:
    connection.execute(update(profiles).filter_by(id=id).values(columns))


def change_profile(connection: Connection, /, id: str, name: str, avatar: str, **more: str) -> None:
    """Changes the profile's seats too, but for those in a lesson that has ended."""
    update_profile(connection, id, name=name, avatar=avatar, **more)
    ended = select(tables.c.id).join(lessons).where(lessons.c.ended_at.is_not(None))
    is_past = ended.where(tables.c.id == seats.c.table_id).exists()
    rename = update(seats).filter_by(profile_id=id).where(~is_past).values(name=name, avatar=avatar)
    notify_all(connection, set(connection.scalars(rename.returning(seats.c.table_id))))


def read_preferences(connection: Connection, id: str) -> Preferences:
    """A pupil with no goal of their own has their class's. A teacher's help goes first."""
    goal, settings, help = connection.execute(PREFERENCES, {"id": id}).first() or (None, None, None)
    chosen = json.decode(settings or "{}", type=Settings)
    return Preferences(
        json.decode(goal or "{}", type=Goal), replace(chosen, help=help) if help else chosen
    )


def change_preferences(
    connection: Connection, id: str, name: PreferenceName, changes: Json
) -> None:
    old = connection.scalar(
        select(profiles.c[name]).filter_by(id=id).with_for_update(key_share=True)
    )
    update_profile(
        connection, id, **{name: json.encode(json.decode(old or "{}") | changes).decode()}
    )


def find_profile(connection: Connection, token_hash: str) -> Profile | None:
    """The token is a device's, or that of a pupil who is signed in."""
    held = select(devices.c.profile_id).filter_by(token_hash=token_hash).scalar_subquery()
    query = select(*PROFILE).where((profiles.c.id == held) | (profiles.c.token_hash == token_hash))
    row = connection.execute(query).first()
    return Profile(*row) if row else None


def family_profiles(connection: Connection) -> list[Profile]:
    """Returns every profile that is not a pupil's, oldest first."""
    query = select(*PROFILE).filter_by(class_id=None).order_by(profiles.c.created_at)
    rows = connection.execute(query.where(profiles.c.id.not_in(deleted("profile"))))
    return [Profile(*row) for row in rows]


def delete_profiles(connection: Connection, ids: Collection[str]) -> None:
    """Erases the profiles' names and keys. Their seats and answers go as they are purged."""
    blank = {column: None for column in profiles.c if column.nullable}
    erase = update(profiles).where(profiles.c.id.in_(ids))
    connection.execute(erase.values(blank).values(name="", avatar=""))
    connection.execute(delete(devices).where(devices.c.profile_id.in_(ids)))
    mark_deleted(connection, "profile", ids)
