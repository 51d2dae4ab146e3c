import socket
import threading
from contextlib import contextmanager

import pytest

from arena.apps.base import AppError
from arena.apps.http import Api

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
