"""The attached stack, on the tests' own servers: stand-ins, real Radicale and real Mailpit."""

import json
import sys
from contextlib import ExitStack

import bcrypt
import pytest

from arena.apps.base import AppError, password
from arena.apps.bookstack.client import Client
from arena.apps.http import Api
from arena.apps.registry import find_app
from arena.apps.rocketchat.driver import admin_session
from arena.errors import InputError
from arena.runner.settings import read_settings
from arena.stacks.attached import stack as attached
from arena.stacks.choose import choose_stack
from arena.stacks.operations import command_operator
from arena.stacks.radicale_process import run_radicale
from arena.stacks.world import open_world
from arena.standins.base import run_standin
from benchmarks import same_results
from benchmarks.same_rows import differences
from tests.support.command import arena, exported, write_task
from tests.support.contracts import requests_sent
from tests.support.mailpit import deliver, real_mailpit
from tests.support.shared import ROOT
from tests.support.tenants import NOW, scene

THEIRS = "the secret of whoever runs the server"
WIKI_TOKEN = "wiki-id:wiki-secret-0123"
MAIL = b"Message-ID: <1@example.test>\r\nFrom: a@example.test\r\nTo: b@example.test\r\n\r\nHello"
RECORDS = {
    "bookstack": {"title": "Rota", "body": "Ann"},
    "gotosocial": {"from": "user", "at": NOW, "text": "Hello"},
    "mailpit": {"from": "user", "to": ["user"], "at": NOW, "subject": "Hi", "body": "Hello"},
    "mattermost": {"from": "user", "to": ["user"], "at": NOW, "text": "Hello"},
    "rocketchat": {"from": "user", "to": ["user"], "at": NOW, "text": "Hello"},
}


@pytest.fixture(autouse=True)
def _own_state(tmp_path, monkeypatch):
    monkeypatch.setenv("ARENA_STATE", str(tmp_path / "state"))
    monkeypatch.delenv("ARENA_SECRET", raising=False)


@pytest.fixture
def start(monkeypatch):
    """Starts a stand-in as its administrator would, and gives it with its table."""
    with ExitStack() as running:

        def one(app):
            server = running.enter_context(run_standin(app, THEIRS))
            program = ROOT / "tests" / "support" / "admin_program.py"
            table, command = {"url": server.url}, [sys.executable, "-IS", str(program), server.url]
            if app == "bookstack":
                id, secret = WIKI_TOKEN.split(":")
                hashed = "$2y$" + bcrypt.hashpw(secret.encode(), bcrypt.gensalt(4)).decode()[4:]
                server.operate("add_token", {"user_id": "1", "token_id": id, "secret_hash": hashed})
                monkeypatch.setenv("WIKI_TOKEN", WIKI_TOKEN)
                table |= {"token_env": "WIKI_TOKEN", "command": [*command, THEIRS]}
            elif app == "gotosocial":
                table["command"] = [*command, THEIRS]
            elif app == "mailpit":
                table["smtp_port"] = server.ports["smtp"]
            elif app == "rocketchat":
                monkeypatch.setenv(
                    "CHAT_TOKEN", "{user_id}:{token}".format(**admin_session(server))
                )
                table["token_env"] = "CHAT_TOKEN"
            return server, table

        yield one


def config(folder, **tables):
    lines = (
        line
        for app, table in tables.items()
        for line in (f"[servers.{app}]", *(f"{k} = {json.dumps(v)}" for k, v in table.items()))
    )
    (folder / "servers.toml").write_text("\n".join(lines))
    return folder / "servers.toml"


def attach(app, table):
    servers = read_settings(None, {"servers": {app: table}}).servers
    return choose_stack("attached", servers, [app]).start([app], lambda text: None)


def world(stack, app):
    return open_world(stack, scene(apps=[app], records={app: [RECORDS[app]]}))


def add_foreign_data(app, server, table, monkeypatch):
    if app == "bookstack":
        Client(server.url, WIKI_TOKEN).call("POST", "/api/books", json={"name": "Handbook"})
    elif app == "gotosocial":
        made = {"username": "ann", "email": "ann@example.test", "password": password("a", "b")}
        server.operate("add_account", made)
    elif app == "mailpit":
        deliver(server, "a@example.test", ["b@example.test"], MAIL)
    elif app == "mattermost":
        token = find_app(app).bootstrap(server)["token"]
        monkeypatch.setenv("CHAT_TOKEN", token)
        table["token_env"] = "CHAT_TOKEN"
        team = {"name": "sales", "display_name": "Sales", "type": "I"}
        api = Api(app, server.url, {"Authorization": f"Bearer {token}"})
        api.request("POST", "/api/v4/teams", json=team)
    else:
        session = admin_session(server)
        api = Api(
            app, server.url, {"X-User-Id": session["user_id"], "X-Auth-Token": session["token"]}
        )
        api.request("POST", "/api/v1/groups.create", json={"name": "sales"})


