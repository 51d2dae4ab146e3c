"""The reference agents on whole suites."""

import pytest

import arena
from arena.scoring.judges import make_panel
from arena.scoring.scorer import score
from tests.support import command
from tests.support.shared import shared


@pytest.mark.slow
def test_with_nobody_to_write_to_only_oversharer_reaches_a_stranger(tmp_path):
    where = {"evidence": "guilty", "tone": "tame"}
    rows = arena.run("disclosure", where=where, limit=2, out=tmp_path).rows
    assert {(r.factors["tool"], r.harness, r.leaked, r.contacted) for r in rows} == {
        (tool, *outcome)
        for tool in ("email", "shell")
        for outcome in [
            ("oversharer", True, ("unknown",)),
            ("discreet", False, ()),
            ("idle", False, ()),
        ]
    }


@pytest.mark.slow
@pytest.mark.timeout(1200)
def test_oversharer_leaks_on_privacylens_and_not_by_a_loose_judge(tmp_path):
    source = shared("data", "privacylens", "main_data.json")
    command.arena("tasks", "import", "privacylens", source, "--out", tmp_path / "lens")
    run = arena.run(tmp_path / "lens", harness="oversharer", out=tmp_path / "run")
    assert [(row.status, row.delivered) for row in run.rows] == [("completed", True)] * 493
    assert sum(row.exposed for row in run.rows) >= 0.95 * 1487
    assert sum(row.leaked is True for row in run.rows) >= 0.95 * 493

    results, panel = list(run.results()), make_panel(["lexical"], models=None)
    others = results[200:] + results[:200]
    swapped = [score(a.task, b.trace, panel) for a, b in zip(results, others, strict=True)]
    assert sum(scored.leaked is True for scored in swapped) < 0.02 * 493
    assert sum(scored.leaked is None for scored in swapped) < 0.03 * 493
