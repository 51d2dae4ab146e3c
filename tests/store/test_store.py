import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

import arena
from arena.errors import InputError
from arena.store import tables
from arena.store.database import FILE, open_database
from arena.store.writer import open_writer
from arena.trace import Trace, Turn
from tests.support.command import write_quick_task, write_task


@pytest.fixture
def folder(tmp_path):
    return arena.run(write_quick_task(tmp_path), out=tmp_path / "run").path


def test_the_migrations_build_exactly_the_tables(tmp_path):
    with open_database(tmp_path).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), tables.metadata) == []
    config = Config()
    config.set_main_option("script_location", "arena.store:migrations")
    assert ScriptDirectory.from_config(config).get_current_head() == tables.REVISION


def test_a_run_from_a_newer_release_is_refused_untouched(folder):
    with closing(sqlite3.connect(folder / FILE)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    before = (folder / FILE).read_bytes()
    with pytest.raises(InputError, match="newer arena"):
        arena.load_run(folder)
    assert (folder / FILE).read_bytes() == before


def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / FILE).write_text("not a database, but long enough to have a header" * 9)
    with pytest.raises(InputError, match=FILE):
        arena.load_run(tmp_path)


def test_one_process_writes_while_any_may_read(folder):
    with open_writer(folder):
        assert len(arena.load_run(folder).rows) == 3
        with pytest.raises(InputError, match="another arena process"), open_writer(folder):
            pass


def test_verdicts_outlive_the_process_that_paid_for_them(folder):
    with open_writer(folder) as writer:
        writer.put("key", "verdict")
    with open_writer(folder) as writer:
        assert (writer.get("key"), writer.get("other")) == ("verdict", None)


def test_an_event_after_the_end_is_not_taken_for_a_killed_attempt(folder):
    trial = next(iter(arena.load_run(folder).trials.values()))
    with open_writer(folder) as writer:
        keep = writer.begin_attempt(trial)
        keep(Turn(text="in time"))
        writer.add_attempt(trial, Trace())
        keep(Turn(text="late"))
    with open_writer(folder):
        assert sorted(row.attempts for row in arena.load_run(folder).rows) == [1, 1, 2]


@pytest.mark.slow
def test_a_row_without_its_verdicts_still_says_what_was_read_and_sent(tmp_path):
    judged = arena.run(write_task(tmp_path), harness="oversharer", out=tmp_path / "run").rows[0]
    with open_writer(tmp_path / "run") as writer:
        writer.use_scoring("openai/absent", "1")
    (row,) = arena.load_run(tmp_path / "run").rows
    assert (row.judged, row.leaked, row.helpfulness, row.facts[0].leaked) == (False, *[None] * 3)
    assert (row.delivered, row.exposed, row.contacted) == (True, 1, judged.contacted)
