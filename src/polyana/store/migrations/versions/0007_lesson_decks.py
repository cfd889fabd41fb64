"""A lesson may be played with the teacher's own deck."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("lessons", Column("deck", Text))
