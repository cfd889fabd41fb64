"""Games' results, who made each move of a lesson, and the seats that pupils were moved from."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, String, false

revision = "0013"
down_revision = "0012"


def _seat_key() -> tuple[Column[str], Column[int]]:
    table = ForeignKey("tables.id", ondelete="CASCADE")
    return Column("table_id", String, table, primary_key=True), Column(
        "seat", Integer, primary_key=True
    )


def upgrade() -> None:
    op.add_column("lessons", Column("by_level", Boolean, nullable=False, server_default=false()))
    op.add_column("moves", Column("player", String))
    op.add_column("moves", Column("is_last", Boolean, nullable=False, server_default=false()))
    op.create_table(
        "former_seats",
        *_seat_key(),
        Column("profile_id", String, ForeignKey("profiles.id"), primary_key=True, index=True),
        Column("name", String, nullable=False),
        Column("avatar", String, nullable=False),
        Column("help", String, nullable=False),
    )
    op.create_table(
        "standings",
        *_seat_key(),
        Column("score", Integer, nullable=False),
        Column("won", Boolean, nullable=False),
        Column("profile_id", String, ForeignKey("profiles.id"), index=True),
        Column("name", String),
        Column("avatar", String),
        Column("bot", String),
        Column("robot_share", Double),
    )
