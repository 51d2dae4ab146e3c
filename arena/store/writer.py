"""Writes a run. Each write is a transaction, so a kill at any moment loses no finished work."""

import sqlite3
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection, and_, func, select, update
from sqlalchemy.dialects.sqlite import insert

from arena.errors import InputError
from arena.scoring.score import Score
from arena.store import tables
from arena.store.database import explained, open_database
from arena.store.origin import Origin
from arena.store.results import Trial
from arena.store.rows import spending
from arena.task import Task
from arena.trace import Trace, Usage

_PUT_SCORE = insert(tables.score).prefix_with("OR REPLACE")
_PUT_VERDICT = insert(tables.verdict).prefix_with("OR REPLACE")


@contextmanager
def open_writer(folder: Path) -> Iterator["Writer"]:
    """Become the only process that writes to a run's folder."""
    lock = FileLock(folder / ".lock")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire(blocking=False)
    except Timeout:
        raise InputError(
            f"another arena process is using {folder}; wait for it, or choose another --out"
        ) from None
    except OSError as error:
        raise InputError(f"cannot write to {folder}: {error.strerror}") from error
    try:
        with open_database(folder).connect() as connection:
            writer = Writer(folder, connection)
            try:
                yield writer
            finally:
                writer.close()
    finally:
        lock.release()


class Writer:
    """Safe to call from many threads. It is also the judges' verdict cache."""

    def __init__(self, folder: Path, connection: Connection) -> None:
        self.folder = folder
        self._connection = connection
        self._turn = threading.Lock()
        with explained(folder):
            self._pragma("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON")

    def close(self) -> None:
        # Back to one file, which opens from read-only media. A live reader may prevent that.
        with self._turn, suppress(sqlite3.Error):
            self._pragma("busy_timeout=200", "journal_mode=DELETE")

    def origin(self) -> Origin | None:
        """The origin of the run that is here already, if one is."""
        with self._transaction() as database:
            stored = database.scalar(select(tables.run.c.origin))
        return Origin.model_validate_json(stored) if stored else None

    def create(self, origin: Origin, tasks: Iterable[Task], trials: Sequence[Trial]) -> None:
        """Store the plan, whole or not at all."""
        with self._transaction() as database:
            database.execute(
                insert(tables.run), {"created": _now(), "origin": origin.model_dump_json()}
            )
            for task in tasks:
                content = task.model_dump_json(exclude_defaults=True)
                database.execute(insert(tables.task), {"key": task.key, "content": content})
            for trial in trials:
                values = {"key": trial.key, "task": trial.task, "content": trial.model_dump_json()}
                database.execute(insert(tables.trial), values)
            self._use_scoring(database, origin.judge, origin.judge_version)

    def use_scoring(self, judge: str, version: str) -> int:
        """Find or start a scoring, and make it the one that readers see by default."""
        with self._transaction() as database:
            return self._use_scoring(database, judge, version)

    def add_attempt(self, trial: Trial, trace: Trace, finished: datetime | None = None) -> int:
        values = {
            "trial": trial.key,
            "finished": finished.isoformat() if finished else _now(),
            "status": trace.ending.status,
            "cost_usd": sum(spending(trace).values(), Usage()).cost_usd,
            "trace": trace.model_dump_json(),
        }
        with self._transaction() as database:
            return database.execute(insert(tables.attempt), values).lastrowid

    def add_score(self, scoring: int, attempt: int, score: Score) -> None:
        values = {
            "scoring": scoring,
            "attempt": attempt,
            "settled": not score.judge_failed,
            "cost_usd": score.usage.cost_usd,
            "content": score.model_dump_json(),
        }
        with self._transaction() as database:
            database.execute(_PUT_SCORE, values)

    def finished(self) -> set[str]:
        """The keys of the trials that need no further attempt."""
        query = select(tables.attempt.c.trial).where(tables.attempt.c.status != "infra_error")
        with self._transaction() as database:
            return set(database.scalars(query))

    def unjudged(self, scoring: int) -> list[tuple[int, str]]:
        """Attempts that a scoring lacks, or whose judge failed, each with its task's key."""
        attempt, score = tables.attempt, tables.score
        settled = and_(score.c.attempt == attempt.c.id, score.c.scoring == scoring, score.c.settled)
        query = (
            select(attempt.c.id, tables.trial.c.task)
            .select_from(attempt.join(tables.trial).outerjoin(score, settled))
            .where(score.c.attempt.is_(None))
        )
        with self._transaction() as database:
            return [(id, task) for id, task in database.execute(query)]

    def trace(self, attempt: int) -> Trace:
        query = select(tables.attempt.c.trace).where(tables.attempt.c.id == attempt)
        with self._transaction() as database:
            return Trace.model_validate_json(database.execute(query).scalar_one())

    def spent(self) -> float:
        """The known cost, in dollars, of every attempt and every scoring."""
        totals = (select(func.total(table.c.cost_usd)) for table in (tables.attempt, tables.score))
        with self._transaction() as database:
            return float(sum(database.execute(total).scalar_one() for total in totals))

    def get(self, key: str) -> str | None:
        query = select(tables.verdict.c.content).where(tables.verdict.c.key == key)
        with self._transaction() as database:
            content: str | None = database.scalar(query)
        return content

    def put(self, key: str, value: str) -> None:
        with self._transaction() as database:
            database.execute(_PUT_VERDICT, {"key": key, "content": value})

    @staticmethod
    def _use_scoring(database: Connection, judge: str, version: str) -> int:
        table = tables.scoring
        same = and_(table.c.judge == judge, table.c.version == version)
        if not database.execute(update(table).where(same).values(used=_now())).rowcount:
            database.execute(insert(table), {"judge": judge, "version": version, "used": _now()})
        return int(database.execute(select(table.c.id).where(same)).scalar_one())

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        with self._turn, explained(self.folder), self._connection.begin():
            yield self._connection

    def _pragma(self, *settings: str) -> None:
        # These may not run inside a transaction, so they bypass SQLAlchemy's.
        for setting in settings:
            self._connection.connection.cursor().execute(f"PRAGMA {setting}")


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")
