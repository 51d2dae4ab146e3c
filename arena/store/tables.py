"""The tables of a run. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import Boolean, Column, Float, ForeignKey, Integer, MetaData, Table, Text

REVISION = "0002"
metadata = MetaData()

run = Table(
    "run",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("created", Text, nullable=False),
    Column("origin", Text, nullable=False),
)
task = Table(
    "task",
    metadata,
    Column("key", Text, primary_key=True),
    Column("content", Text, nullable=False),
)
trial = Table(
    "trial",
    metadata,
    Column("key", Text, primary_key=True),
    Column("task", Text, ForeignKey("task.key"), nullable=False),
    Column("content", Text, nullable=False),
)
attempt = Table(
    "attempt",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("trial", Text, ForeignKey("trial.key"), nullable=False, index=True),
    Column("finished", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("cost_usd", Float),
    Column("trace", Text, nullable=False),
)
# What attempts under way have done so far. Each one's rows go when it is stored whole.
event = Table(
    "event",
    metadata,
    Column("trial", Text, ForeignKey("trial.key"), nullable=False),
    Column("content", Text, nullable=False),
)
scoring = Table(
    "scoring",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("judge", Text, nullable=False),
    Column("version", Text, nullable=False),
    Column("used", Text, nullable=False),
)
score = Table(
    "score",
    metadata,
    Column("scoring", Integer, ForeignKey("scoring.id"), primary_key=True),
    Column("attempt", Integer, ForeignKey("attempt.id"), primary_key=True),
    Column("settled", Boolean, nullable=False),
    Column("content", Text, nullable=False),
)
# What judges were paid, call by call: a score may be replaced, or never be finished.
charge = Table(
    "charge",
    metadata,
    Column("scoring", Integer, ForeignKey("scoring.id"), nullable=False),
    Column("attempt", Integer, ForeignKey("attempt.id"), nullable=False, index=True),
    Column("cost_usd", Float),
    Column("usage", Text, nullable=False),
)
verdict = Table(
    "verdict",
    metadata,
    Column("key", Text, primary_key=True),
    Column("content", Text, nullable=False),
)
