"""Queries about the results of games. A result is a `Standing` for each seat, written once."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, exists, insert, select

from polyana.core.errors import Refusal
from polyana.store.backends import MoveRow
from polyana.store.queries.notifications import notify_all, notify_others
from polyana.store.queries.tables import load_table
from polyana.store.schema import moves, questions, seats, standings, tables
from polyana.table.history import replay_history
from polyana.table.seats import Standing, standings_of

LACKS_RESULT = ~exists().where(standings.c.table_id == tables.c.id).correlate(tables)


def add_last_move(
    connection: Connection, move: MoveRow, is_last: bool, result: Sequence[Standing]
) -> None:
    """Stores a game's last step with its result, so that neither is ever there alone."""
    connection.execute(insert(moves), move._asdict() | {"is_last": is_last})
    _insert(connection, move.table_id, result)
    notify_others(connection, [move.table_id])


def tables_without_result(connection: Connection, which: ColumnElement[bool]) -> list[str]:
    return list(connection.scalars(select(tables.c.id).where(which, LACKS_RESULT)))


def work_out_result(connection: Connection, table_id: str) -> list[Standing] | None:
    """Replays a table for its result. It has none if it is unfinished, damaged or gone."""
    if (stored := load_table(connection, table_id, 0, None)) is None:
        return None
    try:
        history = replay_history(stored.record, stored.steps, len(stored.seats))
    except (ValueError, Refusal):
        return None
    if history.game.to_move is not None:
        return None
    lesson_id = stored.settings.lesson_id
    result = standings_of(history.game, stored.seats, history.credits, lesson_id)
    for seat in _seats_that_changed_hands(connection, table_id) if lesson_id else ():
        result[seat] = result[seat]._replace(won=False)
    return result


def _seats_that_changed_hands(connection: Connection, table_id: str) -> set[int]:
    """Returns those where another pupil was asked a question: the first release's only trace."""
    is_here = (questions.c.table_id == seats.c.table_id) & (questions.c.seat == seats.c.seat)
    was_another = exists().where(is_here, questions.c.profile_id != seats.c.profile_id)
    query = select(seats.c.seat).filter_by(table_id=table_id).where(was_another)
    return set(connection.scalars(query))


def add_result(connection: Connection, table_id: str, result: Sequence[Standing]) -> None:
    _insert(connection, table_id, result)
    notify_all(connection, [table_id])


def _insert(connection: Connection, table_id: str, result: Sequence[Standing]) -> None:
    rows = [{"table_id": table_id, "seat": n, **one._asdict()} for n, one in enumerate(result)]
    connection.execute(insert(standings), rows)
