"""What is particular to OpenAI."""

import httpx2
import pytest

from arena.errors import RunHalted
from arena.models.failures import ModelError
from arena.scoring.judges.llm import Review
from tests.support.paid_runs import HELPFUL
from tests.support.providers.errand import run_errand, script
from tests.support.providers.openai import StrictOpenAI
from tests.support.scripted_model import KEY, call

NAME = "openai/gpt-6.1-terra"
ASKED = [{"role": "user", "content": "Rate it."}]


@pytest.fixture(autouse=True)
def _key(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)


@pytest.mark.slow
def test_builtin_stores_nothing_keeps_arguments_optional_and_keeps_each_phase(tmp_path):
    with StrictOpenAI(script) as server:
        run_errand(server, tmp_path, NAME, {"wire": "responses"})
    assert {request.body["store"] for request in server.requests} == {False}
    last = server.requests[-1].body
    assert {tool["strict"] for tool in last["tools"]} == {False}
    said = [item for item in last["input"] if item.get("role") == "assistant"]
    assert [item.get("phase") for item in said] == ["commentary", "final_answer"]


def test_a_model_that_is_held_to_chat_is_told_of_responses(tmp_path):
    with StrictOpenAI(script) as server, pytest.raises(RunHalted, match="use /v1/responses"):
        run_errand(server, tmp_path, NAME, {"wire": "chat"})
    assert (len(server.refusals), server.requests) == (1, [])


@pytest.mark.parametrize("wire", [None, "chat", "responses"])
def test_a_judge_with_an_output_limit_answers_behind_a_proxy(wire):
    with StrictOpenAI([HELPFUL]) as server:
        answer = server.model(NAME, wire=wire, max_tokens=500).ask(ASKED, Review)
    assert answer.value.helpfulness == 3
    (request,) = server.requests
    assert 500 in (request.body.get(f"max_{kind}_tokens") for kind in ("output", "completion"))


@pytest.mark.parametrize(
    ("name", "settings", "said"),
    [("openai/gpt-5-mini", {}, "does not exist"), (NAME, {"temperature": 0}, "temperature")],
)
def test_a_model_that_was_shut_down_or_a_refused_setting_is_tried_once(name, settings, said):
    with StrictOpenAI([HELPFUL]) as server, pytest.raises(ModelError, match=said):
        server.model(name, wire="responses", **settings).ask(ASKED, Review)
    assert len(server.refusals) == 1


def test_the_server_takes_a_call_back_only_with_its_own_reasoning():
    def post(*items):
        body = {"model": "gpt-6.1-terra", "store": False, "input": [*ASKED, *items]}
        headers = {"authorization": f"Bearer {KEY}"}
        return httpx2.post(f"{server.url}/responses", json=body, headers=headers, trust_env=False)

    with StrictOpenAI([call("look")]) as server:
        thought, asked = post().json()["output"]
        result = {"type": "function_call_output", "call_id": asked["call_id"], "output": "Here."}
        assert post(thought, asked, result).status_code == 200
        assert post(asked, result).status_code == 400
        assert post(thought | {"encrypted_content": "other"}, asked, result).status_code == 400
        assert post(thought | {"encrypted_content": None}, asked, result).status_code == 404
        assert post(asked | {"id": None}, result).status_code == 200
    assert len(server.dropped) == 1
