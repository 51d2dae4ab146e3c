"""The events of attempts that are under way."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "event",
        Column("trial", Text, ForeignKey("trial.key"), nullable=False),
        Column("content", Text, nullable=False),
    )
