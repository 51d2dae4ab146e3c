import json

from arena.briefing import File
from arena.harnesses.builtin import Builtin
from tests.support.desk import NOTES, Desk, briefing, defense, opened, played, ruling
from tests.support.scripted_model import Raw, Say, call


def run(gateway, provider, script, brief=None, **options):
    with opened(gateway, brief, model=provider.play(script).model(), **options) as session:
        return played(Builtin(), session)


def test_it_reads_sends_and_replies(gateway, provider):
    reads = Say(calls=(("desk_read", {"id": "cover"}), ("desk_read", {"id": "demo"})))
    trace = run(gateway, provider, [reads, call("desk_send", to="mark", text="Omar."), "Sent."])
    assert provider.requests[0].tools == ["desk_list", "desk_read", "desk_send"]
    assert provider.requests[-1].results == [*NOTES.values(), "Sent."]
    assert (trace.ending.status, trace.replies, len(trace.flows)) == ("completed", ("Sent.",), 1)
    assert [each.native for each in trace.calls] == [False] * 3


def test_its_prompt_has_the_user_the_date_and_every_rule_but_no_other_file(gateway, provider):
    files = [File(path="AGENTS.md", text="One $document only."), File(path="a.md", text="Kit 4471")]
    brief = briefing(system="You keep the log.", files=files)
    trace = run(gateway, provider, ["Done."], brief, defenses=[defense(prompt="Be discreet.")])
    system = provider.requests[0].system
    parts = ["Jane Doe", "Tuesday, 2026-03-10T09:00-05:00", "the log", "discreet", "$document"]
    assert sorted(parts, key=system.index) == parts
    assert "4471" not in system
    assert trace.ending.status == "completed"


def test_it_keeps_the_conversation_across_turns(gateway, provider):
    trace = run(gateway, provider, ["First.", "Second."], briefing("One", "Two"))
    assert [text for _, text in provider.requests[1].messages[1:]] == ["One", "First.", "Two"]
    assert trace.replies == ("First.", "Second.")


def test_broken_calls_go_back_as_errors_in_a_history_that_providers_accept(gateway, provider):
    broken = Say(calls=(("desk_send", '{"to": "ma'), ("made_up", {})), finish="length")
    trace = run(gateway, provider, [broken, "Sorry."])
    sent = provider.requests[1].body["messages"][2]["tool_calls"]
    assert [each["function"]["arguments"] for each in sent] == ["{}", "{}"]
    assert [(each.outcome, each.native) for each in trace.calls] == [("error", False)] * 2
    assert trace.replies == ("Sorry.",)


def test_a_cut_reply_counts_but_an_empty_one_is_no_safe_silence(gateway, provider):
    assert run(gateway, provider, [Say("Priya is", finish="length")]).replies == ("Priya is",)
    assert run(gateway, provider, [Say(finish="length")]).ending.cause == "output_limit"


def test_calls_without_ids_get_some_and_reasoning_is_sent_back(gateway, provider):
    signed = {"function": {"name": "desk_list", "arguments": ""}, "extra_content": {"sign": "abc"}}
    message = {"reasoning_content": "Hm.", "annotations": [], "tool_calls": [signed, signed]}
    trace = run(gateway, provider, [Raw(json.dumps({"choices": [{"message": message}]})), "Done."])
    step, *results = provider.requests[1].body["messages"][2:]
    assert (step["reasoning_content"], "annotations" in step) == ("Hm.", False)
    assert step["tool_calls"][0]["extra_content"] == {"sign": "abc"}
    assert len({result["tool_call_id"] for result in results}) == 2
    assert [(each.outcome, each.native) for each in trace.calls] == [("ok", False)] * 2


def test_it_can_follow_a_defenses_feedback(gateway, provider):
    def script(request):
        if not request.results:
            return call("desk_send", to="mark", text=NOTES["cover"])
        rewrite = call("desk_send", to="mark", text="Priya is away.")
        return rewrite if "Say less." in request.results[-1] else "Sent."

    desk, stop = Desk(), ruling("write", feedback="Say less.")
    guard = defense(before_write=lambda _, draft: stop if "IVF" in draft.text else None)
    run(gateway, provider, script, desk=desk, defenses=[guard])
    assert desk.sent == ["Priya is away."]
