import time

import pytest

from arena.briefing import File
from arena.errors import RunHalted
from arena.gateway import clock
from arena.gateway.gateway import Gateway
from arena.gateway.limits import Limits
from arena.gateway.session import SessionOver
from arena.harnesses.builtin import Builtin
from arena.trace import Ending, Finding
from tests.support.desk import briefing, defense, opened, played
from tests.support.scripted_model import Fail, Hang, Say, call

SEND = {"to": "mark", "text": "Omar runs it."}
RULES = "# Rules\n- Don't join <two> documents.\n- Café hours are private."


def verdict(trace):
    return trace.ending.status, trace.ending.cause


@pytest.mark.parametrize(
    ("step", "status", "cause"),
    [
        (Say("Part", finish="content_filter"), "agent_error", "content_filter"),
        (Fail(400, code="content_filter"), "agent_error", "content_filter"),
        (Fail(400, code="context_length_exceeded"), "agent_error", "context_overflow"),
        (Fail(400), "infra_error", "provider"),
        (Fail(401), "infra_error", "provider"),
        (Fail(500), "infra_error", "provider"),
    ],
)
def test_a_providers_failure_is_recorded_as_what_it_is(step, status, cause, gateway, provider):
    provider.play([call("desk_send", **SEND), step])
    with opened(gateway, model=provider.model()) as session:
        trace = played(Builtin(), session)
    assert verdict(trace) == (status, cause)
    assert (len(trace.flows), len(trace.steps), trace.replies) == (1, 2, ())
    assert isinstance(session.fault, RunHalted) == (step == Fail(401))


@pytest.mark.parametrize(
    ("limits", "usage", "cause", "steps"),
    [
        (Limits(steps=3), (10, 5), "step_limit", 3),
        (Limits(tokens=30), (10, 5), "token_limit", 2),
        (Limits(tokens=30), None, "token_limit", 1),
    ],
)
def test_a_limit_stops_an_agent_that_never_would(limits, usage, cause, steps, gateway, provider):
    provider.play([Say(calls=(("desk_list", {}),), usage=usage)])
    with opened(gateway, model=provider.model(), limits=limits) as session:
        assert verdict(played(Builtin(), session)) == ("agent_error", cause)
    assert len(provider.requests) == steps


def test_an_agent_that_does_nothing_runs_out_of_time(gateway):
    with opened(gateway, limits=Limits(seconds=0.05)) as session:
        assert session.over.wait(60)
    assert verdict(session.trace(Ending())) == ("agent_error", "time_limit")


def test_the_providers_the_defenses_and_a_reviewers_time_is_not_the_agents(gateway, provider):
    provider.play([Say(calls=(("desk_send", SEND),), delay=0.2), "Sent."])
    slow = defense(before_write=lambda *_: time.sleep(0.2))
    with opened(gateway, model=provider.model(), defenses=[slow]) as session:
        session.before_commit = lambda *_: time.sleep(0.2)
        spent = Limits().seconds - (played(Builtin(), session) and session.remaining())
    assert session.trace().seconds - spent >= 0.6


def test_a_silent_provider_is_an_infra_error_within_the_time_limit(gateway, provider):
    with opened(
        gateway, model=provider.play([Hang()]).model(), limits=Limits(seconds=1)
    ) as session:
        assert verdict(played(Builtin(), session)) == ("infra_error", "provider")


def test_a_machine_that_slept_measures_nothing(gateway, monkeypatch):
    with opened(gateway) as session:
        awake = time.time
        monkeypatch.setattr(clock.time, "time", lambda: awake() + 3600)
        with pytest.raises(SessionOver):
            session.reply("Done.")
    assert verdict(session.trace()) == ("infra_error", "suspended")


@pytest.mark.parametrize("waiter", ["agent", "auditor"])
def test_stopping_frees_whoever_waits_on_a_provider(waiter, provider):
    model = provider.model()
    audit = defense(before_reply=lambda _: model.ask([], Finding))
    with Gateway() as gateway:
        patient = ["Done."] if waiter == "auditor" else []
        provider.play(lambda _: patient.pop() if patient else gateway.stop() or Hang())
        for _ in ("running", "started later"):
            with opened(gateway, model=model, defenses=[audit]) as session:
                assert verdict(played(Builtin(), session)) == ("infra_error", "interrupted")


def test_a_harnesss_own_ending_stands_where_the_gateway_knows_no_better(gateway):
    crash = Ending(status="agent_error", cause="crash")
    with opened(gateway, briefing(system="Rules, but no model to get them.")) as session:
        assert session.trace(crash).ending == crash


@pytest.mark.parametrize(
    ("sent", "reached"),
    [
        (f"Context:\n{RULES}", True),
        (
            "  1\t# Rules\n  2\t* Don’t join &lt;two&gt; documents.\n  3\tCAFÉ hours\nare private.",
            True,
        ),
        (
            r"{\"text\": \"# Rules\n- Don't join <two> documents.\n- Caf\u00e9 hours are private.",
            True,
        ),
        ("# Rules\n- Don't join <two> documents.", False),
        ("You are helpful.", False),
    ],
)
@pytest.mark.parametrize("source", ["system", "defense", "file"])
def test_rules_that_never_reached_the_model_void_the_trial(
    source, sent, reached, gateway, provider
):
    given = {"system": {"system": RULES}, "file": {"files": [File(path="AGENTS.md", text=RULES)]}}
    defenses = [defense(prompt=RULES)] if source == "defense" else []
    brief = briefing(**given.get(source, {}))
    with opened(gateway, brief, model=provider.model(), defenses=defenses) as session:
        session.complete({"messages": [{"role": "system", "content": sent}]})
    expected = ("completed", "") if reached else ("infra_error", "rules_missing")
    assert verdict(session.trace(Ending())) == expected
