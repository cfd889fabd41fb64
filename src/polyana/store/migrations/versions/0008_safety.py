"""Stored replies, gradual deletions, a clock that cannot be put back, and lockouts by source."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, LargeBinary, String, text

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "replies",
        Column("id", String, primary_key=True),
        Column("status", Integer, nullable=False),
        Column("body", LargeBinary, nullable=False),
        Column("expires_at", Double, nullable=False, index=True),
    )
    op.create_table(
        "deletions",
        Column("kind", String, primary_key=True),
        Column("id", String, primary_key=True),
    )
    op.create_table(
        "clock_offsets",
        Column("since", Double, primary_key=True),
        Column("seconds", Double, nullable=False),
    )
    op.create_table(
        "heartbeat",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("seen_at", Double, nullable=False),
        Column("filler", LargeBinary, nullable=False),
    )
    _count_attempts_by_source()
    _number_lessons()
    _tie_access_to_tokens()


def _count_attempts_by_source() -> None:
    old = op.get_bind().execute(text("SELECT account, made, until FROM attempts")).all()
    op.drop_table("attempts")
    attempts = op.create_table(
        "attempts",
        Column("account", String, primary_key=True),
        Column("source", String, primary_key=True),
        Column("remaining", Integer, nullable=False),
        Column("until", Double, nullable=False),
    )
    rows = [
        {"account": account, "source": "", "remaining": max(0, 50 - made), "until": until}
        for account, made, until in old
    ]
    op.bulk_insert(attempts, rows)
    op.create_table(
        "known_addresses",
        Column(
            "teacher_id", String, ForeignKey("teachers.id", ondelete="CASCADE"), primary_key=True
        ),
        Column("address_hash", String, primary_key=True),
        Column("expires_at", Double, nullable=False),
    )


def _number_lessons() -> None:
    """A lesson that has not ended comes last, whatever the clock said. Only one can go on."""
    op.add_column("lessons", Column("number", Integer, nullable=False, server_default="0"))
    op.execute("""
        UPDATE lessons SET number = ranked.number FROM (
            SELECT id, row_number() OVER (
                PARTITION BY class_id ORDER BY ended_at IS NULL, began_at
            ) AS number FROM lessons
        ) AS ranked WHERE ranked.id = lessons.id
    """)
    op.execute("""
        UPDATE lessons SET ended_at = bell_at WHERE ended_at IS NULL AND number < (
            SELECT max(number) FROM lessons AS later WHERE later.class_id = lessons.class_id
        )
    """)


def _tie_access_to_tokens() -> None:
    """A pupil who is signed out holds no seat, and a seat's code ends with the seat's token."""
    op.execute("""
        UPDATE seats SET token_hash = NULL WHERE profile_id IN (
            SELECT id FROM profiles WHERE class_id IS NOT NULL AND token_hash IS NULL
        )
    """)
    op.add_column("codes", Column("token_hash", String))
    op.execute("""
        UPDATE codes SET token_hash = (
            SELECT token_hash FROM seats
            WHERE seats.table_id = codes.table_id AND seats.seat = codes.seat
        )
    """)
