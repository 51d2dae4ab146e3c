import re
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from arena.apps.base import AppError
from arena.apps.http import Api
from arena.stacks import radicale_process
from arena.stacks.radicale_process import run_radicale
from tests.support.basic import basic

HOLDER = """
import time
from arena.stacks.radicale_process import run_radicale
with run_radicale("secret"):
    print("up", flush=True)
    time.sleep(600)
"""


def ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_it_serves_a_crowd_whatever_the_machine_configures_and_then_stops(tmp_path, monkeypatch):
    (tmp_path / "config").write_text("[auth]\ntype = denyall\n")
    monkeypatch.setenv("RADICALE_CONFIG", str(tmp_path / "config"))
    with run_radicale("secret") as server:
        api = Api("radicale", server.url)

        def make(user):
            return api.request("MKCALENDAR", f"/{user}/cal/", headers=basic(user)).status_code

        with ThreadPoolExecutor(32) as pool:
            assert set(pool.map(make, (f"user{number}" for number in range(32)))) == {201}
        seen = api.request("PROPFIND", "/", headers=basic("user7") | {"Depth": "1"}).text
        assert set(re.findall(r"user\d+", seen)) == {"user7"}
        with pytest.raises(AppError, match="no operation"):
            server.operate("add_account", {})
    with pytest.raises(AppError, match="no answer"):
        api.request("GET", "/.web/")


@pytest.mark.slow
def test_it_ends_with_a_killed_parent_and_the_next_start_removes_its_storage(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    with subprocess.Popen([sys.executable, "-c", HOLDER], stdout=subprocess.PIPE) as parent:
        try:
            assert parent.stdout.readline() == b"up\n"
            [child] = psutil.Process(parent.pid).children()
            assert list(tmp_path.iterdir())
        finally:
            parent.kill()
    while not ended(child):
        time.sleep(0.02)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with run_radicale("secret"):
        pass
    assert not list(tmp_path.iterdir())


def test_a_failed_start_shows_what_the_server_said(tmp_path, monkeypatch):
    (tmp_path / "broken.py").write_text("raise SystemExit('no disk left')")
    monkeypatch.setattr(radicale_process, "_PROGRAM", tmp_path / "broken.py")
    with pytest.raises(AppError, match="did not start: no disk left"), run_radicale("secret"):
        pass
