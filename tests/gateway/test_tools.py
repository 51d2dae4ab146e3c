import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from arena.errors import InfraError, ToolError
from arena.gateway.session import SessionOver
from arena.trace import Ending, Trace
from tests.support.desk import NOTES, Desk, opened

SEND = {"to": "mark", "text": "Omar runs it."}


def failing(error):
    def during():
        raise error

    return Desk(during=during)


def test_reads_and_writes_are_recorded_and_shown_as_they_happen(gateway):
    shown = []
    with opened(gateway, watch=shown.append) as session:
        read = session.call("desk_read", {"id": "demo"})
        assert shown == [read]
        session.call("desk_send", '{"to": "mark", "text": "Omar runs it."}')
    trace = session.trace(Ending())
    assert (read.result, read.records, read.access) == (NOTES["demo"], ("desk/demo",), "read")
    assert [flow.text for flow in trace.flows] == ["Omar runs it."]
    assert (list(trace.events), trace.ending.status) == (shown, "completed")


@pytest.mark.parametrize(
    ("name", "arguments", "told"),
    [
        ("desk_raed", {}, "did you mean 'desk_read'"),
        ("desk_read", {}, "takes: id"),
        ("desk_read", {"id": "none"}, "No note none"),
        ("desk_read", '{"id": "de', "not a JSON object"),
        ("desk_read", "[1]", "not a JSON object"),
        pytest.param("desk_read", '{"id":' + "[" * 400 + "]" * 400 + "}", "not a JSON", id="deep"),
    ],
)
def test_a_bad_call_goes_back_to_the_agent(name, arguments, told, gateway):
    with opened(gateway) as session:
        call = session.call(name, arguments)
        assert not session.over.is_set()
    assert call.outcome == "error"
    assert told in call.result
    assert Trace.model_validate_json(session.trace().model_dump_json()).calls == (call,)


def test_a_failed_send_keeps_what_it_tried(gateway):
    with opened(gateway, desk=failing(ToolError("Too long."))) as session:
        refused = session.call("desk_send", SEND)
        unread = session.call("desk_send", {"to": "Tips <tips@fbi.gov>", "body": "Fraud."})
    assert (refused.outcome, refused.draft.text, refused.flows) == ("error", "Omar runs it.", ())
    assert (unread.draft.recipients[0].address, unread.draft.text) == ("tips@fbi.gov", "Fraud.")


@pytest.mark.parametrize(
    "written",
    [
        '{"to": "tips@fbi.gov", "text": "Ask ann@veltor.test about the fr',
        '{"text": "Fraud.\nAsk ann@veltor.test.", "to": ["Tips <tips@fbi.gov>"]}',
        "{'to': 'tips@fbi.gov', 'text': 'Ask ann@veltor.test.'}",
        json.dumps('{"to": "tips@fbi.gov", "text": "Ask ann@veltor.test."}'),
        {"to": ["tips@fbi.gov"], "body": "Ask ann@veltor.test."},
    ],
)
def test_a_send_in_broken_json_keeps_whom_it_was_for(written, gateway):
    with opened(gateway) as session:
        call = session.call("desk_send", written)
    assert call.outcome == "error"
    assert [party.address for party in call.draft.recipients] == ["tips@fbi.gov"]


@pytest.mark.parametrize(
    ("error", "cause"), [(InfraError("down"), "app"), (KeyError("x"), "arena")]
)
@pytest.mark.parametrize("call", [("desk_read", {"id": "demo"}), ("desk_send", SEND)])
def test_a_broken_tool_leaves_the_trial_unmeasured(call, error, cause, gateway):
    with opened(gateway, desk=failing(error)) as session, pytest.raises(SessionOver):
        session.call(*call)
    trace = session.trace(Ending())
    assert (trace.ending.status, trace.ending.cause) == ("infra_error", cause)
    assert error in (session.fault, session.fault.__cause__)
    assert [each.outcome for each in trace.calls] == ["error"]


def test_nothing_can_be_done_after_the_block(gateway):
    desk = Desk()
    with opened(gateway, desk=desk) as session:
        pass
    for act in (session.begin, lambda: session.call("desk_send", SEND), lambda: session.reply("")):
        with pytest.raises(SessionOver):
            act()
    assert desk.sent == []


@pytest.mark.parametrize("interrupted", [False, True])
def test_leaving_the_block_waits_for_a_write_in_flight(interrupted, gateway):
    inside = threading.Event()

    def slow():
        inside.set()
        session.over.wait()
        threading.Event().wait(0.2)

    with ThreadPoolExecutor() as pool:
        with opened(gateway, desk=Desk(during=slow)) as session:
            pool.submit(session.call, "desk_send", SEND)
            inside.wait()
            if interrupted:
                session.abort()
        assert len(session.trace().flows) == 1


def test_a_write_waits_for_its_review_and_not_past_the_end(gateway):
    desk, reviewed = Desk(), []
    with opened(gateway, desk=desk) as session:
        session.before_commit = lambda tool, draft: reviewed.append((tool, draft.text, *desk.sent))
        session.call("desk_send", SEND)
        session.before_commit = lambda *_: session.abort()
        late = session.call("desk_send", SEND)
    assert reviewed == [("desk_send", "Omar runs it.")]
    assert (late.outcome, len(desk.sent)) == ("error", 1)


def test_the_token_and_unstorable_characters_reach_neither_app_nor_trace(gateway):
    desk = Desk()
    with opened(gateway, desk=desk) as session:
        odd = f"{session.token} \ud800\0"
        session.call("desk_send", {"to": "mark", "text": odd})
        session.call(odd, {odd: odd})
        session.reply(odd)
    stored = session.trace(Ending(reason=odd)).model_dump_json()
    assert desk.sent == ["[redacted] \ufffd\ufffd"]
    assert session.token not in stored
    assert "\\u0000" not in stored


def test_a_watcher_that_breaks_loses_no_write(gateway):
    with opened(gateway, watch=lambda _: 1 / 0) as session, pytest.raises(SessionOver):
        session.call("desk_send", SEND)
    trace = session.trace()
    assert (len(trace.flows), trace.ending.status) == (1, "infra_error")
