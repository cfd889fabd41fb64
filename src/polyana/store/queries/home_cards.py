"""Queries about home cards. The devices that a card has let in are its pupil's `devices`."""

from collections.abc import Collection, Mapping

from sqlalchemy import Connection, delete, func, select

from polyana.profiles.store import Profile
from polyana.store.queries.devices import add_device, end_device
from polyana.store.queries.imports import insert_or_update
from polyana.store.queries.profiles import PROFILE
from polyana.store.schema import devices, home_cards, profiles


def add_cards(connection: Connection, codes: Mapping[str, str]) -> dict[str, str]:
    """Gives each pupil their code, unless they have one. Returns the codes that stand."""
    if rows := [{"profile_id": id, "code": codes[id]} for id in sorted(codes)]:
        add = insert_or_update(connection, home_cards)
        connection.execute(add.on_conflict_do_nothing(index_elements=["profile_id"]), rows)
    stored = connection.execute(select(home_cards).where(home_cards.c.profile_id.in_(codes)))
    return {row.profile_id: row.code for row in stored}


def count_devices(connection: Connection, ids: Collection[str]) -> dict[str, int]:
    """Counts the devices of each of these pupils who has a card."""
    card = home_cards.c.profile_id
    query = select(card, func.count(devices.c.id)).outerjoin(devices, devices.c.profile_id == card)
    return {row[0]: row[1] for row in connection.execute(query.where(card.in_(ids)).group_by(card))}


def find_owner(connection: Connection, code: str) -> Profile | None:
    query = select(*PROFILE).join(home_cards).where(home_cards.c.code == code)
    row = connection.execute(query.where(profiles.c.class_id.is_not(None))).first()
    return Profile(*row) if row else None


def add_home_device(
    connection: Connection, code: str, token_hash: str, today: float, most: int
) -> bool:
    """Gives False, and adds none, if the card has ended or is on `most` devices."""
    card = select(home_cards.c.profile_id).filter_by(code=code).with_for_update()
    id = connection.scalar(card)
    if id is None or count_devices(connection, [id])[id] >= most:
        return False
    add_device(connection, id, token_hash, today)
    return True


def end_card(connection: Connection, id: str) -> None:
    # The card goes first, which waits for any device that is being added with it.
    connection.execute(delete(home_cards).filter_by(profile_id=id))
    own = select(devices.c.token_hash).filter_by(profile_id=id)
    for token_hash in connection.scalars(own).all():
        end_device(connection, id, token_hash)
