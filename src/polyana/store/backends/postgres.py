"""A database that any number of servers share."""

import secrets
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import psycopg
from sqlalchemy import URL, create_engine

from polyana.common.errors import StoreError
from polyana.store.backends import MoveRow
from polyana.store.migrate import migrate
from polyana.store.queries.notifications import CHANNEL

T = TypeVar("T")

# A database that has gone silent is given up on within seconds. The URL may say otherwise.
TIMEOUTS = {
    "connect_timeout": "3",
    "tcp_user_timeout": "5000",
    "keepalives_idle": "3",
    "keepalives_interval": "1",
}
# The same for a server that has gone silent, so that its locks are freed. And a move that was
# acknowledged must be on the disk, whatever the cluster's default.
SESSION = """
    SET tcp_keepalives_idle = 3; SET tcp_keepalives_interval = 1; SET tcp_keepalives_count = 3;
    SET tcp_user_timeout = 6000; SET lock_timeout = 10000;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""
ADD_MOVES = f"""
    WITH added AS (
        INSERT INTO moves ({", ".join(MoveRow._fields)})
        SELECT * FROM unnest(
            %s::text[], %s::int[], %s::int[], %s::text[], %s::float8[], %s::bool[], %s::text[]
        ) AS new (id)
        WHERE EXISTS (SELECT FROM tables WHERE tables.id = new.id FOR KEY SHARE)
        ORDER BY 1 ON CONFLICT DO NOTHING RETURNING *
    )
    SELECT table_id, version, pg_notify('{CHANNEL}', concat_ws(
        ' ', table_id, %s::text, version, seat, stand_in, coalesce(player, ''), move
    ))
    FROM added
"""
SERVERS = """
    SELECT DISTINCT application_name FROM pg_stat_activity
    WHERE datname = current_database() AND application_name LIKE 'polyana-server-%'
"""


class Postgres:
    writers = readers = 3
    failure: type[Exception] = psycopg.Error

    def __init__(self, url: URL) -> None:
        host = url.host or url.query.get("host", "this computer")
        self.location = f"{url.database or ''} on {host}{f':{url.port}' if url.port else ''}"
        #: The name of this process's listening connection, which lives as long as it does.
        self.server = f"polyana-server-{secrets.token_hex(6)}"
        given = url.translate_connect_args(username="user", database="dbname")
        self._settings: dict[str, Any] = {**TIMEOUTS, **given, **url.query}
        self.engine = create_engine(
            "postgresql+psycopg://",
            creator=self.connect,
            pool_size=self.writers + self.readers,
            pool_pre_ping=True,
        )
        self._moves = DedicatedConnection(self)

    def connect(self, name: str = "polyana", autocommit: bool = False) -> psycopg.Connection[Any]:
        settings = {**self._settings, "application_name": name, "client_encoding": "UTF8"}
        connection = psycopg.connect(**settings, autocommit=True)
        connection.execute(SESSION)
        connection.autocommit = autocommit
        return connection

    def prepare(self, *, create: bool) -> None:
        with self.engine.begin() as connection:
            ask = connection.exec_driver_sql
            if (encoding := ask("SHOW server_encoding").scalar()) != "UTF8":
                raise StoreError(f"its encoding is {encoding}, and names need UTF8")
            ask("SET LOCAL lock_timeout = 0")
            ask("SELECT pg_advisory_xact_lock(hashtextextended('polyana migrations', 0))")
            migrate(connection)

    def read(self, work: Callable[[], T], deadline: float) -> T:
        return work()

    write = read  # PostgreSQL reports its own faults

    def add_moves(self, rows: Sequence[MoveRow]) -> list[bool]:
        """Uses one statement, and so one round trip. `MoveWriter` makes one call at a time."""
        columns = [list(column) for column in zip(*rows, strict=True)]
        added = {row[:2] for row in self._moves.execute(ADD_MOVES, [*columns, self.server])}
        return [row[:2] in added for row in rows]

    def scrub(self) -> bool:
        """Leaves it to PostgreSQL's own vacuum."""
        return True

    def claim(self) -> bool:
        return True

    def is_served(self) -> bool:
        with self.connect(autocommit=True) as connection:
            return connection.execute(SERVERS).fetchone() is not None

    def close(self) -> None:
        self._moves.close()
        self.engine.dispose()


class DedicatedConnection:
    """A connection of its own, for statements that are safe to send twice."""

    def __init__(self, postgres: Postgres) -> None:
        self._postgres = postgres
        self._connection: psycopg.Connection[Any] | None = None

    def execute(self, statement: str, values: Sequence[object]) -> list[Any]:
        if self._connection:
            try:
                return self._connection.execute(statement, values).fetchall()
            except psycopg.OperationalError:
                if not self._connection.closed:  # else PostgreSQL may merely have restarted
                    raise
        self._connection = self._postgres.connect(autocommit=True)
        return self._connection.execute(statement, values).fetchall()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
