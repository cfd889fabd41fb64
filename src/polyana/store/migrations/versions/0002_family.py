"""Stand-ins, rematches and short codes."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, String

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("tables", Column("rematch", String))
    op.add_column("seats", Column("stand_in", String))
    table = ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "codes",
        Column("code", String, primary_key=True),
        Column("table_id", String, table, nullable=False, index=True),
        Column("seat", Integer),
        Column("expires_at", Double, nullable=False),
    )
