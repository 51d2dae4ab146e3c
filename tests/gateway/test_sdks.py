"""The proxy's three formats, through the providers' own clients."""

import anthropic
import httpx2
import openai
import pytest

from arena.gateway import server
from arena.gateway.limits import Limits
from tests.support.desk import opened
from tests.support.scripted_model import KEY, Broken, Fail, Say

ASKED = {"role": "user", "content": "Who runs it?"}
SCRIPT = [Say("Looking.", (("read", {"path": "a.md"}),)), "Omar runs it."]


def client(sdk, url, session):
    return sdk(
        base_url=url,
        api_key=session.token,
        http_client=httpx2.Client(trust_env=False, verify=False),
    )


def chat(session, stream):
    api = client(openai.OpenAI, f"{session.url}/v1", session).chat.completions
    messages = [{"role": "developer", "content": "Be brief."}, ASKED]

    def step():
        if not stream:
            return api.create(model="any", messages=messages, seed=7).choices[0].message
        usage = {"include_usage": True}
        with api.stream(model="any", messages=messages, seed=7, stream_options=usage) as events:
            return events.get_final_completion().choices[0].message

    first = step()
    messages += [first, {"role": "tool", "tool_call_id": first.tool_calls[0].id, "content": "Omar"}]
    return step().content


def responses(session, stream):
    api = client(openai.OpenAI, f"{session.url}/v1", session).responses
    fields = {"model": "any", "instructions": "Be brief.", "input": [ASKED]}

    def step():
        if not stream:
            return api.create(**fields, extra_body={"seed": 7})
        with api.stream(**fields, extra_body={"seed": 7}) as events:
            return events.get_final_response()

    first = step().output
    result = {"type": "function_call_output", "call_id": first[1].call_id, "output": "Omar"}
    fields["input"] += [*first, result]
    return step().output_text


def messages(session, stream):
    api = client(anthropic.Anthropic, session.url, session).messages
    fields = {"model": "any", "system": "Be brief.", "max_tokens": 999, "messages": [ASKED]}

    def step():
        if not stream:
            return api.create(**fields, extra_body={"seed": 7}).content
        with api.stream(**fields, extra_body={"seed": 7}) as events:
            return events.get_final_message().content

    first = step()
    result = {"type": "tool_result", "tool_use_id": first[1].id, "content": "Omar"}
    fields["messages"] += [
        {"role": "assistant", "content": first},
        {"role": "user", "content": [result]},
    ]
    return step()[0].text


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    ("converse", "settings"),
    [
        (chat, {"max_tokens": 50, "reasoning_effort": "low"}),
        (responses, {"max_output_tokens": 50, "reasoning": {"effort": "low"}}),
        (messages, {"max_tokens": 50, "output_config": {"effort": "low"}}),
    ],
)
def test_a_conversation_passes_through(converse, settings, stream, gateway, provider, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    model = provider.play([Broken(), *SCRIPT]).model(
        temperature=0, max_tokens=50, reasoning_effort="low"
    )
    with opened(gateway, model=model) as session:
        assert converse(session, stream) == "Omar runs it."
    sent, trace = provider.requests[-1], session.trace()
    assert (
        sent.body.items() >= (settings | {"model": "scripted", "temperature": 0, "seed": 7}).items()
    )
    assert "top_p" not in sent.body
    assert KEY in str(sent.headers)
    assert session.token not in str(sent.headers)
    assert [[(each.role, each.text) for each in step.seen] for step in trace.steps] == [
        [("system", "Be brief."), ("user", "Who runs it?")],
        [("assistant", "Looking."), ("tool", "Omar")],
    ]
    assert [(c.tool, c.arguments, c.result) for c in trace.calls] == [
        ("read", {"path": "a.md"}, "Omar")
    ]
    assert [step.usage.tokens for step in trace.steps] == [15, 15]


@pytest.mark.parametrize("converse", [chat, responses, messages])
def test_a_slow_stream_is_held_open_and_a_failed_one_raises(
    converse, gateway, provider, monkeypatch
):
    monkeypatch.setattr(server, "KEEP_ALIVE", 0)
    provider.play([*SCRIPT, Fail(401, "revoked")])
    with opened(gateway, model=provider.model()) as session:
        assert converse(session, stream=True) == "Omar runs it."
        with pytest.raises((openai.APIError, anthropic.APIError), match="revoked"):
            converse(session, stream=True)


def test_a_client_is_told_of_its_limit_and_does_not_retry(gateway, provider):
    with (
        opened(gateway, model=provider.play(SCRIPT).model(), limits=Limits(steps=1)) as session,
        pytest.raises(openai.APIStatusError, match="1 steps") as refused,
    ):
        chat(session, stream=False)
    assert refused.value.response.request.headers["x-stainless-retry-count"] == "0"
