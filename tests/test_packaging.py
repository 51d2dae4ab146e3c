import os
import site
import subprocess
import sys
import venv

import pytest

from tests.support.shared import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.timeout(600)]


def test_a_wheel_runs_from_an_empty_folder_with_all_its_data(tmp_path):
    """The wheel is installed alone, and borrows this environment's dependencies."""
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path / "dist"]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    venv.create(tmp_path / "env")
    python = tmp_path / "env/bin/python"
    (wheel,) = (tmp_path / "dist").iterdir()
    install = ["--python", python, "install", "--no-deps", "--no-index", wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)
    (packages,) = (tmp_path / "env/lib").glob("*/site-packages")
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))

    tracked = subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines()
    data = ("compose/", "configs/", "harness_adapters/", "seeds/", "services/", "tasks/")
    wanted = [f"arena/{name}" for name in tracked if name.startswith(data)]
    wanted += [name for name in tracked if name.startswith("arena/")]
    assert [name for name in wanted if not (packages / name).exists()] == []

    (empty := tmp_path / "empty").mkdir()
    done = subprocess.run(
        [tmp_path / "env/bin/arena", "run", "--limit", "2", "--noise", "1"],
        cwd=empty,
        env={name: value for name, value in os.environ.items() if name != "PYTHONPATH"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    assert "oversharer" in done.stdout
    assert [path.name for path in empty.glob("runs/*/*.html")] == ["report.html"]
