"""A class's goal, colleagues and archiving; checks as lessons; homework and home cards."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, String, Text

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
