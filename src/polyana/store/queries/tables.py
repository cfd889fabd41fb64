"""Queries about tables, their seats and their moves. `TableStore` describes most of them."""

from collections.abc import Collection, Mapping, Sequence, Set
from sys import intern
from typing import Any

from msgspec import json
from sqlalchemy import (
    ColumnElement,
    Connection,
    Select,
    Table,
    case,
    delete,
    exists,
    insert,
    select,
    update,
)

from polyana.common.errors import Conflict
from polyana.core.models import Json
from polyana.store.queries.deletions import mark_deleted
from polyana.store.queries.notifications import notify_all, notify_others
from polyana.store.schema import (
    codes,
    former_seats,
    lessons,
    moves,
    presence,
    profiles,
    questions,
    seats,
    standings,
    tables,
)
from polyana.table.effort import ERASED
from polyana.table.history import Step
from polyana.table.ports import Snapshot
from polyana.table.seats import STAND_IN, VACATED, Seat, Standing
from polyana.table.table import TableSettings

# A seat in a lesson stores no token: it has its pupil's, and a stand-in while they are signed out.
_IS_PUPILS = lessons.c.id.is_not(None) & profiles.c.id.is_not(None)
_IS_SIGNED_OUT = _IS_PUPILS & profiles.c.token_hash.is_(None) & lessons.c.ended_at.is_(None)
_DERIVED = {
    "token_hash": case((_IS_PUPILS, profiles.c.token_hash), else_=seats.c.token_hash),
    "stand_in": case((_IS_SIGNED_OUT, STAND_IN), else_=seats.c.stand_in),
}
SEATS = select(*(_DERIVED.get(field, seats.c[field]) for field in Seat._fields)).select_from(
    seats.join(tables).outerjoin(lessons).outerjoin(profiles, profiles.c.id == seats.c.profile_id)
)
STANDING = [standings.c[field] for field in Standing._fields]


def add_table(
    connection: Connection,
    id: str,
    record: Json,
    seated: Sequence[Seat],
    settings: TableSettings,
    now: float,
) -> None:
    row = {"id": id, "record": json.encode(record).decode(), "created_at": now}
    connection.execute(insert(tables), row | settings._asdict())
    rows = [
        {"table_id": id, "seat": number, **_columns(seat, settings.lesson_id)}
        for number, seat in enumerate(seated)
    ]
    connection.execute(insert(seats), rows)


def add_rematch(
    connection: Connection, old_id: str, id: str, record: Json, settings: TableSettings, now: float
) -> str:
    claim = update(tables).filter_by(id=old_id, rematch=None).values(rematch=id)
    if connection.execute(claim).rowcount:
        seated = [seat.for_rematch() for seat in _seats(connection, old_id)]
        add_table(connection, id, record, seated, settings, now)
    notify_all(connection, [old_id])
    return str(connection.scalar(select(tables.c.rematch).filter_by(id=old_id)))


def load_table(connection: Connection, id: str, after: int, server: str | None) -> Snapshot | None:
    """Loads a table with its steps after a version. `server` is ours, if there may be others."""
    row = connection.execute(select(tables).filter_by(id=id)).first()
    steps, seated = _steps_after(connection, id, after), _seats(connection, id)
    if row is None or not seated:
        return None
    others = select(presence.c.seat).filter_by(table_id=id).where(presence.c.server != server)
    online = frozenset(connection.scalars(others) if server else ())
    settings = TableSettings(*(getattr(row, field) for field in TableSettings._fields))
    result = load_result(connection, id) if row.lesson_id else None
    return Snapshot(row.record, settings, seated, steps, online, result)


def load_result(connection: Connection, id: str) -> list[Standing] | None:
    query = select(*STANDING).filter_by(table_id=id).order_by(standings.c.seat)
    return [Standing(*row) for row in connection.execute(query)] or None


def _steps_after(connection: Connection, id: str, version: int) -> list[Step]:
    query = select(*(moves.c[field] for field in Step._fields)).order_by(moves.c.version)
    rows = connection.execute(query.where(moves.c.table_id == id, moves.c.version > version))
    return [
        Step(version, seat, json.decode(move), stand_in, player and intern(player), is_last)
        for version, seat, move, stand_in, player, is_last in rows
    ]


def _seats(connection: Connection, id: str) -> list[Seat]:
    query = SEATS.where(seats.c.table_id == id).order_by(seats.c.seat)
    return [Seat(*row) for row in connection.execute(query)]


