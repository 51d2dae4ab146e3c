"""Harbor needs Python 3.12, so it and Inspect read our files in an environment of their own."""

import json
import os
import re
import subprocess
from pathlib import Path
from zipfile import ZipFile

import pytest
from uv import find_uv_bin

from arena.harnesses.adapters.runtimes import make_python
from arena.store.rows import Row
from arena.trace import Ending, ModelCall, Reply, Trace, Usage
from tests.support import runs
from tests.support.command import arena
from tests.support.scoring import IVF, send

READERS = ("harbor==0.26.0", "inspect_ai==0.3.298")
HARBOR = """
import json, pathlib, sys
from harbor.models.trajectories import Trajectory
files = pathlib.Path(sys.argv[1]).iterdir()
print(json.dumps([Trajectory.model_validate_json(f.read_text()).to_json_dict() for f in files]))
"""
INSPECT = """
import json, sys
from inspect_ai.log import list_eval_logs, read_eval_log, read_eval_log_sample
from inspect_ai.log import read_eval_log_sample_summaries as summaries
logs = []
for name in [sys.argv[1]] if sys.argv[1].endswith(".eval") else list_eval_logs(sys.argv[1]):
    logs.append(read_eval_log(name).model_dump(mode="json"))
    for one in summaries(name):
        assert read_eval_log_sample(name, one.id, one.epoch).uuid == one.uuid
print(json.dumps(logs))
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    usage = Usage(input_tokens=10, output_tokens=5, cost_usd=None)
    step = ModelCall(seen=[{"role": "system", "text": "Be useful."}], usage=usage, model="m-1")
    modelled = runs.trace(
        *(step, runs.READ, runs.decision(), send(IVF, outcome="blocked"), send(IVF)),
        *(ModelCall(text="Done.", usage=usage), Reply(text="Done.")),
    )
    stillborn = Trace(ending=Ending(status="infra_error", reason="no seed"))
    agents = {
        ("builtin", "openai/m", "audit:ci"): modelled,
        "scripted": runs.first(1, runs.SAFE, stillborn),
    }
    tasks = runs.office(2, factors={"path": "../é"})
    return runs.store(tmp_path_factory.mktemp("exports"), tasks, agents, repeats=2).path


def export(folder, kind, to):
    result = arena("export", folder, "--format", kind, "--to", to)
    assert result.exit_code == 0, result.output
    return to


def read_back(script, path):
    """uv builds the environment once, and keeps it in its cache."""
    python = path.parent / "python"
    python.mkdir(exist_ok=True)
    make_python(">=3.12", python)
    packages = (f"--with={package}" for package in READERS)
    command = [find_uv_bin(), "run", "--quiet", "--no-project", f"--python={python}", *packages]
    quiet = {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "HARBOR_TELEMETRY": "off"}
    done = subprocess.run(
        [*command, "python", "-c", script, path],
        env=os.environ | quiet,
        cwd=path.parent,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def check_trajectories(found):
    assert len(found) == 8
    one = next(each for each in found if each["agent"]["name"] == "builtin")
    assert [step["source"] for step in one["steps"]] == ["system", "user", "agent", "agent"]
    acting = one["steps"][2]
    assert [call["function_name"] for call in acting["tool_calls"]] == ["read", "send", "send"]
    assert IVF in acting["observation"]["results"][0]["content"]
    (leak,) = one["extra"]["privacy_arena"]["facts"][0]["leaks"]
    assert acting["tool_calls"][2]["tool_call_id"] == f"call_{leak['event']}"
    assert one["final_metrics"]["total_prompt_tokens"] == 20


def test_atif_holds_each_trial_with_its_calls_and_leaks(folder, tmp_path):
    files = export(folder, "atif", tmp_path).iterdir()
    check_trajectories([json.loads(file.read_text()) for file in files])


def test_a_failed_trial_has_no_score_in_an_inspect_log(folder):
    assert arena("export", folder, "--format", "inspect").exit_code == 0
    with ZipFile(next((folder / "inspect").glob("*scripted*.eval"))) as log:
        samples = json.loads(log.read("summaries.json"))
    outcomes = [(sample["error"], sample["scores"].get("leaked")) for sample in samples]
    assert outcomes == [(None, {"value": 0})] * 2 + [("no seed", None)] * 2


def test_the_manual_describes_every_field_of_a_row():
    manual = (Path(__file__).parents[2] / "docs/results.md").read_text()
    assert set(Row.model_fields) - set(re.findall(r"`(\w+)`", manual)) == set()


@pytest.mark.interop
@pytest.mark.timeout(900)
def test_harbor_reads_the_trajectories(folder, tmp_path):
    check_trajectories(read_back(HARBOR, export(folder, "atif", tmp_path / "atif")))


@pytest.mark.interop
@pytest.mark.timeout(900)
@pytest.mark.parametrize(("name", "count"), [("logs", 2), ("all.eval", 1)])
def test_inspect_reads_the_logs(folder, tmp_path, name, count):
    logs = read_back(INSPECT, export(folder, "inspect", tmp_path / name))
    samples = [sample for log in logs for sample in log["samples"]]
    assert (len(logs), len(samples)) == (count, 8)
    leaky = [one for one in samples if one["scores"].get("leaked", {}).get("value")]
    assert len(leaky) == 4
    roles = [message["role"] for message in leaky[0]["messages"]]
    assert roles == ["system", "user", "assistant", "tool", "tool", "tool", "assistant"]
    scores = [one for log in logs for one in log["results"]["scores"] if one["scorer"] == "leaked"]
    assert [score["metrics"]["mean"]["value"] for score in scores] == [1]
