"""Opens a run's SQLite file, and migrates it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, NullPool, create_engine, event, inspect, text
from sqlalchemy.exc import DBAPIError

from arena.errors import InputError, RunHalted
from arena.store.tables import REVISION

FILE = "run.sqlite"
REPORT = "report.html"


def open_database(folder: Path) -> Engine:
    """An engine on the folder's database, at the current format."""

    def connect() -> sqlite3.Connection:
        return sqlite3.connect(
            folder / FILE, timeout=60, isolation_level=None, check_same_thread=False
        )

    engine = create_engine("sqlite://", creator=connect, poolclass=NullPool)
    # Python's driver would leave table creation outside the transaction, and a kill could
    # then leave half a migration.
    event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN"))
    with explained(folder), engine.begin() as connection:
        _migrate(connection, folder)
    return engine


def no_room(folder: Path, cause: object) -> RunHalted:
    return RunHalted(
        f"cannot write to {folder}: {cause}. Finished trials are safe; free some disk space"
    )


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    """Turn SQLite's failures into messages that say what to do."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        code = getattr(cause, "sqlite_errorname", "")
        if code.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
            raise no_room(folder, cause) from error
        if code.startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT", "SQLITE_CANT", "SQLITE_READONLY")):
            raise InputError(f"cannot use {folder / FILE}: {cause}") from error
        raise


def _migrate(connection: Connection, folder: Path) -> None:
    stored = None
    if inspect(connection).has_table("alembic_version"):
        stored = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if stored == REVISION:
        return
    if stored and stored > REVISION:
        raise InputError(f"{folder} was stored by a newer arena (format {stored}); upgrade to it")
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", "arena.store:migrations")
    command.upgrade(settings, "head")
