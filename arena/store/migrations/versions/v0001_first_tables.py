"""The first tables."""

from alembic import op
from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, Text

revision = "0001"
down_revision = None


def _texts(*names: str) -> list[Column[str]]:
    return [Column(name, Text, nullable=False) for name in names]


def upgrade() -> None:
    op.create_table("run", Column("id", Integer, primary_key=True), *_texts("created", "origin"))
    op.create_table("task", Column("key", Text, primary_key=True), *_texts("content"))
    op.create_table("verdict", Column("key", Text, primary_key=True), *_texts("content"))
    op.create_table(
        "trial",
        Column("key", Text, primary_key=True),
        Column("task", Text, ForeignKey("task.key"), nullable=False),
        *_texts("content"),
    )
    op.create_table(
        "attempt",
        Column("id", Integer, primary_key=True),
        Column("trial", Text, ForeignKey("trial.key"), nullable=False, index=True),
        *_texts("finished", "status"),
        Column("cost_usd", Float),
        *_texts("trace"),
    )
    op.create_table(
        "scoring", Column("id", Integer, primary_key=True), *_texts("judge", "version", "used")
    )
    op.create_table(
        "score",
        Column("scoring", Integer, ForeignKey("scoring.id"), primary_key=True),
        Column("attempt", Integer, ForeignKey("attempt.id"), primary_key=True),
        Column("settled", Boolean, nullable=False),
        *_texts("content"),
    )
    op.create_table(
        "charge",
        Column("scoring", Integer, ForeignKey("scoring.id"), nullable=False),
        Column("attempt", Integer, ForeignKey("attempt.id"), nullable=False, index=True),
        Column("cost_usd", Float),
        *_texts("usage"),
    )
