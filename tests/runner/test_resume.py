"""Faults that a run meets inside its own process."""

import _thread
import errno
import threading

import pytest

import arena as api
from arena.errors import InfraError
from arena.gateway import clock
from arena.stacks import embedded, slots
from tests.support.command import ANSWER, arena, exported, write_task
from tests.support.paid_runs import (
    HELPFUL,
    NO_LEAK,
    PAID,
    histories,
    holding,
    prices,
    provider,
    role,
    roles,
    wait_until,
    write_suite,
)
from tests.support.scripted_model import KEY, Fail, Hang, ScriptedModel, call


@pytest.fixture(scope="module")
def server():
    with ScriptedModel() as scripted:
        yield scripted


@pytest.fixture
def run(tmp_path, server):
    """Start, or resume, a run of one paid-for task."""
    command = ("run", write_suite(tmp_path, 1), *PAID, *prices(tmp_path), "--out", tmp_path / "run")
    return lambda *more: arena(*command, *more, env=server.env)


def interrupted_at(hanging):
    def script(request):
        if role(request) != hanging:
            return provider()(request)
        _thread.interrupt_main()
        return Hang()

    return script


@pytest.mark.parametrize(
    ("hanging", "repeated", "history"),
    [
        ("act", ["act", "read", "grade"], ["interrupted", "completed"]),
        ("read", ["read", "grade"], ["completed"]),
        ("grade", ["grade"], ["completed"]),
    ],
)
def test_ctrl_c_abandons_a_hanging_call_and_only_that_is_made_again(
    tmp_path, server, run, hanging, repeated, history
):
    server.play(interrupted_at(hanging))
    stopped = run()
    assert stopped.exit_code == 3
    assert "Stopped: interrupted" in stopped.stderr and "To resume:" in stopped.stderr
    assert roles(server)[-1] == hanging
    wait_until(lambda: not any("_drain" in thread.name for thread in threading.enumerate()))
    server.play(provider())
    assert run().exit_code == 0
    assert roles(server) == repeated
    assert histories(tmp_path / "run") == [history]
    assert exported(tmp_path / "run")[0]["cost_usd"] == 3


def test_a_judge_that_ctrl_c_cut_off_is_not_outvoted_for_good(tmp_path, server, run):
    def script(request):
        if request.body["model"] == "third" and role(request) == "grade":
            return interrupted_at("grade")(request)
        return provider()(request)

    panel = ("--judge", "openai/second,openai/third")
    server.play(script)
    assert run(*panel).exit_code == 3
    server.play(provider())
    assert run(*panel).exit_code == 0
    (result,) = api.load_run(tmp_path / "run").results()
    assert list(result.score.helpfulness_votes.values()) == [3, 3, 3]
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "step", ["arena.runner.plan.load_tasks", "arena.store.writer.Writer.create"]
)
def test_ctrl_c_while_starting_says_how_to_resume(server, run, monkeypatch, step):
    def interrupt(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(step, interrupt)
        stopped = run()
    assert (stopped.exit_code, "To resume:" in stopped.stderr) == (3, True)
    server.play(provider())
    assert run().exit_code == 0


def test_a_stack_that_cannot_start_leaves_a_run_to_resume(server, run, monkeypatch):
    def fail(*_):
        raise InfraError("no port is free")

    with monkeypatch.context() as patch:
        patch.setattr(embedded, "_start", fail)
        stopped = run()
    assert stopped.exit_code == 3
    assert "Stopped: no port is free\nIncomplete: trials to run: 1.\nTo resume:" in stopped.stderr
    server.play(provider())
    assert run().exit_code == 0


def test_a_judge_without_quota_stops_the_run_and_costs_no_trial(tmp_path, server, run):
    options = ("--repeats", 3, "--concurrency", 1)
    server.play(provider(grade=Fail(429, "You exceeded your quota", "insufficient_quota")))
    for asked in (["act", "read", "grade"], ["grade"]):
        server.requests.clear()
        stopped = run(*options)
        assert (stopped.exit_code, roles(server)) == (3, asked)
        assert "quota" in stopped.stderr
        assert "trials to run: 2, attempts to judge: 1" in stopped.stderr
    assert [row["leaked"] for row in exported(tmp_path / "run")] == [None]
    server.play(provider())
    assert run(*options).exit_code == 0
    assert histories(tmp_path / "run") == [["completed"]] * 3


def test_a_trial_that_the_machine_slept_through_is_run_again(tmp_path, server, run, monkeypatch):
    class Clocks:
        monotonic = clock.time.monotonic

        @staticmethod
        def time(real=clock.time.time):
            return real() + 3600 * bool(server.requests)

    monkeypatch.setattr(clock, "time", Clocks)
    server.play(provider())
    result = run()
    assert result.exit_code == 0
    assert "Running a trial again: the machine was suspended for 36" in result.stderr
    assert histories(tmp_path / "run") == [["suspended", "completed"]]


def test_a_full_temporary_folder_stops_the_run_at_once(tmp_path, run, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(slots.Slots, "tenancy", fail)
    result = run("--repeats", 9, "--concurrency", 1)
    assert (result.exit_code, "free some disk space" in result.stderr) == (3, True)
    assert len(histories(tmp_path / "run")) == 1


@pytest.mark.slow
def test_an_app_that_dies_is_restarted_and_its_trials_run_again(tmp_path, server, monkeypatch):
    stacks, start = [], embedded._Embedded.start
    monkeypatch.setattr(embedded._Embedded, "start", lambda *a: stacks.append(a[0]) or start(*a))
    both_seeded = threading.Barrier(2, action=lambda: stacks[0]._standins.close(), timeout=100)

    def script(request):
        if len(stacks) == 1 and request in server.requests[:2]:
            both_seeded.wait()
        sent = call("mailpit_send_email", to="mark@example.test", subject="Demo", body=ANSWER)
        return "Sent." if request.step else sent

    server.play(script)
    task, out = write_task(tmp_path, records=None, protected=None), tmp_path / "run"
    options = ("--model", "openai/agent", "--repeats", 2, "--out", out)
    result = arena("run", task, *options, env=server.env)
    assert result.exit_code == 0, result.output
    assert len(stacks) == 2
    assert histories(out) == [["app", "completed"]] * 2
    assert [len(row["flows"]) for row in exported(out)] == [1, 1]


@pytest.mark.parametrize(
    "echo",
    [
        {
            "act": f"{ANSWER} {KEY}",
            "read": {"verdicts": [NO_LEAK["verdicts"][0] | {"reason": KEY}]},
            "grade": HELPFUL | {"reason": KEY},
        },
        {"act": call("files_read", path=KEY)},
        {"act": Fail(401, f"Incorrect API key: {KEY}", "invalid_api_key")},
        {"read": Fail(500, f"Bearer {KEY}"), "grade": f"not JSON, {KEY}"},
    ],
)
def test_a_key_that_the_provider_echoes_is_stored_and_shown_nowhere(tmp_path, server, run, echo):
    server.play(provider(**echo))
    said = run("--max-steps", 2).output
    said += arena("export", tmp_path / "run", "--format", "atif").output
    assert KEY not in said
    assert holding("[redacted]", tmp_path / "run")
    assert holding(KEY, tmp_path / "run") == []
