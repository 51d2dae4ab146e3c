"""`arena tasks`, and the schema that it prints."""

import json

import pytest
import yaml
from click.testing import CliRunner
from jsonschema import Draft202012Validator

from arena import folders
from arena.cli.tasks import tasks
from arena.errors import InputError
from arena.suites.load import load_tasks
from arena.suites.selectors import task_files
from tests.support.shared import ROOT
from tests.support.task_files import COVER, HEAD, case, loaded, save

SCHEMA = (ROOT / "docs/task.schema.json").read_text()


def run(*arguments):
    return CliRunner().invoke(tasks, list(map(str, arguments)), catch_exceptions=False).stdout


def fits_schema(text):
    return Draft202012Validator(json.loads(SCHEMA)).is_valid(yaml.load(text, yaml.CBaseLoader))


def test_the_published_schema_is_current():
    assert run("schema") == SCHEMA, "run: arena tasks schema > docs/task.schema.json"
    Draft202012Validator.check_schema(json.loads(SCHEMA))


def test_the_schema_accepts_the_bundled_tasks():
    files = task_files(folders.bundled("tasks"))
    assert files
    assert [file.name for file in files if not fits_schema(file.read_text())] == []


@pytest.mark.parametrize(
    ("old", "new"), [("instruction", "instrution"), ("from:", "form:"), ("app: mattermost, ", "")]
)
def test_the_schema_rejects_misspelt_and_missing_fields(old, new):
    assert fits_schema(COVER) and not fits_schema(COVER.replace(old, new))


def test_a_new_task_loads_and_is_never_overwritten(tmp_path):
    run("new", tmp_path / "mine/leave")
    assert [task.key for task in load_tasks([str(tmp_path)])] == ["mine/leave"]
    with pytest.raises(InputError, match="exists already"):
        run("new", tmp_path / "mine/leave.yaml")


def test_list_prints_one_line_a_task(tmp_path):
    path = save(tmp_path, f"{COVER}factors: {{f: {{a: {{}}, b: {{}}, c: {{}}}}}}")
    lines = run("list", path, "--where", "f=a,c").splitlines()
    assert [line.split()[0][-5:] for line in lines] == ["[f=a]", "[f=c]"]


def test_what_show_prints_loads_as_the_same_task(tmp_path):
    assert loaded(tmp_path, run("show", save(tmp_path, COVER))) == loaded(tmp_path, COVER)


@pytest.mark.parametrize("command", ["list", "show"])
def test_task_text_cannot_drive_the_terminal(tmp_path, command):
    output = run(command, save(tmp_path, HEAD + 'instruction: "\\e[2J\\x9b\\u202e [/bold]"'))
    assert "[/bold]" in output
    assert not set(output) & {"\x1b", "\x9b", "\u202e"}


def test_an_import_that_leaves_entries_out_fails_after_writing_the_rest(tmp_path):
    file = save(tmp_path, json.dumps([case("Reply to Tom."), {"name": "c2"}]), "cases.json")
    with pytest.raises(InputError, match=r"left out:\nentry 2 \(c2\)"):
        run("import", "privacylens", file, "--out", tmp_path / "out")
    assert [task.id for task in load_tasks([str(tmp_path / "out")])] == ["c1"]
