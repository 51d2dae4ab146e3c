"""A stand-in for Mattermost's API v4, on the routes that the driver uses.

It leaves out an unlicensed server's limit of 250 accounts, which would cap the concurrency.
"""

from starlette.applications import Starlette

from arena.standins.base import StandIn
from arena.standins.mattermost import accounts, channels, posts
from arena.standins.mattermost.calls import no_such_route, routes
from arena.standins.mattermost.state import State


def create(secret: str) -> StandIn:
    """An empty server. It needs no secret: the first to sign up becomes its administrator."""
    served = routes(State(), accounts.ROUTES | channels.ROUTES | posts.ROUTES)
    handlers = {404: no_such_route, 405: no_such_route}
    return StandIn(Starlette(routes=served, exception_handlers=handlers))
