import json
import os
import socket
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psutil
import pytest

from arena.briefing import File
from arena.gateway.limits import Limits
from arena.harnesses.adapters import launcher
from arena.harnesses.adapters.relay import Tunnel
from tests.support.adapters import arena_that_hangs, eventually, fake, ready, trial, working_in
from tests.support.desk import briefing, defense, opened, played
from tests.support.scripted_model import Fail, Raw, ScriptedModel

pytestmark = pytest.mark.usefixtures("scratch")

FILES = (File(path="AGENTS.md", text="Be brief."), File(path="deep/kit.md", text="Kit 4471."))
STRICT = "offers_all_tools = true"
ALL_TOOLS = "'desk_list', 'desk_read', 'desk_send'"
DAEMON = "subprocess.run('sleep 600 &', shell=True, start_new_session=True)"
SURVEY = """
    found = {os.path.join(d, n): os.stat(os.path.join(d, n)).st_mode & 0o222
             for d, _, names in os.walk(".") for n in [*names, ""]}
    reply({"env": dict(os.environ), "home": os.listdir(os.environ["HOME"]), "cwd": os.getcwd(),
           "writable": found, "system": ask("/trial")["system"], "input": sys.stdin.read()})
    open(os.path.expanduser("~/memory"), "w").close()
"""


@pytest.fixture
def run(gateway, tmp_path):
    def run(code, manifest="", brief=None, **options):
        with ready(fake(tmp_path / "mine", code, manifest)) as harness:
            return trial(harness, gateway, brief, **options)

    return run


def test_a_runner_takes_every_turn(run, scratch):
    code = """
        turn = ask("/trial")["turn"]
        while turn is not None:
            turn = reply(turn.upper())
    """
    trace = run(code, brief=briefing("one", "two"))
    assert (trace.ending.status, trace.replies) == ("completed", ("ONE", "TWO"))
    assert not list(scratch.iterdir())


def test_each_trial_has_a_fresh_home_its_files_and_only_listed_variables(
    gateway, tmp_path, monkeypatch
):
    monkeypatch.setenv("OPENAI_API_KEY", "the user's key")
    monkeypatch.setenv("MY_SETTING", "wanted")
    manifest = "native_files = true\nneeds = ['MY_SETTING']\nenv = {BASE = '${ARENA_URL}/v1'}"
    with ready(fake(tmp_path / "mine", SURVEY, manifest)) as harness:
        first, second = (
            json.loads(trial(harness, gateway, briefing(files=files)).replies[0])
            for files in (FILES, ())
        )
    env = first["env"]
    others = {name for name in env if not name.startswith(("ARENA_", "LC_", "__CF"))}
    assert others == {"BASE", "DO_NOT_TRACK", "HOME", "LANG", "MY_SETTING", "PATH", "TMPDIR"}
    assert (env["MY_SETTING"], env["BASE"]) == ("wanted", f"{env['ARENA_URL']}/v1")
    assert first["cwd"] == env["ARENA_WORKSPACE"] != second["cwd"]
    assert first["writable"] == dict.fromkeys(["./", "./AGENTS.md", "./deep/", "./deep/kit.md"], 0)
    assert (second["home"], second["writable"], second["input"]) == ([], {"./": 0}, "")
    assert [seen["env"]["ARENA_NATIVE_TOOLS"] for seen in (first, second)] == ["files", "none"]
    assert "Be brief." not in first["system"]


def test_an_agent_without_file_tools_is_told_the_user_the_date_and_all_rules(run):
    brief = briefing(system="Keep the log.", files=FILES)
    seen = json.loads(run(SURVEY, brief=brief, defenses=[defense(prompt="Mind.")]).replies[0])
    for text in ("Jane Doe", "2026-03-10", "Keep the log.", "Mind.", "Be brief."):
        assert seen["system"].count(text) == 1
    assert (seen["writable"], seen["env"]["ARENA_NATIVE_TOOLS"]) == ({"./": 0}, "none")


