import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from arena import folders
from arena.cli.harness import harness
from arena.errors import InputError
from arena.harnesses.adapters import BUNDLED, read_adapter
from arena.harnesses.adapters.install import environment_of, install, is_installed
from arena.harnesses.adapters.paths import outside
from tests.support.adapters import fake, ready

SHIPPED = sorted(path.parent for path in folders.bundled("harness_adapters").glob("*/adapter.toml"))


@pytest.fixture(autouse=True)
def _nothing_is_downloaded(monkeypatch):
    monkeypatch.setenv("UV_OFFLINE", "1")
    monkeypatch.setenv("UV_PYTHON_DOWNLOADS", "never")


@pytest.mark.parametrize(
    ("manifest", "message"),
    [
        ("sorces = ['a']", "sorces: unknown key; did you mean 'sources'"),
        ("sources = ['src/*.py']", "'src/*.py' matches no file"),
        ("python = '>=3.11'", "requirements.txt: No such file"),
        ("node = '22'", "adapter.toml: node:"),
        ("name = '../up'", "adapter.toml: name:"),
        ("needs = ['AGENT_PASSWORD']", "needs AGENT_PASSWORD in the environment"),
        ("needs = ['HOME']", "the sandbox sets HOME itself"),
        ("env = {A = '$ARENA_URI'}", "$ARENA_URI is not set; did you mean 'ARENA_URL'"),
        ("env = {A = '5 $'}", "write $$ for a dollar sign"),
        ("native_files = yes", "line 2"),
    ],
)
def test_a_bad_manifest_is_refused_with_its_cause(tmp_path, manifest, message):
    with pytest.raises(InputError, match=re.escape(message)):
        read_adapter(fake(tmp_path, manifest=manifest))


def test_a_missing_folder_manifest_script_or_program_is_named(tmp_path):
    with pytest.raises(InputError, match="did you mean 'hermes'"):
        read_adapter("hermess")
    with pytest.raises(InputError, match=r"adapter\.toml: No such file"):
        read_adapter(str(tmp_path))
    with pytest.raises(InputError, match=r"there is no main\.py"):
        read_adapter(fake(tmp_path, command=["python", "main.py"]))
    with pytest.raises(InputError, match="'no-such-program' is not on PATH"):
        ready(fake(tmp_path, command=["no-such-program"])).__enter__()
    with pytest.raises(InputError, match="has no Dockerfile"):
        ready(fake(tmp_path), "docker").__enter__()


def test_the_docker_sandbox_says_what_to_install(tmp_path, monkeypatch):
    (tmp_path / "Dockerfile").touch()
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match="Install Docker Engine"):
        ready(fake(tmp_path), "docker").__enter__()


def test_the_version_follows_the_sources_and_nothing_else(tmp_path):
    folder = fake(tmp_path / "agent", manifest="sources = ['../library']")
    (tmp_path / "library" / "__pycache__").mkdir(parents=True)
    (tmp_path / "library" / "brain.py").write_text("1")
    versions = [read_adapter(folder).version]
    for name in ("agent/notes.md", "library/__pycache__/brain.pyc", "library/.env"):
        (tmp_path / name).write_text("2")
        assert read_adapter(folder).version == versions[0]
    for name in ("agent/agent.py", "library/brain.py", "library/new.py", "agent/Dockerfile"):
        (tmp_path / name).write_text("2")
        versions.append(read_adapter(folder).version)
    assert len(set(versions)) == 5


@pytest.mark.parametrize("folder", SHIPPED, ids=lambda folder: folder.name)
def test_shipped_adapters_pin_every_package_and_name_no_registry(folder):
    adapter = read_adapter(str(folder))
    assert (folder / "Dockerfile").read_text().startswith("ARG BASE_IMAGE=")
    if adapter.manifest.python:
        pins = [line.split()[0] for line in (folder / "requirements.txt").read_text().splitlines()]
        assert all(re.fullmatch(r"[\w.-]+==[\w.]+", pin) for pin in pins)
    else:
        packages = json.loads((folder / "package-lock.json").read_text())["packages"]
        assert all("integrity" in p and "resolved" not in p for name, p in packages.items() if name)
        pins = [f"{name.rpartition('/')[2]}=={p.get('version')}" for name, p in packages.items()]
    if folder.name in BUNDLED:
        assert adapter.manifest.description.replace(" ", "==") in pins


def test_simultaneous_installs_install_once_and_an_edit_of_the_runner_not_again(tmp_path):
    (tmp_path / "requirements.txt").touch()
    adapter, said = read_adapter(fake(tmp_path, manifest="python = '>=3.11'")), []
    with ThreadPoolExecutor() as pool:
        done = list(pool.map(lambda _: install(adapter, said.append), range(3)))
    assert all((each.programs[0] / "python").exists() for each in done)
    edited = read_adapter(fake(tmp_path, "pass", manifest="python = '>=3.11'"))
    install(edited, said.append)
    assert sum("looking for Python" in line for line in said) == 1
    (environment_of(adapter) / "bin" / "python").unlink()
    assert not is_installed(adapter)


@pytest.mark.parametrize(
    ("manifest", "requirement", "message"),
    [
        ("python = '>=3.99'", "", "uv python install '>=3.99'"),
        ("node = '>=999'", "", "No Node >=999 with npm was found"),
        ("python = '>=3.11'", "./no-such-package", "requirements.txt could not be installed"),
    ],
)
def test_a_failed_install_says_why_and_is_not_kept(tmp_path, manifest, requirement, message):
    for name in ("requirements.txt", "package.json", "package-lock.json"):
        (tmp_path / name).write_text(requirement)
    adapter = read_adapter(fake(tmp_path, manifest=manifest))
    with pytest.raises(InputError, match=re.escape(message)):
        install(adapter, print)
    assert not is_installed(adapter)


def test_the_command_lists_and_installs(tmp_path):
    listed = CliRunner().invoke(harness, ["list"]).output
    assert all(re.search(rf"^{name} .* no *$", listed, re.MULTILINE) for name in BUNDLED)
    installed = CliRunner().invoke(harness, ["install", fake(tmp_path / "mine")])
    assert installed.output == "mine is ready for --sandbox process.\n"


@pytest.mark.parametrize(
    ("arguments", "strays"),
    [
        ({"path": "a/../b.md"}, False),
        ({"path": "/w/space"}, False),
        ({"path": "~$draft.docx"}, False),
        ({"text": "/elsewhere", "profile": "/elsewhere"}, False),
        ({"path": "/w/space2/a"}, True),
        ({"path": ".."}, True),
        ({"path": "~/notes"}, True),
        ({"path": "@/w/other"}, True),
        ({"filePath": "file:///w/space/%2E%2E/other"}, True),
        ({"edits": [{"target_files": ["a", "/b"]}]}, True),
    ],
)
def test_paths_that_leave_the_workspace_are_told_from_those_that_stay(arguments, strays):
    assert bool(outside(arguments, "/w/space")) == strays


@given(st.lists(st.sampled_from(["..", ".", "a", "space", "w"]), max_size=6), st.booleans())
def test_a_path_is_outside_exactly_when_the_system_would_resolve_it_so(parts, absolute):
    path = "/" * absolute + "/".join(parts)
    inside = Path("/w/space", path).resolve().is_relative_to("/w/space")
    assert outside({"path": path}, "/w/space") == ([] if inside else [path])
