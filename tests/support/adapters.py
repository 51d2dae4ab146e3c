"""Tiny adapters, the real harnesses' cache, and ways to see what a trial left running."""

import json
import sys
import time
from contextlib import contextmanager, suppress
from textwrap import dedent

import platformdirs
import psutil
import pytest

from arena.harnesses.adapters import open_adapter
from tests.support.desk import opened, played

PRELUDE = """\
import json, os, subprocess, sys, time
from http.client import HTTPConnection

def ask(path, body=None):
    connection = HTTPConnection(os.environ["ARENA_URL"].removeprefix("http://"))
    headers = {"Authorization": "Bearer " + os.environ["ARENA_TOKEN"]}
    connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
    return json.load(connection.getresponse())

def reply(said):
    return ask("/reply", {"text": said if isinstance(said, str) else json.dumps(said)})["turn"]

def complete(*tools):
    offered = [{"type": "function", "function": {"name": name}} for name in tools]
    messages = [{"role": "user", "content": ask("/trial")["system"]}]
    return ask("/v1/chat/completions", {"messages": messages, "tools": offered})

"""


def fake(folder, code="", manifest="", command=(sys.executable, "-S", "agent.py")):
    """Write an adapter whose runner is `code`, and give its folder."""
    folder.mkdir(exist_ok=True)
    (folder / "agent.py").write_text(PRELUDE + dedent(code))
    (folder / "adapter.toml").write_text(f"command = {json.dumps(command)}\n{dedent(manifest)}")
    return str(folder)


def ready(name, sandbox="process"):
    return open_adapter(name, sandbox, lambda _: None)


def trial(harness, gateway, brief=None, **options):
    """The trace of one trial at a desk."""
    with opened(gateway, brief, **options) as session:
        return played(harness, session)


@contextmanager
def lasting_cache():
    """Use what `arena harness install` made, in place of the tests' empty cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ARENA_CACHE", platformdirs.user_cache_dir("privacy-arena"))
        yield


def working_in(folder):
    """The names of the live processes whose working directory is inside `folder`."""
    names = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if process.cwd().startswith(str(folder)):
                names.append(process.name())
    return names


def eventually(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (met := condition()) and time.monotonic() < deadline:
        time.sleep(0.05)
    return met


def arena_that_hangs(folder, sandbox):
    """The command of a separate process that runs one trial of an adapter."""
    code = f"""
        from arena.gateway.gateway import Gateway
        from tests.support.adapters import ready, trial
        with Gateway() as gateway, ready({folder!r}, {sandbox!r}) as harness:
            trial(harness, gateway)
    """
    return [sys.executable, "-c", dedent(code)]