def _columns(seat: Seat, lesson_id: str | None) -> Json:
    return (seat._replace(token_hash=None) if lesson_id else seat)._asdict()


def last_moved_at(connection: Connection, id: str) -> float:
    last = select(moves.c.played_at).filter_by(table_id=id).order_by(moves.c.version.desc())
    made = select(tables.c.created_at).filter_by(id=id)
    return float(connection.scalar(last.limit(1)) or connection.scalar(made) or 0)


def set_presence(connection: Connection, server: str, online: Mapping[str, Set[int]]) -> None:
    """Stores which seats of these tables are connected to this server."""
    own = delete(presence).filter_by(server=server)
    connection.execute(own.where(presence.c.table_id.in_(online)))
    alive = connection.scalars(select(tables.c.id).where(tables.c.id.in_(online))).all()
    if rows := [{"table_id": id, "seat": n, "server": server} for id in alive for n in online[id]]:
        connection.execute(insert(presence), rows)
    notify_others(connection, alive)


def change_settings(connection: Connection, id: str, changes: Json) -> None:
    connection.execute(update(tables).filter_by(id=id).values(changes))
    notify_others(connection, [id])


def change_seat(connection: Connection, id: str, number: int, old: Seat, new: Seat) -> None:
    which = seats.c.table_id == id, seats.c.seat == number
    query = SEATS.add_columns(tables.c.lesson_id).where(*which).with_for_update(of=seats)
    row = connection.execute(query).first()
    if row is None or row[:-1] != old:
        raise Conflict(f"seat {number} has changed")
    connection.execute(update(seats).where(*which).values(_columns(new, row.lesson_id)))
    if old.profile_id not in (None, new.profile_id):
        key = {"table_id": id, "seat": number, "profile_id": old.profile_id}
        connection.execute(delete(former_seats).filter_by(**key))
        who = {"name": old.name, "avatar": old.avatar, "help": old.help}
        connection.execute(insert(former_seats), key | who)
    notify_others(connection, [id])


def vacate_seat(connection: Connection, id: str, seat: int) -> None:
    connection.execute(delete(questions).filter_by(table_id=id, seat=seat, profile_id=None))
    connection.execute(update(seats).filter_by(table_id=id, seat=seat).values(VACATED._asdict()))
    _delete_deserted(connection, [id])


def erase_players(connection: Connection, ids: Collection[str], players: Select[Any]) -> None:
    """Erases these profiles from these tables' seats, results and moves. The scores stay."""

    def theirs(part: Table) -> ColumnElement[bool]:
        return part.c.table_id.in_(ids) & part.c.profile_id.in_(players)

    nobody = {"profile_id": None, "name": VACATED.name, "avatar": None}
    made = moves.c.table_id.in_(ids) & moves.c.player.in_(players)
    connection.execute(update(seats).where(theirs(seats)).values(VACATED._asdict()))
    connection.execute(delete(former_seats).where(theirs(former_seats)))
    connection.execute(update(standings).where(theirs(standings)).values(nobody))
    connection.execute(update(moves).where(made).values(player=ERASED))
    _delete_deserted(connection, ids)


def _delete_deserted(connection: Connection, ids: Collection[str]) -> None:
    """Deletes those of these tables that are nobody's game any more, and announces them all."""
    sits = exists().where(seats.c.table_id == tables.c.id, seats.c.name != VACATED.name)
    sat = exists().where(former_seats.c.table_id == tables.c.id)
    delete_tables(connection, tables.c.id.in_(ids) & ~sits & ~sat)
    notify_all(connection, ids)


def delete_tables(connection: Connection, which: ColumnElement[bool]) -> None:
    """Deletes tables with their guests' answers; a profile keeps its own. The moves go later."""
    ids = list(connection.scalars(select(tables.c.id).where(which)))
    guests = delete(questions).filter_by(profile_id=None)
    connection.execute(guests.where(questions.c.table_id.in_(ids)))
    for part in (seats, former_seats, standings, codes):  # a table with no seats is not found
        connection.execute(delete(part).where(part.c.table_id.in_(ids)))
    connection.execute(update(tables).where(tables.c.id.in_(ids)).values(lesson_id=None, kept=True))
    mark_deleted(connection, "table", ids)
    notify_all(connection, ids)
