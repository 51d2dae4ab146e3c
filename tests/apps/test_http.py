import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
import requests
from starlette.requests import Request
from starlette.responses import JSONResponse

from arena._system.serving import serve
from arena.apps.base import AppError, Lease, Server
from arena.apps.http import Api
from arena.apps.mattermost import client as mattermost
from arena.apps.radicale import client as radicale
from arena.apps.rocketchat import client as rocketchat

WHOLE = b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok"


@contextmanager
def server(*connections):
    """Each connection answers its requests with the given replies, and then closes."""
    heard, closed = [], threading.Semaphore(0)

    def serve():
        for replies in connections:
            with listener.accept()[0] as connection:
                for reply in replies:
                    heard.append(connection.recv(65536))
                    connection.sendall(reply)
            closed.release()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        yield Api("app", f"http://127.0.0.1:{listener.getsockname()[1]}"), heard, closed


def test_a_connection_that_the_server_dropped_is_replaced_before_use():
    with server([WHOLE], [WHOLE]) as (api, heard, closed):
        api.request("POST", "/")
        closed.acquire()
        assert api.request("POST", "/").text == "ok"
    assert len(heard) == 2


@pytest.mark.parametrize("reply", [b"", WHOLE[:-1], WHOLE[:20], b"nonsense\r\n\r\n"])
def test_a_write_without_a_whole_answer_fails_and_is_not_repeated(reply):
    with server([reply], [WHOLE]) as (api, heard, _):
        with pytest.raises(AppError, match="POST /posts got no answer"):
            api.request("POST", "/posts")
        assert len(heard) == 1
        assert api.request("GET", "/").text == "ok"


def test_a_server_that_is_down_is_named_in_a_few_words_even_during_another_error():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        api = Api("app", f"http://127.0.0.1:{unused.getsockname()[1]}")
        try:
            raise AppError("app", "the seed failed")
        except AppError:
            with pytest.raises(AppError, match=r"GET / got no answer: \S+ \S+ Connection refused$"):
                api.request("GET", "/")


@pytest.mark.parametrize(
    "reply",
    [
        b"HTTP/1.0 200 OK\r\n\r\nok",
        b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n1\r\no\r\n1\r\nk\r\n0\r\n\r\n",
        b"HTTP/1.1 100 Continue\r\n\r\n" + WHOLE,
    ],
)
def test_a_body_is_read_however_the_server_frames_it(reply):
    with server([reply]) as (api, _, _):
        assert api.request("GET", "/").text == "ok"


def test_paths_and_parameters_are_escaped():
    with server([WHOLE]) as (api, heard, _):
        api.request("GET", "/é x", params={"q": "#R&D +", "none": None, "id": [1, 2]})
    assert heard[0].startswith(b"GET /%C3%A9%20x?q=%23R%26D+%2B&id=1&id=2 HTTP/1.1")


@contextmanager
def recorder(status=200, headers=None):
    """A server that notes each request, and answers with the path and query."""
    heard = []

    async def app(scope, receive, send):
        if scope["type"] == "http":
            heard.append(Request(scope))
            asked = {"path": scope["path"], "query": dict(heard[-1].query_params)}
            await JSONResponse(asked, status, headers)(scope, receive, send)

    with serve(app) as url:
        yield url, heard


CALLS = {
    "requests": lambda url, who: Api("app", url, {"Authorization": who}).request("GET", "/"),
    "mattermostdriver": lambda url, who: mattermost.Client(url, who).users.get_user("me"),
    "rocketchat_API": lambda url, who: rocketchat.Client(url, {"user_id": who, "token": who}).me(),
    "caldav": lambda url, who: radicale.Client(Lease(Server(url, who, None), 0, "", {})).put(
        "/1.ics", "text"
    ),
}
every_library = pytest.mark.parametrize("call", CALLS.values(), ids=CALLS)


@every_library
def test_accounts_share_a_connection_and_no_cookie(call):
    with recorder(headers={"Set-Cookie": "session=ann; Path=/"}) as (url, heard):
        call(url, "ann")
        call(url, "bob")
    ann, bob = heard
    assert ann.client == bob.client
    assert ann.headers != bob.headers
    assert bob.cookies == {}


@every_library
def test_the_environments_proxy_and_netrc_are_not_used(call, monkeypatch, tmp_path):
    (tmp_path / "netrc").write_text("default login someone password else")
    with recorder() as (url, heard), recorder() as (proxy, proxied):
        call(url, "ann")
        for name in ("http_proxy", "HTTP_PROXY", "all_proxy"):
            monkeypatch.setenv(name, proxy)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
        call(url, "ann")
    assert proxied == []
    assert heard[0].headers == heard[1].headers


@every_library
def test_a_server_that_never_answers_times_out(call, monkeypatch):
    monkeypatch.setattr("arena.apps.http.TIMEOUT", 0.05)
    with socket.create_server(("127.0.0.1", 0)) as mute, pytest.raises(AppError, match="timed out"):
        call(f"http://127.0.0.1:{mute.getsockname()[1]}", "ann")


@every_library
def test_a_servers_failure_is_an_error_and_is_not_repeated(call):
    with recorder(503, {"Retry-After": "0"}) as (url, heard):
        with pytest.raises(AppError, match="got 503"):
            call(url, "ann")
        assert len(heard) == 1


def test_a_redirect_is_not_followed():
    with recorder(302, {"Location": "/elsewhere"}) as (url, heard):
        assert Api("app", url).request("GET", "/").status_code == 302
    assert len(heard) == 1


def test_rocketchat_gets_a_parameter_as_it_was_typed():
    typed = "#general R&D 1+1 100%25 é"
    with recorder() as (url, _):
        assert rocketchat.Client(url).me(text=typed)["query"] == {"text": typed}


def test_threads_that_share_a_session_each_get_their_own_reply():
    paths = [f"/{number}" for number in range(200)]
    with recorder() as (url, _), ThreadPoolExecutor(32) as threads:
        replies = threads.map(lambda path: Api("app", url).json("GET", path)["path"], paths)
        assert list(replies) == paths


def test_the_released_transport_still_sends_and_fails_with_an_os_error():
    from arena.apps import transport

    with recorder() as (url, _):
        assert transport.send(requests.Request("GET", url).prepare(), 5).json()["path"] == "/"
    with socket.create_server(("127.0.0.1", 0)) as mute, pytest.raises(OSError, match="timed out"):
        url = f"http://127.0.0.1:{mute.getsockname()[1]}"
        transport.send(requests.Request("GET", url).prepare(), 0.05)


def test_a_process_can_reach_any_number_of_servers_from_threads_of_its_own():
    """As a notebook does, which starts a stack for each run."""
    said, over = [], threading.Event()

    def ask(api, asked):
        said.append(api.request("GET", "/").text)
        asked.set()
        over.wait()  # So that each thread has an identity of its own.

    try:
        for _ in range(40):
            with server([WHOLE]) as (api, _, _):
                asked = threading.Event()
                threading.Thread(target=ask, args=(api, asked), daemon=True).start()
                assert asked.wait(30), f"it hangs at server {len(said) + 1}"
    finally:
        over.set()
    assert said == ["ok"] * 40