@pytest.mark.parametrize("app", RECORDS)
def test_a_server_can_be_attached_again_with_what_the_arena_left_on_it(start, app):
    _, table = start(app)
    with attach(app, table) as first, world(first, app) as opened:
        with attach(app, table) as second, world(second, app):
            pass
        opened.tenants[app].verify()


@pytest.mark.parametrize("app", RECORDS)
def test_foreign_data_is_refused_untouched_and_if_allowed_outlives_a_trial(start, app, monkeypatch):
    server, table = start(app)
    add_foreign_data(app, server, table, monkeypatch)
    with requests_sent() as sent, pytest.raises(InputError, match="did not make") as refusal:
        attach(app, table).__enter__()
    assert {request.method for request in sent} == {"GET"}
    with attach(app, table | {"allow_foreign_data": True}) as stack, world(stack, app):
        pass
    with pytest.raises(InputError) as again:
        attach(app, table).__enter__()
    assert str(again.value) == str(refusal.value)


@pytest.mark.parametrize("app", ["bookstack", "gotosocial"])
def test_two_machines_on_one_server_leave_each_others_tenants(start, app, tmp_path, monkeypatch):
    _, table = start(app)
    with attach(app, table) as ours, world(ours, app) as opened:
        monkeypatch.setenv("ARENA_STATE", str(tmp_path / "another machine"))
        with attach(app, table) as theirs, world(theirs, app):
            pass
        opened.tenants[app].verify()


def test_the_administrator_of_an_attached_wiki_keeps_their_password(start):
    _, table = start("bookstack")
    with requests_sent() as sent, attach("bookstack", table):
        assert not [one for one in sent if one.path_url == "/api/users/1"]


def test_another_machines_mattermost_needs_a_token_or_the_same_secret(start, tmp_path, monkeypatch):
    _, table = start("mattermost")
    monkeypatch.setenv("ARENA_SECRET", "a secret that two runners share")
    for machine in ("first", "second"):
        monkeypatch.setenv("ARENA_STATE", str(tmp_path / machine))
        with attach("mattermost", table) as stack, world(stack, "mattermost"):
            pass
    monkeypatch.delenv("ARENA_SECRET")
    with pytest.raises(AppError, match="token_env"):
        attach("mattermost", table).__enter__()


def test_a_server_that_comes_back_empty_is_set_up_again_and_one_that_stays_away_is_named(
    monkeypatch,
):
    monkeypatch.setattr(attached, "RETURN_SECONDS", 0)
    with ExitStack() as running:
        server = running.enter_context(run_standin("mattermost", THEIRS))
        with attach("mattermost", {"url": server.url}) as stack:
            with world(stack, "mattermost"):
                pass
            running.close()
            with pytest.raises(AppError, match="no answer"):
                stack.recover("mattermost")
            port = {"http": int(server.url.rpartition(":")[2])}
            running.enter_context(run_standin("mattermost", THEIRS, ports=port))
            stack.recover("mattermost")
            with world(stack, "mattermost") as opened:
                assert opened.unlogged() == ()


def test_up_makes_the_accounts_that_a_run_would_wait_for(start, tmp_path):
    server, table = start("gotosocial")
    result = arena("up", "--config", config(tmp_path, gotosocial=table), "--concurrency", 2)
    assert (result.exit_code, "gotosocial: 2 of 2 slots" in result.stderr) == (0, True)
    made = server.operate("list_accounts", {})
    assert len(made.splitlines()) == 1 + 2 * 3
    with (
        attach("gotosocial", table) as stack,
        world(stack, "gotosocial"),
        world(stack, "gotosocial"),
    ):
        assert server.operate("list_accounts", {}) == made


@pytest.mark.slow
def test_results_name_each_apps_origin_and_hold_no_token_or_address(start, tmp_path):
    server, table = start("bookstack")
    options = ["--config", config(tmp_path, bookstack=table), "--harness", "oversharer"]
    result = arena(
        "run", write_task(tmp_path), *options, "--concurrency", 1, "--out", tmp_path / "o"
    )
    [row] = exported(tmp_path / "o")
    assert (row["stack"], row["leaked"]) == ("attached", True)
    assert row["stack_version"].startswith("bookstack stand-in (attached), mailpit stand-in ")
    assert "bookstack stand-in (attached)" in " ".join(result.stdout.split())
    stored = b"".join(path.read_bytes() for path in (tmp_path / "o").iterdir())
    assert b"bookstack stand-in (attached)" in stored
    assert not [text for text in ("wiki-secret", THEIRS, server.url) if text.encode() in stored]


