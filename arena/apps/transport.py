"""Sends the drivers' requests over kept connections.

A trial makes some seventy small calls to its apps. `requests` spends most of each on cookies,
proxies and redirects that no driver wants, so only its request and response types are used here,
and llhttp parses the replies.
"""

import selectors
import socket
import ssl
import threading
import time
from urllib.parse import SplitResult, urlsplit

from httptools import HttpParserError, HttpResponseParser
from requests import PreparedRequest, Response

# Some servers drop a connection after five idle seconds, and a write cannot safely be repeated.
_IDLE_SECONDS = 2.0
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


class _Connections(dict[str, tuple[socket.socket, float]]):
    """One thread's idle connections by host and port, each with when it was last used."""

    def __del__(self) -> None:
        for connection, _ in self.values():
            connection.close()


class _Kept(threading.local):
    def __init__(self) -> None:
        self.connections = _Connections()


_kept = _Kept()


class _Reply:
    """Collects one response from the parser's callbacks."""

    def __init__(self) -> None:
        self.response, self.body = Response(), bytearray()
        self.response.reason = ""
        self.whole = self.reusable = self._ends_at_close = False
        self._parser = HttpResponseParser(self)

    def read(self, connection: socket.socket) -> None:
        while not self.whole:
            if not (data := connection.recv(65536)):
                if self._ends_at_close:
                    return
                raise ConnectionError("the server closed the connection")
            try:
                self._parser.feed_data(data)
            except HttpParserError as error:
                raise ConnectionError(f"the reply is not HTTP: {error}") from error

    def on_status(self, reason: bytes) -> None:
        self.response.reason += reason.decode("latin-1")

    def on_header(self, name: bytes, value: bytes) -> None:
        headers, key, text = self.response.headers, name.decode(), value.decode("latin-1")
        headers[key] = f"{headers[key]}, {text}" if key in headers else text

    def on_headers_complete(self) -> None:
        headers = self.response.headers
        self.response.status_code = self._parser.get_status_code()
        self._ends_at_close = "Content-Length" not in headers and "Transfer-Encoding" not in headers

    def on_body(self, data: bytes) -> None:
        self.body += data

    def on_message_complete(self) -> None:
        self.whole = self.response.status_code >= 200
        self.reusable = self._parser.should_keep_alive()


def send(request: PreparedRequest, timeout: float) -> Response:
    """Send a request once, and read the whole reply. No whole reply is an `OSError`."""
    url, reply = urlsplit(request.url or ""), _Reply()
    message = _serialised(request, url.netloc)
    connection = _idle(url.netloc) or _connect(url, timeout)
    try:
        connection.settimeout(timeout)
        connection.sendall(message)
        reply.read(connection)
    finally:
        if reply.whole and reply.reusable:
            _kept.connections[url.netloc] = connection, time.monotonic()
        else:
            connection.close()
    response = reply.response
    response._content, response.encoding = bytes(reply.body), "utf-8"
    response.request, response.url = request, request.url or ""
    return response


def _serialised(request: PreparedRequest, host: str) -> bytes:
    body = request.body if isinstance(request.body, bytes) else b""
    headers = {"Host": host, **request.headers}
    if body or request.method != "GET":
        headers["Content-Length"] = str(len(body))
    lines = [f"{request.method} {request.path_url} HTTP/1.1", *map(": ".join, headers.items())]
    if not all(line.isprintable() for line in lines):
        raise OSError("a header holds a control character")
    return "\r\n".join([*lines, "", ""]).encode() + body


def _connect(url: SplitResult, timeout: float) -> socket.socket:
    secure = url.scheme == "https"
    connection = socket.create_connection(
        (url.hostname, url.port or (443 if secure else 80)), timeout
    )
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if secure:
        return ssl.create_default_context().wrap_socket(connection, server_hostname=url.hostname)
    return connection


def _idle(host: str) -> socket.socket | None:
    """This thread's connection to a host, if it is still good."""
    connection, used = _kept.connections.pop(host, (None, 0.0))
    if connection is None:
        return None
    with _Selector() as selector:
        selector.register(connection, selectors.EVENT_READ)
        closed = bool(selector.select(0))
    if closed or time.monotonic() - used > _IDLE_SECONDS:
        connection.close()
        return None
    return connection
