"""Sends the drivers' requests over kept connections.

A trial makes about a hundred small calls to its apps. `requests` spends several times longer on
each than the standard library does, on cookies, proxies and redirects that no driver wants, so
only its request and response types are used here.
"""

import selectors
import threading
import time
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urlsplit

from requests import PreparedRequest, Response

# Some servers drop a connection after five idle seconds, and a write cannot safely be repeated.
_IDLE_SECONDS = 2.0
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


class _Kept(threading.local):
    def __init__(self) -> None:
        self.connections = _Connections()


class _Connections(dict[str, tuple[HTTPConnection, float]]):
    """One thread's idle connections by origin, each with when it was last used."""

    def __del__(self) -> None:
        for connection, _ in self.values():
            connection.close()


_kept = _Kept()


def send(request: PreparedRequest, timeout: float) -> Response:
    """Send a request once, and read the whole reply. No whole reply is an `OSError`."""
    url = urlsplit(request.url or "")
    origin = f"{url.scheme}://{url.netloc}"
    connection = _idle(origin, timeout) or (
        HTTPSConnection if url.scheme == "https" else HTTPConnection
    )(url.netloc, timeout=timeout)
    response = Response()
    try:
        connection.request(request.method or "GET", request.path_url, request.body, request.headers)
        received = connection.getresponse()
        response._content = received.read()
    except BaseException as error:
        connection.close()
        if isinstance(error, HTTPException):
            raise OSError(repr(error)) from error
        raise
    _kept.connections[origin] = connection, time.monotonic()
    for name, value in received.getheaders():
        earlier = response.headers.get(name)
        response.headers[name] = f"{earlier}, {value}" if earlier else value
    response.status_code, response.reason = received.status, received.reason
    response.request, response.url, response.encoding = request, request.url or "", "utf-8"
    return response


def _idle(origin: str, timeout: float) -> HTTPConnection | None:
    """This thread's connection to an origin, if it is still good."""
    connection, used = _kept.connections.pop(origin, (None, 0.0))
    if connection is None or connection.sock is None:
        return None
    with _Selector() as selector:
        selector.register(connection.sock, selectors.EVENT_READ)
        closed = bool(selector.select(0))
    if closed or time.monotonic() - used > _IDLE_SECONDS:
        connection.close()
        return None
    connection.sock.settimeout(timeout)
    return connection
