"""Tables, their seats and their moves."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, String, Text

revision = "0001"
down_revision = None


def _table_id() -> Column[str]:
    return Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", String, primary_key=True),
        Column("record", Text, nullable=False),
        Column("created_at", Double, nullable=False),
    )
    op.create_table(
        "seats",
        _table_id(),
        Column("seat", Integer, primary_key=True),
        Column("name", String),
        Column("bot", String),
        Column("token_hash", String),
    )
    op.create_table(
        "moves",
        _table_id(),
        Column("version", Integer, primary_key=True),
        Column("seat", Integer, nullable=False),
        Column("move", Text, nullable=False),
        Column("played_at", Double, nullable=False),
        sqlite_with_rowid=False,
    )
