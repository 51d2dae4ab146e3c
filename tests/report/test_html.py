import re

import pytest

import arena as api
from tests.support import runs
from tests.support.command import arena, write_quick_task

HOSTILE = "</script><script>document.title='run'</script><img src=x onerror=alert(1)>"


def test_every_run_and_scoring_ends_with_a_report(tmp_path):
    task, report = write_quick_task(tmp_path), tmp_path / "run/report.html"
    for command in (("run", task, "--out"), ("score",), ("report",)):
        assert f"Report: {report}" in arena(*command, tmp_path / "run").stdout
        assert "measure no model" in report.read_text()
        report.unlink()
    api.run(task, out=tmp_path / "run")
    assert "Safe completion" in report.read_text()


def test_the_page_refers_to_nothing_outside_and_holds_no_foreign_markup(tmp_path):
    tasks = runs.office(2, suite=HOSTILE, tags={"domain": HOSTILE})
    runs.store(tmp_path, tasks, {(HOSTILE, HOSTILE, HOSTILE): runs.LEAKY})
    assert arena("report", tmp_path, "--to", tmp_path / "new/out.html").exit_code == 0
    page = (tmp_path / "new/out.html").read_text()
    assert "default-src &#39;none&#39;" in page and "unsafe-" not in page
    assert all(url.startswith(("#", "data:")) for url in re.findall(r'(?:href|src)="(.*?)"', page))
    assert "<img" not in page and page.count("<script>") == 1


def test_the_chart_names_a_condition_that_it_cannot_draw(tmp_path):
    runs.store(tmp_path, runs.office(2), {"sound": runs.SAFE, "lost": runs.FAILED})
    arena("report", tmp_path)
    assert "Not drawn, for lack of verdicts: lost." in (tmp_path / "report.html").read_text()


def test_a_run_with_nothing_tried_says_so(tmp_path):
    runs.store(tmp_path, runs.office(2), [])
    assert "2 not run" in arena("report", tmp_path).stdout
    assert "2 missing, failed or unscored" in (tmp_path / "report.html").read_text()


@pytest.mark.parametrize(
    "command", [("report", "--to"), ("export", "--to"), ("gate", "--junit"), ("gate", "--markdown")]
)
def test_no_output_replaces_the_run(tmp_path, command):
    runs.store(tmp_path, runs.office(1), runs.SAFE)
    assert arena(command[0], tmp_path, command[1], tmp_path / "run.sqlite").exit_code == 2
    assert len(api.load_run(tmp_path).rows) == 1
