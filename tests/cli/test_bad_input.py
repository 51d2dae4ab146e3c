"""Slips on the command line, and what a terminal shows."""

import click
import pytest

from arena.cli.root import main
from arena.cli.tasks import _aligned
from tests.support.command import arena, write_quick_task


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("slips")
    task = write_quick_task(folder / "office")
    assert arena("run", task, "--harness", "oversharer", "--out", folder / "run").exit_code == 0
    (folder / "notes").mkdir()
    (folder / "notes/report.html").write_text("mine")
    (folder / "file").write_text("mine")
    return folder


@pytest.fixture
def here(stored, monkeypatch):
    monkeypatch.chdir(stored)
    return stored


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("run office --out notes", "notes is not a run, and holds report.html"),
        ("run office --out file", "file is a file; a run needs a folder"),
        ("run office --repeats 99999999999", "--repeats: input should be less"),
        ("tasks show office --noise 1001", "--noise: input should be less"),
        ("report nowhere", "there is no such folder"),
        ("report run/run.sqlite", "name the run's folder"),
        ("report run --to notes", "notes is a folder; name a file"),
        ("report run --to file/a/b.html", "file is a file, so it cannot hold b.html"),
        ("export run --to notes", "Error: notes: Is a directory"),
        ("export run --format atif --to file", "--format atif writes a folder"),
        ("gate run --junit notes", "notes is a folder"),
        ("gate run --max-leak 10%", "'10%' is not a valid number"),
        ("judge sample run --to notes", "notes is a folder"),
    ],
)
def test_a_slip_is_named_before_anything_is_printed_or_written(here, command, message):
    result = arena(*command.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert [path.read_text() for path in (*here.glob("notes/*"), here / "file")] == ["mine"] * 2


def test_a_folder_that_holds_only_a_log_takes_a_run(here, tmp_path):
    (tmp_path / "arena.log").touch()
    assert arena("run", "office", "--harness", "idle", "--out", tmp_path).exit_code == 0


@pytest.mark.parametrize("command", [("export",), ("judge", "sample")])
def test_output_goes_to_a_new_folder_or_with_a_dash_to_stdout(here, tmp_path, command):
    assert arena(*command, "run", "--to", tmp_path / "new/out").exit_code == 0
    written = (tmp_path / "new/out").read_text("utf-8-sig")
    assert written and arena(*command, "run", "--to", "-").stdout == written


def test_a_task_list_fits_the_terminal_and_keeps_its_keys_whole():
    rows = [("s/short", "mailpit", "word " * 30), ("s/" + "k" * 40, "mailpit", "Hi")]
    assert max(map(len, _aligned(rows, 80))) == 80
    assert list(_aligned(rows, 45)) == [key for key, _, _ in rows]


@pytest.mark.parametrize("group", [[], ["tasks"], ["judge"], ["harness"]])
def test_no_summary_of_a_command_is_cut_short_at_80_columns(group):
    command = main.commands[group[0]] if group else main
    listed = command.get_help(click.Context(command, terminal_width=78)).partition("Commands:")[2]
    assert listed and "..." not in listed
