"""Queries about a profile's devices, and the codes that add them. `DeviceStore` describes them."""

import secrets
from collections.abc import Collection

from sqlalchemy import Connection, Select, delete, insert, select, update

from polyana.common.tokens import hash_token, new_token
from polyana.core.tutoring import HelpLevel
from polyana.profiles.devices import Device, DeviceSeat, Holding, ProfileSeat, Purpose
from polyana.profiles.store import Profile
from polyana.store.queries.codes import update_with_rematches
from polyana.store.queries.notifications import notify_all
from polyana.store.queries.profiles import PROFILE, update_profile
from polyana.store.schema import devices, profiles, seats, tables

_NO_CODES = {"moving_hash": None, "adding_hash": None}


def add_profile(
    connection: Connection, profile: Profile, token_hash: str, recovery_hash: str | None = None
) -> None:
    connection.execute(insert(profiles), profile._asdict() | {"recovery_hash": recovery_hash})
    add_device(connection, profile.id, token_hash, profile.created_at)


def add_device(connection: Connection, profile_id: str, token_hash: str, today: float) -> None:
    row = {"id": secrets.token_hex(8), "added_at": today, "used_at": today}
    connection.execute(insert(devices).values(profile_id=profile_id, token_hash=token_hash, **row))


def set_recovery_code(connection: Connection, id: str, code_hash: str) -> None:
    update_profile(connection, id, recovery_hash=code_hash)


def set_code(
    connection: Connection, id: str, purpose: Purpose, code_hash: str, until: float
) -> None:
    update_profile(connection, id, **{f"{purpose}_hash": code_hash, f"{purpose}_until": until})


def claim_profile(
    connection: Connection, code_hash: str, token_hash: str, now: float, today: float
) -> tuple[Profile, list[ProfileSeat]] | None:
    spend = update(profiles).returning(*PROFILE)
    adding = (profiles.c.adding_hash == code_hash) & (profiles.c.adding_until >= now)
    if row := connection.execute(spend.where(adding).values(adding_hash=None)).first():
        add_device(connection, row.id, token_hash, today)
        return Profile(*row), []
    moving = (profiles.c.moving_hash == code_hash) & (profiles.c.moving_until >= now)
    move = spend.where(moving | (profiles.c.recovery_hash == code_hash)).values(_NO_CODES)
    if (row := connection.execute(move).first()) is None:
        return None
    connection.execute(delete(devices).filter_by(profile_id=row.id))
    add_device(connection, row.id, token_hash, today)
    own = update(seats).filter_by(profile_id=row.id)
    connection.execute(own.values(token_hash=token_hash, taken_by=token_hash))
    held = [ProfileSeat(*seat) for seat in connection.execute(_seats_of(row.id))]
    notify_all(connection, [seat.id for seat in held])
    return Profile(*row), held


def _seats_of(profile_id: str) -> Select[str, int, HelpLevel]:
    own = select(seats.c.table_id, seats.c.seat, seats.c.help).filter_by(profile_id=profile_id)
    return own.join(tables).order_by(tables.c.created_at.desc(), seats.c.seat)


def list_devices(connection: Connection, profile_id: str, token_hash: str) -> list[Device]:
    query = select(devices).filter_by(profile_id=profile_id).order_by(devices.c.added_at)
    return [
        Device(row.id, row.label, row.added_at, row.used_at, row.token_hash == token_hash)
        for row in connection.execute(query)
    ]


def remove_device(connection: Connection, profile_id: str, id: str) -> bool:
    # The lock keeps two devices that remove each other from leaving none.
    connection.execute(select(profiles.c.id).filter_by(id=profile_id).with_for_update())
    own = connection.execute(select(devices).filter_by(profile_id=profile_id)).all()
    removed = next((one.token_hash for one in own if one.id == id), None)
    if removed is None:
        return True
    if len(own) == 1:
        return False
    update_profile(connection, profile_id, **_NO_CODES)
    end_device(connection, profile_id, removed)
    return True


def end_device(connection: Connection, profile_id: str, token_hash: str) -> None:
    connection.execute(delete(devices).filter_by(token_hash=token_hash))
    # Its seats get a token that nobody has, and wait for another device to take them over.
    taken = update(seats).filter_by(profile_id=profile_id, taken_by=token_hash)
    end = taken.values(token_hash=hash_token(new_token()), taken_by=None)
    notify_all(connection, set(connection.scalars(end.returning(seats.c.table_id))))


def find_holdings(connection: Connection, token_hashes: Collection[str]) -> dict[str, Holding]:
    query = select(devices.c.token_hash, devices.c.label, devices.c.used_at, *PROFILE)
    found = query.join_from(devices, profiles).where(devices.c.token_hash.in_(token_hashes))
    return {
        token_hash: Holding(Profile(*profile), label, used_at)
        for token_hash, label, used_at, *profile in connection.execute(found)
    }


def note_visit(
    connection: Connection, token_hashes: Collection[str], label: str, now: float
) -> None:
    visited = update(devices).where(devices.c.token_hash.in_(token_hashes))
    connection.execute(visited.values(label=label, used_at=now))


def latest_seats(connection: Connection, id: str, token_hash: str, most: int) -> list[DeviceSeat]:
    rows = connection.execute(_seats_of(id).add_columns(seats.c.taken_by).limit(most))
    return [
        DeviceSeat(row.table_id, row.seat, row.help, row.taken_by == token_hash) for row in rows
    ]


def take_over_seat(
    connection: Connection, id: str, token_hash: str, table_id: str, seat: int
) -> bool:
    own = update(seats).filter_by(profile_id=id, seat=seat)
    take = own.values(token_hash=token_hash, taken_by=token_hash)
    return update_with_rematches(connection, take, table_id)