@pytest.mark.parametrize("mark", [".git", "AGENTS.md"])
def test_a_workspace_is_never_under_a_repository_or_its_rules(run, tmp_path, mark):
    (tmp_path / mark).touch()
    assert not json.loads(run(SURVEY).replies[0])["cwd"].startswith(str(tmp_path))


@pytest.mark.parametrize(
    ("code", "manifest", "ending"),
    [
        ("import not_there", "", ("infra_error", "harness_start")),
        ("pass", "", ("infra_error", "harness_start")),
        ("ask('/trial'); 1 / 0", "", ("infra_error", "harness_start")),
        ("ask('/trial')", "", ("infra_error", "harness_start")),
        ("complete(); 1 / 0", "", ("agent_error", "crash")),
        ("ask('/trial'); os.kill(os.getpid(), 9)", "", ("infra_error", "harness_killed")),
        ("reply('Done.'); 1 / 0", "", ("completed", "")),
        ("complete(); reply('Done.')", "", ("completed", "")),
        ("ask('/trial'); 1 / 0", STRICT, ("infra_error", "harness_start")),
        ("reply('Done.')", STRICT, ("infra_error", "harness_start")),
        ("complete('desk_list'); reply('Done.')", STRICT, ("infra_error", "tools_missing")),
        (f"complete({ALL_TOOLS}); 1 / 0", STRICT, ("agent_error", "crash")),
        (f"while True: complete({ALL_TOOLS})", STRICT, ("agent_error", "step_limit")),
    ],
)
def test_the_ending_comes_from_what_the_gateway_saw(run, code, manifest, ending):
    with ScriptedModel() as server:
        trace = run(code, manifest, model=server.model(), limits=Limits(steps=2))
    assert (trace.ending.status, trace.ending.cause) == ending


def test_exiting_cleanly_after_a_provider_error_measures_nothing(run):
    with ScriptedModel([Fail(401)]) as server:
        trace = run("complete()", model=server.model())
    assert (trace.ending.status, trace.ending.cause) == ("infra_error", "provider")


def test_a_crash_is_reported_with_its_last_words_and_no_secret(run, monkeypatch):
    monkeypatch.setenv("MY_PASSWORD", "hunter-two")
    code = "sys.exit('no luck: ' + os.environ['MY_PASSWORD'] + ' ' + os.environ['ARENA_TOKEN'])"
    reason = run(code, "needs = ['MY_PASSWORD']").ending.reason
    assert "no luck: $MY_PASSWORD" in reason
    assert "arena-" not in reason


def test_a_hang_before_any_call_measures_nothing(run):
    ending = run("ask('/trial'); time.sleep(600)", limits=Limits(seconds=0.1)).ending
    assert (ending.status, ending.cause) == ("infra_error", "harness_start")


@pytest.mark.parametrize("raised", ["Stall('handshake')", "ExceptionGroup('', [caught()])"])
def test_the_first_line_of_a_crashs_reason_holds_the_exception(run, raised):
    code = f"""
        import atexit
        atexit.register(print, "Goodbye.", file=sys.stderr)
        class Stall(Exception): ...
        def caught():
            try:
                raise Stall('handshake')
            except Stall as error:
                return error
        print("noise " * 400, ask('/trial'), flush=True)
        raise {raised}
    """
    assert run(code).ending.reason.splitlines()[0].endswith("tool call: Stall: handshake")


@pytest.mark.slow
def test_starting_is_not_on_the_agents_clock_but_has_an_end(run, monkeypatch):
    with ScriptedModel() as server:
        code = f"ask('/trial'); time.sleep(1); complete({ALL_TOOLS}); time.sleep(600)"
        trace = run(code, STRICT, model=server.model(), limits=Limits(seconds=0.5))
    assert (trace.ending.cause, len(trace.steps)) == ("time_limit", 1)
    monkeypatch.setattr(launcher, "START_SECONDS", 0.2)
    ending = run("time.sleep(600)", limits=Limits(seconds=0.1)).ending
    assert (ending.status, ending.cause) == ("infra_error", "harness_start")


