"""Queries about the games that a profile has played, for its export."""

from msgspec import json
from sqlalchemy import ColumnElement, Connection, Table, select, union

from polyana.core.models import Json
from polyana.profiles.store import PlayedGame
from polyana.store.queries.tables import load_result
from polyana.store.schema import former_seats, moves, seats, tables
from polyana.table.history import END


def is_played_by(profile_id: str) -> ColumnElement[bool]:
    """Picks the tables where the profile has a seat, or had one."""
    ids = (select(one.c.table_id).filter_by(profile_id=profile_id) for one in (seats, former_seats))
    return tables.c.id.in_(union(*ids))


def played_tables(connection: Connection, profile_id: str) -> list[str]:
    query = select(tables.c.id).where(is_played_by(profile_id)).order_by(tables.c.created_at)
    return list(connection.scalars(query))


def played_at(connection: Connection, table_id: str, profile_id: str) -> list[PlayedGame]:
    """Returns a game for each seat that the profile played there. A lesson may have moved it."""
    table = connection.execute(select(tables).filter_by(id=table_id)).first()
    if table is None:
        return []
    result, games = load_result(connection, table_id), []
    former, held = (_seats(connection, one, table_id, profile_id) for one in (former_seats, seats))
    for seat, who in (former | held).items():
        own_moves = _own_moves(connection, table_id, seat, profile_id)
        is_own = (
            result[seat].profile_id == profile_id if result and table.lesson_id else seat in held
        )
        if own_moves or is_own:
            game = PlayedGame(
                table=table_id,
                game=json.decode(table.record)["game"],
                created_at=table.created_at,
                seat=seat,
                **who,
                moves=own_moves,
                scores=[one.score for one in result] if result else None,
                score=result[seat].score if result and is_own else None,
                won=is_own and result[seat].won if result else None,
            )
            games.append(game)
    return games


def _seats(connection: Connection, source: Table, table_id: str, id: str) -> dict[int, Json]:
    rows = connection.execute(select(source).filter_by(table_id=table_id, profile_id=id))
    return {row.seat: {"name": row.name, "avatar": row.avatar, "help": row.help} for row in rows}


def _own_moves(connection: Connection, table_id: str, seat: int, id: str) -> list[Json]:
    query = select(moves.c.move).filter_by(table_id=table_id, seat=seat, stand_in=False)
    own = query.where(moves.c.player.is_(None) | (moves.c.player == id))
    made = map(json.decode, connection.scalars(own.order_by(moves.c.version)))
    return [move for move in made if move != END]
