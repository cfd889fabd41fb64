"""A class's year: its goal, colleagues, homework and checks, and the results of its games."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, String, Text, false

revision = "0012"
down_revision = "0011"


def _key(name: str, table: str, *, index: bool = False) -> Column[str]:
    owner = ForeignKey(f"{table}.id", ondelete="CASCADE")
    return Column(name, String, owner, primary_key=True, index=index)


def upgrade() -> None:
    op.add_column("classes", Column("goal", Text))
    op.add_column("classes", Column("archived_at", Double))
    op.add_column("lessons", Column("check_setup", Text))
    op.add_column("profiles", Column("help", String))
    op.create_table(
        "colleagues", _key("class_id", "classes"), _key("teacher_id", "teachers", index=True)
    )
    op.create_table(
        "check_results",
        _key("lesson_id", "lessons"),
        _key("profile_id", "profiles", index=True),
        Column("data", Text, nullable=False),
    )
    op.create_table(
        "homework",
        _key("class_id", "classes"),
        Column("id", String, primary_key=True),
        Column("set_at", Double, nullable=False),
        Column("data", Text, nullable=False),
    )
    op.create_table(
        "home_cards",
        _key("profile_id", "profiles"),
        Column("code", String, nullable=False, unique=True),
    )
    _add_results()


def _add_results() -> None:
    op.add_column("lessons", Column("by_level", Boolean, nullable=False, server_default=false()))
    op.add_column("moves", Column("player", String))
    op.add_column("moves", Column("is_last", Boolean, nullable=False, server_default=false()))
    op.create_table(
        "former_seats",
        _key("table_id", "tables"),
        Column("seat", Integer, primary_key=True),
        Column("profile_id", String, ForeignKey("profiles.id"), primary_key=True, index=True),
        Column("name", String, nullable=False),
        Column("avatar", String, nullable=False),
        Column("help", String, nullable=False),
    )
    op.create_table(
        "standings",
        _key("table_id", "tables"),
        Column("seat", Integer, primary_key=True),
        Column("score", Integer, nullable=False),
        Column("won", Boolean, nullable=False),
        Column("profile_id", String, ForeignKey("profiles.id"), index=True),
        Column("name", String),
        Column("avatar", String),
        Column("bot", String),
        Column("robot_share", Double),
    )
