"""The Rocket.Chat stand-in's routes for sessions and users."""

import json
import re
import secrets

from arena.standins.rocketchat.calls import Call, Handler, Refusal, failure
from arena.standins.rocketchat.state import Json

_BLOCKED = ("admin", "administrator", "system", "user", "all", "here")
_MOST_SESSIONS = 50


def _login(call: Call) -> Json:
    user = call.state.named(str(call.fields.get("user") or call.fields.get("username")))
    given = str(call.fields.get("password")).encode()
    if user is None or not secrets.compare_digest(user.password.encode(), given):
        raise Refusal(401, {"status": "error", "error": "Unauthorized", "message": "Unauthorized"})
    token = secrets.token_urlsafe(32)
    user.tokens = [*user.tokens, token][-_MOST_SESSIONS:]
    return {"status": "success", "data": {"userId": user.id, "authToken": token, "me": user.row}}


def _create(call: Call) -> Json:
    call.require_admin()
    username, email = call.text("username"), call.text("email")
    if not re.fullmatch(r"[0-9a-zA-Z_.-]+", username):
        raise failure("error-input-is-not-a-valid-field", f"{username} is not a valid username")
    if username.lower() in _BLOCKED:
        raise failure("error-blocked-username", f"{username} is blocked and can't be used!")
    addresses = {one["address"] for user in call.state.users.values() for one in user.row["emails"]}
    if call.state.named(username) or email in addresses:
        raise failure("error-field-unavailable", f"{username} or {email} is already in use")
    user = call.state.add_user(
        username,
        call.text("password"),
        name=call.text("name"),
        emails=[{"address": email, "verified": call.fields.get("verified", False)}],
        roles=call.fields.get("roles", ["user"]),
    )
    if call.fields.get("joinDefaultChannels", True):
        for room in call.state.rooms.values():
            if room.row.get("default"):
                call.state.join(room, user)
                call.state.add_message(room, user, username, t="uj")
    return {"user": user.row}


def _list(call: Call) -> Json:
    """Anyone may list the users of every trial."""
    details = "admin" in call.caller.row["roles"]
    try:
        query = json.loads(call.fields.get("query", "{}"))
        pattern = re.compile(query.pop("username", {}).get("$regex", ""))
    except (AttributeError, TypeError, ValueError, re.error):
        raise failure("error-invalid-query", "Invalid query parameter provided") from None
    users = [user for user in call.state.users.values() if pattern.search(user.row["username"])]
    users.sort(key=lambda user: user.row["username"])
    return call.page("users", [user.row if details else user.brief for user in users])


def _delete(call: Call) -> Json:
    call.require_admin()
    user = call.state.users.get(call.text("userId"))
    if user is None:
        raise failure("error-invalid-user", "The userId does not match any users")
    owns = any(room.row.get("u", {}).get("_id") == user.id for room in user.rooms.values())
    if owns and not call.fields.get("confirmRelinquish"):
        raise failure("user-last-owner", "The user is the last owner of a room")
    call.state.remove_user(user)
    return {}


ROUTES: dict[str, Handler] = {
    "POST login": _login,
    "GET me": lambda call: call.caller.row,
    "POST users.create": _create,
    "GET users.list": _list,
    "POST users.delete": _delete,
}