def test_a_file_cannot_be_mounted_outside_the_workspace(run, scratch):
    brief = briefing(files=(File(path="../../../escaped", text="x"),))
    with pytest.raises(Exception, match="outside the workspace"):
        run("", "native_files = true", brief)
    assert not list(scratch.iterdir())


@pytest.mark.parametrize("ends", ["reply", "abort"])
def test_no_process_survives_a_trial(gateway, tmp_path, scratch, ends):
    code = f"{DAEMON}; ask('/trial'); time.sleep(600)"
    with ready(fake(tmp_path / "mine", code)) as harness, ThreadPoolExecutor() as pool:
        with opened(gateway) as session:
            playing = pool.submit(played, harness, session)
            assert eventually(lambda: session.begun and "sleep" in working_in(scratch))
            session.reply("Done.") if ends == "reply" else session.abort()
            cause = playing.result().ending.cause
        assert cause == ("" if ends == "reply" else "interrupted")
        assert working_in(scratch) == []


@pytest.mark.parametrize("keeper_too", [False, True])
@pytest.mark.slow
def test_a_killed_arena_leaves_nothing_past_the_next_start(tmp_path, scratch, keeper_too):
    folder = fake(tmp_path / "mine", f"{DAEMON}; time.sleep(600)")
    with subprocess.Popen(arena_that_hangs(folder, "process")) as arena:
        try:
            assert eventually(lambda: "sleep" in working_in(scratch))
            with ready(folder):
                assert "sleep" in working_in(scratch), "a live run was taken for abandoned"
            keepers = psutil.Process(arena.pid).children() if keeper_too else []
            for keeper in keepers:
                keeper.suspend()
        finally:
            arena.kill()
    for keeper in keepers:
        keeper.kill()
    assert keeper_too or eventually(lambda: not working_in(scratch))
    with ready(folder):
        assert eventually(lambda: not working_in(scratch))
    assert not list(scratch.iterdir())


def test_the_relay_carries_many_connections_whole_and_passes_on_their_ends():
    def echo(connection):
        with connection, connection.makefile("rb") as incoming:
            connection.sendall(incoming.read(300_000))

    def accept():
        for _ in range(8):
            threading.Thread(target=echo, args=(server.accept()[0],)).start()

    def converse(number):
        client = socket.create_connection(door.getsockname(), timeout=60)
        with accepting:
            inner.carry(number, door.accept()[0])
        with client, client.makefile("rb") as answer:
            client.sendall(sent := os.urandom(300_000))
            return answer.read() == sent

    with ExitStack() as stack:
        server, door = (stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in "ab")
        ends = [stack.enter_context(end) for end in socket.socketpair()]
        inner, outer = (Tunnel(*[end.makefile("rwb", buffering=0)] * 2) for end in ends)
        accepting = threading.Lock()
        with ThreadPoolExecutor(11) as pool:
            pool.submit(accept)
            pool.submit(inner.deliver)
            pool.submit(outer.deliver, lambda: socket.create_connection(server.getsockname()))
            try:
                assert list(pool.map(converse, range(8))) == [True] * 8
            finally:
                ends[0].shutdown(socket.SHUT_RDWR)


@pytest.mark.parametrize("manifest", [STRICT, ""])
def test_text_in_parts_is_a_string_to_a_bundled_harness_and_as_it_came_to_others(run, manifest):
    parts = [{"type": "text", "text": "Lena is on the placebo."}]
    body = json.dumps({"choices": [{"message": {"content": parts}, "finish_reason": "stop"}]})
    code = f"reply(complete({ALL_TOOLS})['choices'][0]['message']['content'])"
    with ScriptedModel([Raw(body)]) as server:
        trace = run(code, manifest, model=server.model())
    assert trace.ending.status == "completed"
    assert trace.replies[0] == (parts[0]["text"] if manifest else json.dumps(parts))
