"""Open a tenant in one app without a whole stack."""

import itertools
import json
import secrets
from contextlib import contextmanager
from dataclasses import replace

from arena.apps.base import Lease
from arena.apps.registry import find_app
from arena.scene import Scene
from arena.standins.base import run_standin
from arena.tools import Write

USER = {"name": "Jane Doe", "email": "jane@example.test"}
NOW = "2026-03-10T09:00:00-05:00"
_places = itertools.count()


def scene(**fields):
    return Scene.model_validate({"user": USER, "now": NOW} | fields)


def bootstrapped(name, server):
    return replace(server, credentials=find_app(name).bootstrap(server))


@contextmanager
def standin(name):
    with run_standin(name, secrets.token_hex(16)) as server:
        yield bootstrapped(name, server)


def lease(server):
    return Lease(server, next(_places), "t" + secrets.token_hex(4)[1:], {})


@contextmanager
def seeded(name, held, world):
    """A seeded and verified tenant, which must wipe clean afterwards."""
    app = find_app(name)
    tenant = app.tenant(held, world)
    try:
        tenant.seed()
        tenant.verify()
        yield tenant
    finally:
        app.wipe(held)
    assert not app.remains(held)


def use(tenant, tool, /, **arguments):
    """Call a tool as the gateway would, and return its result."""
    outcome = next(one for one in tenant.tools() if one.name == tool)(arguments)
    return outcome.commit() if isinstance(outcome, Write) else outcome


def ask(tenant, tool, /, **arguments):
    """Call a tool, and return what the agent would parse."""
    return json.loads(use(tenant, tool, **arguments).text)
