"""The schema as it is now. A change here needs a migration; a test compares the two."""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    false,
)

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", String, primary_key=True),
    Column("record", Text, nullable=False),  # the saved game before its first move, as JSON
    Column("created_at", Double, nullable=False),  # every time is in Unix seconds
    Column("rematch", String),  # the id of the table where the same players went on
    Column("hints", Boolean, nullable=False, server_default=false()),
)

seats = Table(
    "seats",
    metadata,
    Column("table_id", ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("name", String),
    Column("bot", String),
    Column("token_hash", String),
    Column("stand_in", String),  # the level of the bot that plays for this person
)

moves = Table(
    "moves",
    metadata,
    # This key is the last word on which move a version belongs to.
    Column("table_id", ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("move", Text, nullable=False),
    Column("played_at", Double, nullable=False),
    sqlite_with_rowid=False,
)

codes = Table(
    "codes",
    metadata,
    Column("code", String, primary_key=True),
    Column("table_id", ForeignKey(tables.c.id, ondelete="CASCADE"), nullable=False, index=True),
    Column("seat", Integer),  # set in a code that moves a seat to another device
    Column("expires_at", Double, nullable=False),
)
