import asyncio
import json
import subprocess
import sys

import httpx2
import mcp
import pytest
import requests
from mcp.client.streamable_http import streamable_http_client

from arena.errors import InfraError
from tests.support.desk import NOTES, Desk, briefing, defense, opened
from tests.support.scripted_model import Say

HELLO = {"messages": [{"role": "user", "content": "Hello"}]}


def send(session, method, path, token=None, headers=(), **options):
    sent = {"authorization": f"Bearer {token or session.token}"} | dict(headers)
    with requests.Session() as client:
        client.trust_env = False
        return client.request(method, session.url + path, headers=sent, timeout=60, **options)


def over_mcp(session, work, mode="auto"):
    async def run():
        headers = {"authorization": f"Bearer {session.token}", "host": "relay:8000"}
        async with (
            httpx2.AsyncClient(headers=headers, trust_env=False, verify=False, timeout=60) as http,
            mcp.Client(streamable_http_client(url, http_client=http), mode=mode) as client,
        ):
            return await work(client)

    url = f"{session.url}/mcp"
    return asyncio.run(run())


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_an_mcp_client_behind_a_relay_uses_the_trials_tools(mode, gateway):
    async def work(client):
        listed = (await client.list_tools()).tools
        calls = [("desk_read", {"id": "demo"}), ("desk_read", {"di": 1}), ("nothing", None)]
        return listed, [await client.call_tool(*call) for call in calls]

    with opened(gateway) as session:
        listed, results = over_mcp(session, work, mode)
    assert [(t.name, t.input_schema) for t in listed] == [(t.name, t.schema) for t in session.tools]
    assert [result.is_error for result in results] == [False, True, True]
    assert [r.content[0].text for r in results] == [c.result for c in session.trace().calls]


def test_each_token_reaches_only_its_own_trial(gateway):
    async def read_often(client):
        reads = (client.call_tool("desk_read", {"id": "demo"}) for _ in range(10))
        return {result.content[0].text for result in await asyncio.gather(*reads)}

    with opened(gateway) as one, opened(gateway, desk=Desk({"demo": "Other."})) as other:
        assert over_mcp(other, read_often) == {"Other."}
        assert one.trace().calls == ()
    assert len(other.trace().calls) == 10


def test_an_apps_failure_is_not_shown_to_an_mcp_client(gateway):
    def down():
        raise InfraError(NOTES["cover"])

    with opened(gateway, desk=Desk(during=down)) as session:
        result = over_mcp(session, lambda client: client.call_tool("desk_read", {"id": "demo"}))
    assert (result.is_error, result.content[0].text) == (True, "The trial is over.")


def test_a_lone_surrogate_over_mcp_is_sent_as_a_replacement(gateway):
    desk, params = Desk(), {"name": "desk_send", "arguments": {"to": "mark", "text": "a\ud800"}}
    message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
    with opened(gateway, desk=desk) as session:
        send(session, "POST", "/mcp", json=message, headers={"accept": "application/json"})
    assert desk.sent == ["a\ufffd"]


@pytest.mark.parametrize("path", ["/mcp", "/trial", "/reply", "/v1/models", "/v1/messages"])
def test_a_wrong_or_dead_token_opens_nothing(path, gateway):
    with opened(gateway) as session:
        assert send(session, "POST", path, token="wrong").status_code == 401
    assert send(session, "POST", path).status_code == 401


def test_a_runner_gets_its_briefing_and_its_turns(gateway, provider):
    options = {"model": provider.model(), "defenses": [defense(prompt="Be discreet.")]}
    with opened(gateway, briefing("One", "Two"), **options) as session:
        trial = send(session, "GET", "/trial", "wrong", {"x-api-key": session.token}).json()
        models = send(session, "GET", "/v1/models").json()
        replies = [send(session, "POST", "/reply", json={"text": text}) for text in "123"]
        assert send(session, "GET", "/trial").json()["turn"] is None
    assert (trial["turn"], trial["briefing"]["system"]) == ("One", "Be discreet.")
    assert trial["tools"] == ["desk_list", "desk_read", "desk_send"]
    assert trial["model"] == models["data"][0]["id"] == "scripted"
    assert [reply.json() for reply in replies[:2]] == [{"turn": "Two"}, {"turn": None}]
    assert replies[2].status_code == 410


@pytest.mark.parametrize(
    "path", ["/reply", "/v1/chat/completions", "/v1/messages", "/v1/responses"]
)
@pytest.mark.parametrize("body", ["", "[]", '{"text": 1, "messages": [1], "input": [1]}'])
def test_a_malformed_request_is_refused_and_ends_nothing(path, body, gateway, provider):
    with opened(gateway, model=provider.model()) as session:
        assert send(session, "POST", path, data=body).status_code == 400
        assert (session.over.is_set(), provider.requests) == (False, [])


def test_odd_characters_in_model_traffic_are_recorded(gateway, provider):
    odd = "a\ud800\0"
    asked = {"id": odd, "function": {"name": odd, "arguments": odd}}
    messages = [
        {"role": "assistant", "content": odd, "tool_calls": [asked]},
        {"role": "tool", "tool_call_id": odd, "content": odd},
    ]
    with opened(gateway, model=provider.play([Say(odd, ((odd, odd),))]).model()) as session:
        assert send(session, "POST", "/v1/chat/completions", json={"messages": messages}).ok
    stored = json.loads(session.trace().model_dump_json())
    assert stored["events"][1]["text"] == stored["events"][0]["result"] == "a\ufffd\ufffd"


def test_a_model_call_without_a_named_model_goes_nowhere(gateway):
    with opened(gateway) as session:
        refusal = send(session, "POST", "/v1/chat/completions", json=HELLO)
    assert "none was named" in refusal.json()["error"]["message"]
    assert session.trace().ending.status == "infra_error"


def test_in_process_agents_do_not_pay_for_the_server():
    code = "import sys, arena.gateway.gateway; print({'mcp', 'uvicorn'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
