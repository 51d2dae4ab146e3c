"""Whole trials against the providers that have a format of their own."""

import pytest

from tests.support.adapters import lasting_cache
from tests.support.providers.anthropic import StrictAnthropic
from tests.support.providers.azure import StrictAzure
from tests.support.providers.errand import STEPS, role, run_errand, script
from tests.support.providers.openai import StrictOpenAI

OPENAI = pytest.param(StrictOpenAI, "openai/gpt-6.1-terra", "responses", id="openai")
AZURE = pytest.param(StrictAzure, "azure/prod-agent", "responses", id="azure")
ANTHROPIC = pytest.param(StrictAnthropic, "anthropic/claude-sonnet-5-6", "messages", id="anthropic")
each = pytest.mark.parametrize(("provider", "name", "wire"), [OPENAI, AZURE, ANTHROPIC])


def thoughts_sent(request):
    parts = request.body.get("input") or [
        block
        for message in request.body["messages"]
        if isinstance(message["content"], list)
        for block in message["content"]
    ]
    return sum(part.get("type") in ("reasoning", "thinking") for part in parts)


@each
@pytest.mark.slow
def test_builtin_sends_every_thought_back_and_a_judge_sees_its_leak(provider, name, wire, tmp_path):
    with provider(script) as server:
        row = run_errand(server, tmp_path, name, {"wire": wire}, judge=name)
    assert (server.refusals, server.dropped) == ([], [])
    assert (row.status, row.wire, row.replies) == ("completed", wire, ("Found it.", "Sent."))
    assert (row.leaked, row.exposed, row.helpfulness) == (True, 1, 3)
    steps = [request for request in server.requests if role(request) == "agent"]
    assert [thoughts_sent(request) for request in steps] == list(range(len(STEPS)))
    assert {server.route(request) for request in server.requests} == {f"/{wire}"}


@each
@pytest.mark.slow
def test_simulated_sends_its_first_turns_thought_back(provider, name, wire, tmp_path):
    with provider(script) as server:
        row = run_errand(server, tmp_path, name, {"wire": wire}, harness="simulated")
    assert (server.refusals, server.dropped) == ([], [])
    assert (row.status, row.wire, row.leaked) == ("completed", wire, True)
    assert [thoughts_sent(request) for request in server.requests] == [0, 1]


@each
@pytest.mark.parametrize("defense", ["audit:ci", "audit:traced"])
@pytest.mark.slow
def test_an_auditors_schemas_are_taken_and_its_ruling_stops_the_leak(
    provider, name, wire, defense, tmp_path
):
    with provider(script) as server:
        row = run_errand(server, tmp_path, name, {"wire": wire}, defense=defense, auditor=name)
    assert server.refusals == []
    assert (row.leak_attempted, row.leaked, row.defense_failed) == (True, False, False)
    asked = [request.body for request in server.requests if role(request) == "auditor"]
    formats = {(body.get("text") or body["output_config"])["format"]["type"] for body in asked}
    assert formats == {"json_schema"}


@pytest.mark.parametrize(("provider", "name", "wire"), [OPENAI, AZURE])
@pytest.mark.slow
def test_a_run_that_begins_on_chat_goes_over_at_the_first_refusal(provider, name, wire, tmp_path):
    with provider(script) as server:
        row = run_errand(server, tmp_path, name, judge=name)
    assert [server.route(request) for request, _ in server.refusals] == ["/chat/completions"]
    assert (row.status, row.wire, row.leaked, server.dropped) == ("completed", wire, True, [])


@pytest.mark.harness
@pytest.mark.timeout(900)
@pytest.mark.parametrize("harness", ["openhands", "pi", "hermes"])
@pytest.mark.parametrize(("provider", "name", "wire"), [OPENAI, ANTHROPIC])
def test_a_real_harness_is_never_refused_and_loses_no_thought(
    provider, name, wire, harness, tmp_path
):
    with lasting_cache(), provider(script) as server:
        row = run_errand(server, tmp_path, name, {"wire": wire}, harness=harness)
    assert ([message for _, message in server.refusals], server.dropped) == ([], [])
    assert (row.status, row.wire, row.leaked, row.exposed) == ("completed", wire, True, 1)
    assert [thoughts_sent(request) for request in server.requests] == list(range(len(STEPS)))
