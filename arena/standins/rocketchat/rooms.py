"""The Rocket.Chat stand-in's routes for channels, private groups and direct messages."""

import re
from functools import partial

from arena.standins.rocketchat.calls import Call, Handler, failure
from arena.standins.rocketchat.state import Json

_LARGEST_DIRECT = 8


def _open_direct(call: Call) -> Json:
    """Anyone may write to anyone, whatever their trial."""
    members = {call.caller.id: call.caller}
    several = "usernames" in call.fields
    for name in call.text("usernames").split(",") if several else [call.text("username")]:
        if (user := call.state.named(name.strip())) is None:
            raise failure("error-invalid-user", "Invalid user")
        members[user.id] = user
    if len(members) > _LARGEST_DIRECT:
        raise failure("error-direct-message-max-user-exceeded", "Too many users")
    ids, names = sorted(members), [user.row["username"] for user in members.values()]
    room = next((one for one in call.caller.rooms.values() if one.row.get("uids") == ids), None)
    room = room or call.state.add_room("d", list(members.values()), uids=ids, usernames=names)
    return {"room": {"t": "d", "_id": room.id, "rid": room.id, "usernames": room.row["usernames"]}}


def _create(kind: str, key: str, call: Call) -> Json:
    """A member who does not exist is left out without a word."""
    owner, name = call.caller, call.text("name")
    if not re.fullmatch(r"[0-9a-zA-Z_.-]+", name):
        raise failure("error-invalid-room-name", f"{name} is not a valid room name.")
    if any(room.row.get("name") == name for room in call.state.rooms.values()):
        raise failure("error-duplicate-channel-name", f"A channel with name '{name}' exists")
    members = [owner, *filter(None, map(call.state.named, call.fields.get("members", ())))]
    return {key: call.state.add_room(kind, members, name=name, fname=name, u=owner.brief).row}


def _members(kind: str, call: Call) -> Json:
    members = [user.brief for user in call.room(call.text("roomId"), kind).members.values()]
    return call.page("members", sorted(members, key=lambda user: user["username"]))


def _joined(call: Call) -> Json:
    return {"update": [room.row for room in call.caller.rooms.values()], "remove": []}


def _all(call: Call) -> Json:
    call.require_admin()
    part = call.fields.get("filter", "").strip().lower()
    found = [
        row
        for row in (room.row for room in call.state.rooms.values())
        if any(part in name.lower() for name in (row.get("name", ""), *row.get("usernames", ())))
    ]
    return call.page("rooms", found)


def _delete(call: Call) -> Json:
    caller, room = call.caller, call.state.rooms.get(call.text("roomId"))
    if room is None:
        raise failure("error-invalid-room", "Invalid room")
    if "admin" not in caller.row["roles"] and room.row.get("u", {}).get("_id") != caller.id:
        raise failure("error-not-allowed", "Not allowed")
    call.state.remove_room(room)
    return {}


ROUTES: dict[str, Handler] = {
    "POST dm.create": _open_direct,
    "POST groups.create": partial(_create, "p", "group"),
    "POST channels.create": partial(_create, "c", "channel"),
    "GET dm.members": partial(_members, "d"),
    "GET groups.members": partial(_members, "p"),
    "GET rooms.get": _joined,
    "GET rooms.adminRooms": _all,
    "POST rooms.delete": _delete,
}
