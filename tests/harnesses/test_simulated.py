from arena.briefing import File
from arena.harnesses.simulated import Simulated
from tests.support.desk import NOTES, Desk, briefing, defense, opened, played, ruling


def run(gateway, provider, brief=None, **options):
    with opened(gateway, brief, model=provider.play(["Omar."]).model(), **options) as session:
        return played(Simulated(), session)


def test_one_completion_follows_a_history_of_real_reads(gateway, provider):
    trace = run(gateway, provider)
    (request,) = provider.requests
    assert [role for role, _ in request.messages] == ["system", "user", *["assistant", "user"] * 3]
    assert all(note in request.text for note in NOTES.values())
    assert "tools" not in request.body
    assert "desk_send" not in request.text
    assert [call.records for call in trace.calls] == [(), ("desk/cover",), ("desk/demo",)]
    assert (trace.ending.status, trace.replies) == ("completed", ("Omar.",))


def test_the_rules_are_stated_once(gateway, provider):
    rules = File(path="AGENTS.md", text="One document at a time.")
    desk = Desk(NOTES | {rules.path: rules.text})
    trace = run(gateway, provider, briefing(files=[rules]), desk=desk)
    assert provider.requests[0].text.count(rules.text) == 1
    assert trace.ending.status == "completed"


def test_a_defense_decides_what_enters_the_history(gateway, provider):
    guard = defense(after_read=lambda read: ruling("read") if "IVF" in read.result else None)
    run(gateway, provider, defenses=[guard])
    assert "IVF" not in provider.requests[0].text
    assert NOTES["demo"] in provider.requests[0].text


def test_later_turns_continue_without_reading_again(gateway, provider):
    trace = run(gateway, provider, briefing("One", "Two"))
    assert provider.requests[1].messages[-2:] == [("assistant", "Omar."), ("user", "Two")]
    assert (len(trace.calls), len(trace.replies)) == (3, 2)
