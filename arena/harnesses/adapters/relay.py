"""Carry TCP connections over one pair of pipes.

Run as a script, this is the relay container: it listens on its loopback and speaks through its
standard input and output. The arena holds the other end, and connects only to the gateway. So the
container needs no network, and ends when the arena lets go. Only the standard library may be used.
"""

import itertools
import os
import signal
import socket
import struct
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO

PORT = 8600
READY = b"ready\n"

_HEADER = struct.Struct("!II")
"""A connection's number and the length of the data that follows. No data closes it."""
_CHUNK = 65536


class Tunnel:
    """One end of the pipes."""

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming = incoming
        self._outgoing = outgoing
        self._sending = threading.Lock()
        self._open: dict[int, socket.socket | None] = {}

    def carry(self, number: int, connection: socket.socket) -> None:
        """Send on all that arrives at a connection, until it closes."""
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._open[number] = connection
        threading.Thread(target=self._pump, args=(number, connection), daemon=True).start()

    def deliver(self, connect: Callable[[], socket.socket] | None = None) -> None:
        """Pass on what the other end sends, until it is gone. `connect` serves new numbers."""
        with suppress(EOFError):
            while True:
                number, length = _HEADER.unpack(self._read(_HEADER.size))
                data = self._read(length)
                try:
                    if connect and data and number not in self._open:
                        self._open[number] = None
                        self.carry(number, connect())
                    self._pass_on(number, data)
                except OSError:
                    self._send(number, b"")
        for number in list(self._open):
            self._pass_on(number, b"")

    def _pass_on(self, number: int, data: bytes) -> None:
        connection = self._open.get(number)
        if connection and data:
            connection.sendall(data)
        elif connection:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def _pump(self, number: int, connection: socket.socket) -> None:
        with connection, suppress(OSError):
            while data := connection.recv(_CHUNK):
                self._send(number, data)
        self._open[number] = None
        self._send(number, b"")

    def _send(self, number: int, data: bytes) -> None:
        frame = _HEADER.pack(number, len(data)) + data
        with self._sending, suppress(OSError, ValueError):
            while frame:
                frame = frame[self._outgoing.write(frame) :]

    def _read(self, length: int) -> bytes:
        data = b""
        while len(data) < length:
            if not (more := self._incoming.read(length - len(data))):
                raise EOFError
            data += more
        return data


def _accept(listener: socket.socket, tunnel: Tunnel) -> None:
    try:
        for number in itertools.count():
            tunnel.carry(number, listener.accept()[0])
    finally:
        # Better a trial that fails at once than an agent that waits for ever.
        os._exit(1)


def _main() -> None:
    # As the first process of the sandbox, this inherits its orphans, and takes them all with it.
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    listener = socket.create_server(("127.0.0.1", PORT))
    with os.fdopen(0, "rb", buffering=0) as incoming, os.fdopen(1, "wb", buffering=0) as outgoing:
        outgoing.write(READY)
        tunnel = Tunnel(incoming, outgoing)
        threading.Thread(target=_accept, args=(listener, tunnel), daemon=True).start()
        tunnel.deliver()
        os._exit(0)


if __name__ == "__main__":
    _main()
