"""Whether a table allows hints."""

from alembic import op
from sqlalchemy import Boolean, Column, false

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("tables", Column("hints", Boolean, nullable=False, server_default=false()))
