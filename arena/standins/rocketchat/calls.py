"""Requests, permissions and errors as Rocket.Chat has them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from arena.standins.rocketchat.state import Json, Room, State, User


class Refusal(Exception):
    def __init__(self, status: int, body: Json) -> None:
        self.response = JSONResponse(body, status)


def failure(kind: str, reason: str) -> Refusal:
    return Refusal(400, {"success": False, "error": f"{reason} [{kind}]", "errorType": kind})


def unauthorized() -> Refusal:
    return Refusal(403, {"success": False, "error": "unauthorized"})


@dataclass(frozen=True)
class Call:
    """One request. `fields` is the query of a GET, or the body of a POST."""

    state: State
    headers: Mapping[str, str]
    fields: Mapping[str, Any]

    @property
    def caller(self) -> User:
        user = self.state.users.get(self.headers.get("X-User-Id", ""))
        if user is None or self.headers.get("X-Auth-Token") not in user.tokens:
            raise Refusal(401, {"status": "error", "message": "You must be logged in to do this."})
        return user

    def require_admin(self) -> None:
        if "admin" not in self.caller.row["roles"]:
            raise unauthorized()

    def text(self, name: str) -> str:
        value = self.fields.get(name)
        if not isinstance(value, str) or not value:
            raise failure("invalid-params", f"must have required property '{name}'")
        return value

    def room(self, id: str, kinds: str = "cdp") -> Room:
        """A room that the caller may read. Being an administrator opens no private room."""
        caller, room = self.caller, self.state.rooms.get(id)
        if room is None or room.row["t"] not in kinds:
            raise failure("error-room-not-found", "There is no such room")
        if room.row["t"] != "c" and caller.id not in room.members:
            raise failure("error-not-allowed", "Not allowed")
        return room

    def page(self, name: str, items: Sequence[Json]) -> Json:
        offset, count = self._number("offset", 0), min(self._number("count", 50) or 100, 100)
        shown = items[offset : offset + count]
        return {name: shown, "count": len(shown), "offset": offset, "total": len(items)}

    def _number(self, name: str, default: int) -> int:
        given = str(self.fields.get(name, default))
        if not given.isdecimal():
            raise failure("invalid-params", f"{name} must be a number")
        return int(given)


Handler = Callable[[Call], Json]


def routes(state: State, table: Mapping[str, Handler]) -> list[Route]:
    """Serve handlers that are listed under keys such as `GET me`."""
    return [_route(state, key, handler) for key, handler in table.items()]


def _route(state: State, key: str, handler: Handler) -> Route:
    verb, method = key.split()

    async def endpoint(request: Request) -> Response:
        try:
            fields = request.query_params if verb == "GET" else await _body(request)
            return JSONResponse(handler(Call(state, request.headers, fields)) | {"success": True})
        except Refusal as refusal:
            return refusal.response

    return Route(f"/api/v1/{method}", endpoint, methods=[verb])


async def _body(request: Request) -> Json:
    try:
        return dict(await request.json())
    except (TypeError, ValueError):
        raise failure("invalid-params", "The body must be a JSON object") from None
