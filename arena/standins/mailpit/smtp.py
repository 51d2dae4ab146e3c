"""Mailpit's SMTP port, which takes any sender and answers with the new mail's id."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from socket import socket

from aiosmtpd.smtp import SMTP, Envelope, Session

from arena.standins.mailpit.message import Message

_MOST_RECIPIENTS = 100
_LARGEST = 50 * 2**20


class _Handler:
    def __init__(self, inbox: dict[str, Message]) -> None:
        self._inbox = inbox

    async def handle_RCPT(
        self, server: SMTP, session: Session, envelope: Envelope, address: str, options: list[str]
    ) -> str:
        if len(envelope.rcpt_tos) >= _MOST_RECIPIENTS:
            return "452 4.5.3 Too many recipients"
        envelope.rcpt_tos.append(address)
        return "250 2.1.5 Ok"

    async def handle_DATA(self, server: SMTP, session: Session, envelope: Envelope) -> str:
        data, sender = envelope.original_content or b"", envelope.mail_from or ""
        message = Message(data, sender, envelope.rcpt_tos)
        self._inbox[message.id] = message
        return f"250 2.0.0 Ok: queued as {message.id}"


@contextmanager
def serve_smtp(inbox: dict[str, Message], listener: socket) -> Iterator[None]:
    """Serve from a background thread until the block ends."""
    stopping, handler = asyncio.Event(), _Handler(inbox)

    def protocol() -> SMTP:
        return SMTP(handler, data_size_limit=_LARGEST, enable_SMTPUTF8=True, hostname="mailpit")

    async def serve() -> None:
        server = await loop.create_server(protocol, sock=listener, backlog=512)
        await stopping.wait()
        server.close()

    def run() -> None:
        with asyncio.Runner(loop_factory=lambda: loop) as runner:
            asyncio.set_event_loop(loop)
            runner.run(serve())

    loop = asyncio.new_event_loop()
    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    try:
        yield
    finally:
        loop.call_soon_threadsafe(stopping.set)
        thread.join(5)
