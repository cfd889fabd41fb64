"""Profiles, each seat's help, and the tutor's questions."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, String

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "profiles",
        Column("id", String, primary_key=True),
        Column("name", String, nullable=False),
        Column("avatar", String, nullable=False),
        Column("created_at", Double, nullable=False),
        Column("token_hash", String, unique=True),
        Column("recovery_hash", String, unique=True),
        Column("moving_hash", String, unique=True),
        Column("moving_until", Double),
    )
    op.add_column("seats", Column("help", String, nullable=False, server_default="show"))
    op.add_column("seats", Column("avatar", String))
    # In plain SQL, since Alembic would add the key apart, which SQLite cannot.
    op.execute("ALTER TABLE seats ADD COLUMN profile_id VARCHAR REFERENCES profiles (id)")
    op.create_index("ix_seats_profile_id", "seats", ["profile_id"])
    op.create_table(
        "questions",
        Column("id", String, primary_key=True),
        Column("profile_id", String, ForeignKey("profiles.id", ondelete="CASCADE"), index=True),
        Column("table_id", String, ForeignKey("tables.id", ondelete="SET NULL"), index=True),
        Column("seat", Integer),
        Column("turn", Integer),
        Column("game", String, nullable=False),
        Column("occasion", String, nullable=False),
        Column("kind", String, nullable=False),
        Column("row_count", Integer, nullable=False),
        Column("row_size", Integer, nullable=False),
        Column("asked_for", String, nullable=False),
        Column("shown", Boolean, nullable=False),
        Column("asked_at", Double, nullable=False),
        Column("answered_at", Double),
        Column("answer", Integer),
    )
