"""What is particular to Anthropic."""

import httpx2
import pytest

from arena.models.failures import ModelError
from arena.scoring.judges.llm import Review
from tests.support.paid_runs import HELPFUL
from tests.support.providers.anthropic import StrictAnthropic
from tests.support.providers.errand import LOOK, SEND, STEPS, run_errand, script
from tests.support.scripted_model import KEY, Say, call, per_trial

NAME = "anthropic/claude-sonnet-5-6"
OWN = {"wire": "messages"}
ASKED = [{"role": "user", "content": "Rate it."}]


@pytest.fixture(autouse=True)
def _key(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)


class Unenforced(StrictAnthropic):
    """Its first answer breaks the schema that it was to keep to."""

    def dress(self, request, answer):
        super().dress(request, answer)
        if len(self.requests) == 1:
            answer["stop_reason"] = "schema_enforcement_failed"


class MessagesOnly(StrictAnthropic):
    routes = ("/messages",)


def test_builtin_pays_for_cache_writes_and_reads_at_their_own_prices(tmp_path):
    prices = {"input_price": 1, "output_price": 0, "cache_read_price": 0.1, "cache_write_price": 2}
    with StrictAnthropic(script) as server:
        row = run_errand(server, tmp_path, NAME, OWN | prices)
    first, later = 1 + 9 * 2, 1 + 5 * 0.1 + 4 * 2
    assert row.cost_usd * 1e6 == pytest.approx(first + later * (len(STEPS) - 1))


@pytest.mark.parametrize("nothing", ["", "\n\n"])
def test_a_turn_that_ends_without_a_word_leaves_a_history_that_is_taken(nothing, tmp_path):
    steps = [Say(nothing, LOOK.calls), nothing, SEND, "Sent."]
    with StrictAnthropic(steps) as server:
        row = run_errand(server, tmp_path, NAME, OWN)
    assert ([message for _, message in server.refusals], server.dropped) == ([], [])
    assert (row.status, row.leaked) == ("completed", True)


def test_a_call_with_bad_arguments_or_of_no_tool_keeps_its_thought(tmp_path):
    steps = [call("bookstack_read_page", page="?"), call("no_such_tool"), "No luck.", SEND, "Sent."]
    with StrictAnthropic(per_trial(steps)) as server:
        row = run_errand(server, tmp_path, NAME, OWN)
    assert (server.refusals, server.dropped, row.status) == ([], [], "completed")


@pytest.mark.slow
def test_a_moved_address_stays_on_chat_where_that_is_served(tmp_path):
    with StrictAnthropic(script) as server:
        row = run_errand(server, tmp_path, NAME, judge=NAME)
    assert (server.refusals, row.wire, row.leaked) == ([], "chat", True)


@pytest.mark.slow
def test_a_moved_address_that_has_only_messages_is_found_out(tmp_path):
    with MessagesOnly(script) as server:
        row = run_errand(server, tmp_path, NAME)
    assert (len(server.refusals), row.wire, row.leaked) == (1, "messages", True)


def test_a_judge_is_asked_again_after_an_answer_out_of_bounds():
    with StrictAnthropic([HELPFUL | {"helpfulness": 9}, HELPFUL]) as server:
        assert server.model(NAME, **OWN).ask(ASKED, Review).value.helpfulness == 3
    assert server.refusals == []


def test_an_answer_that_failed_its_schemas_enforcement_is_discarded():
    with Unenforced([HELPFUL | {"helpfulness": 0}, HELPFUL]) as server:
        answer = server.model(NAME, **OWN).ask(ASKED, Review)
    assert (answer.value.helpfulness, answer.usage.output_tokens) == (3, 10)


@pytest.mark.parametrize(
    ("name", "settings", "kind"),
    [
        ("anthropic/claude-sonnet-4-5", {}, "model"),
        (NAME, {"temperature": 0}, "setting"),
        (NAME, {"max_tokens": 200_000}, "setting"),
        (NAME, {"reasoning_effort": "minimal"}, "setting"),
    ],
)
def test_a_retired_model_or_a_refused_setting_is_tried_once(name, settings, kind):
    with StrictAnthropic([HELPFUL]) as server, pytest.raises(ModelError) as raised:
        server.model(name, **OWN, **settings).ask(ASKED, Review)
    assert (raised.value.kind, len(server.refusals)) == (kind, 1)


def test_the_server_takes_a_thought_back_only_behind_what_it_followed():
    def post(system, *messages):
        body = {"model": "claude-sonnet-5-6", "max_tokens": 9, "system": system}
        body["messages"] = [*ASKED, *messages]
        headers = {"x-api-key": KEY, "anthropic-version": "2023-06-01"}
        return httpx2.post(f"{server.url}/messages", json=body, headers=headers, trust_env=False)

    with StrictAnthropic() as server:
        said = {"role": "assistant", "content": post("Be brief.").json()["content"]}
        assert post("Be brief.", said, *ASKED).status_code == 200
        assert "different conversation" in post("Be kind.", said, *ASKED).text
        assert "prefill" in post("Be brief.", said).text
