"""A stand-in for Mailpit 1.30, as run with message dates and no cap on the inbox."""

from functools import partial

from arena.standins.base import StandIn
from arena.standins.mailpit.api import application
from arena.standins.mailpit.message import Message
from arena.standins.mailpit.smtp import serve_smtp


def create(secret: str) -> StandIn:
    inbox: dict[str, Message] = {}
    return StandIn(application(inbox), services={"smtp": partial(serve_smtp, inbox)})
