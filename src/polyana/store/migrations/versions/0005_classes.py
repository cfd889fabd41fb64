"""Teachers, classes, pupils and lessons."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, String, Text, false

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    def teacher() -> Column[str]:
        key = ForeignKey("teachers.id", ondelete="CASCADE")
        return Column("teacher_id", String, key, nullable=False, index=True)

    op.create_table(
        "teachers",
        Column("id", String, primary_key=True),
        Column("login", String, nullable=False, unique=True),
        Column("name", String, nullable=False),
        Column("password_hash", String, nullable=False),
    )
    op.create_table(
        "sessions",
        Column("token_hash", String, primary_key=True),
        teacher(),
        Column("expires_at", Double, nullable=False),
    )
    op.create_table(
        "invitations",
        Column("token_hash", String, primary_key=True),
        Column("is_first", Boolean, nullable=False),
        Column("expires_at", Double, nullable=False),
    )
    op.create_table(
        "attempts",
        Column("account", String, primary_key=True),
        Column("made", Integer, nullable=False),
        Column("until", Double, nullable=False),
    )
    op.create_table(
        "classes",
        Column("id", String, primary_key=True),
        teacher(),
        Column("name", String, nullable=False),
        Column("code", String, nullable=False, unique=True),
        Column("open_until", Double, nullable=False),
    )
    op.create_table(
        "lessons",
        Column("id", String, primary_key=True),
        Column(
            "class_id",
            String,
            ForeignKey("classes.id", ondelete="CASCADE"),
            nullable=False,
            index=True,
        ),
        Column("game", String, nullable=False),
        Column("options", Text, nullable=False),
        Column("help", String, nullable=False),
        Column("began_at", Double, nullable=False),
        Column("bell_at", Double, nullable=False),
        Column("paused_at", Double),
        Column("ended_at", Double, index=True),
    )
    # In plain SQL, since Alembic would add each key apart, which SQLite cannot.
    op.execute("ALTER TABLE profiles ADD COLUMN class_id VARCHAR REFERENCES classes (id)")
    op.execute("ALTER TABLE tables ADD COLUMN lesson_id VARCHAR REFERENCES lessons (id)")
    op.create_index("ix_profiles_class_id", "profiles", ["class_id"])
    op.create_index("ix_tables_lesson_id", "tables", ["lesson_id"])
    for name in ("full_name", "pictures", "tablet"):
        op.add_column("profiles", Column(name, String))
    op.add_column("profiles", Column("seen_at", Double))
    op.add_column("tables", Column("paused", Boolean, nullable=False, server_default=false()))
    op.add_column("tables", Column("last_round", Integer))