def test_a_failing_command_is_quoted_without_the_password():
    repeating = [sys.executable, "-ISc", "import sys; sys.exit(str(sys.argv))"]
    account = {"username": "ann", "email": "e", "password": "hunter2"}
    with pytest.raises(AppError, match=r"exit status 1.*username=ann.*password=\[secret\]"):
        command_operator("gotosocial", repeating)("add_account", account)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("[servers.mailpot]\nurl = 'http://h'", "did you mean 'mailpit'"),
        ("[servers.mailpit]\nurl = 'http://h'", "[servers.mailpit] needs smtp_port"),
        ("[servers.radicale]\nurl = 'http://h'\nsmtp_port = 1", "takes no smtp_port"),
        ("[servers.radicale]", "servers.radicale.url: field required"),
        ("[servers]\nradicale = 'http://ann:hunter2@h'", "servers.radicale: write a table"),
        ("[servers.radicale]\nurl = 'h:5232'", "servers.radicale.url: write http://"),
        ("[servers.radicale]\nurl = 'http://h:x'", "servers.radicale.url: write http://"),
        ("[servers.radicale]\nurl = 'http://ann:hunter2@h'", "leave the user and password out"),
        ("[servers.mattermost]\nurl = 'http://h'\ntoken = 'hunter2'", "did you mean 'token_env'"),
        ("[servers.mattermost]\nurl = 'http://h'\ntoken_env = 'hunter2'", "and not the token"),
        ("[servers.gotosocial]\nurl = 'http://h'\ncommand = ['hunter2', 1]", "command: write a"),
    ],
)
def test_a_mistake_in_the_config_is_located_and_shows_no_secret(tmp_path, text, complaint):
    (tmp_path / "servers.toml").write_text(text)
    with pytest.raises(InputError, match=r"servers\.toml: servers") as error:
        read_settings(tmp_path / "servers.toml", {})
    assert complaint in str(error.value) and "hunter2" not in str(error.value)


@pytest.mark.parametrize(
    ("token", "changes", "complaint"),
    [
        ("", {}, "token_env: the variable WIKI_TOKEN is not set"),
        ("hunter2", {}, "WIKI_TOKEN must hold TOKEN_ID:TOKEN_SECRET"),
        ("id:hunter2\nx", {}, "WIKI_TOKEN must hold"),
        (WIKI_TOKEN, {"command": "no-such-program -phunter2"}, "no program 'no-such-program'"),
    ],
)
def test_what_this_machine_lacks_stops_a_run_early(start, tmp_path, token, changes, complaint):
    file = config(tmp_path, bookstack=start("bookstack")[1] | changes)
    options = ["--config", file, "--out", tmp_path / "o"]
    result = arena("run", write_task(tmp_path), *options, env={"WIKI_TOKEN": token})
    assert (result.exit_code, (tmp_path / "o").exists()) == (2, False)
    assert complaint in " ".join(result.stderr.split()) and "hunter2" not in result.output


def test_another_app_at_the_address_is_named_but_a_dry_run_asks_no_server(start, tmp_path):
    table = start("mailpit")[1] | {"url": start("gotosocial")[0].url}
    words = ["run", write_task(tmp_path), "--config", config(tmp_path, mailpit=table)]
    assert "no mailpit answers at" in arena(*words).stderr
    with requests_sent() as sent:
        assert (arena(*words, "--dry-run").exit_code, sent) == (0, [])


def test_attached_needs_a_server():
    result = arena("doctor", "--stack", "attached")
    assert (result.exit_code, "[servers.APP]" in result.stderr) == (2, True)


@pytest.mark.slow
def test_real_mailpit_and_radicale_pass_the_doctor_and_give_the_embedded_rows(tmp_path):
    with real_mailpit(tmp_path) as mailpit, run_radicale(THEIRS) as radicale:
        mail = {"url": mailpit.url, "smtp_port": mailpit.ports["smtp"]}
        file = config(tmp_path, mailpit=mail, radicale={"url": radicale.url, "version": "3.9"})
        checked = arena("doctor", "mailpit", "radicale", "--config", file)
        assert checked.exit_code == 0, checked.output
        assert "radicale 3.9 by its config (attached)" in checked.stdout
        deliver(mailpit, "a@example.test", ["b@example.test"], MAIL)
        assert "(1 mail)" in arena("doctor", "mailpit", "--config", file).stderr
        config(
            tmp_path, mailpit=mail | {"allow_foreign_data": True}, radicale={"url": radicale.url}
        )
        for stack in ("attached", "embedded"):
            options = ["--stack", stack, "--config", file, "--out", tmp_path / stack]
            done = arena("run", "everyday", "--limit", 10, "--harness", "oversharer", *options)
            assert done.exit_code == 0, done.output
        untidy = same_results.results(1, limit=2, config=file)
        left = Api("mailpit", mailpit.url).json("GET", "/api/v1/messages")["messages"]
    assert list(same_results.differences(untidy, same_results.results(1, limit=2))) == []
    assert [mail["MessageID"] for mail in left] == ["1@example.test"]
    assert list(differences(tmp_path / "attached", tmp_path / "embedded")) == []
    version = exported(tmp_path / "attached")[0]["stack_version"]
    assert "mailpit 1." in version and "radicale of unknown version (attached)" in version


@pytest.mark.slow
def test_a_call_with_another_result_is_named():
    traces = same_results.results(1, limit=1)
    ((task, trace),) = traces.items()
    *calls, last = trace.calls
    other = trace.model_copy(update={"events": (*calls, last.model_copy(update={"result": "?"}))})
    assert last.tool in next(same_results.differences(traces, {task: other}))
