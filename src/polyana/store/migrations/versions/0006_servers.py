"""What several servers must share: passes made in advance, and who is connected. And expiry."""

from alembic import op
from sqlalchemy import Boolean, Column, ForeignKey, Integer, String, false

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("seats", Column("passes", String))
    op.add_column("tables", Column("kept", Boolean, nullable=False, server_default=false()))
    op.create_index("ix_tables_kept", "tables", ["kept", "created_at"])
    op.create_table(
        "presence",
        Column("table_id", String, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("seat", Integer, primary_key=True),
        Column("server", String, primary_key=True),
    )
