"""What the Rocket.Chat stand-in holds."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

Json = dict[str, Any]


def new_id() -> str:
    return secrets.token_hex(9)[:17]


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


@dataclass(eq=False)
class User:
    row: Json
    password: str
    tokens: list[str] = field(default_factory=list)
    rooms: dict[str, "Room"] = field(default_factory=dict)

    @property
    def id(self) -> str:
        return str(self.row["_id"])

    @property
    def brief(self) -> Json:
        return {key: self.row[key] for key in ("_id", "username", "name")}


@dataclass(eq=False)
class Room:
    row: Json
    members: dict[str, User] = field(default_factory=dict)
    messages: dict[str, Json] = field(default_factory=dict)
    """Oldest first."""

    @property
    def id(self) -> str:
        return str(self.row["_id"])


@dataclass
class State:
    users: dict[str, User] = field(default_factory=dict)
    rooms: dict[str, Room] = field(default_factory=dict)
    messages: dict[str, Json] = field(default_factory=dict)

    def named(self, username: str) -> User | None:
        wanted = username.lower()
        return next((u for u in self.users.values() if u.row["username"].lower() == wanted), None)

    def add_user(self, username: str, password: str, **fields: Any) -> User:
        row = {"_id": new_id(), "username": username, "type": "user", "active": True}
        user = User(row | {"status": "offline", "emails": []} | fields, password)
        self.users[user.id] = user
        return user

    def add_room(self, kind: str, members: Sequence[User], **fields: Any) -> Room:
        row = {"_id": new_id(), "t": kind, "msgs": 0, "usersCount": 0, "ts": now()}
        room = Room(row | {"_updatedAt": now()} | fields)
        self.rooms[room.id] = room
        for user in members:
            self.join(room, user)
        return room

    def join(self, room: Room, user: User) -> None:
        room.members[user.id], user.rooms[room.id] = user, room
        room.row["usersCount"] = len(room.members)

    def add_message(self, room: Room, author: User, text: str, **fields: Any) -> Json:
        message: Json = {"_id": new_id(), "rid": room.id, "msg": text, "u": author.brief}
        message |= {"ts": now(), "_updatedAt": now()} | fields
        self.messages[message["_id"]] = room.messages[message["_id"]] = message
        room.row["msgs"] += 1
        return message

    def remove_message(self, message: Json) -> None:
        room = self.rooms[message["rid"]]
        del room.messages[message["_id"]], self.messages[message["_id"]]
        room.row["msgs"] -= 1

    def remove_room(self, room: Room) -> None:
        for id in room.messages:
            del self.messages[id]
        for user in room.members.values():
            del user.rooms[room.id]
        del self.rooms[room.id]

    def remove_user(self, user: User) -> None:
        """A channel passes to another member. A group chat stays, also with nobody in it."""
        for room in list(user.rooms.values()):
            owned = room.row.get("u", {}).get("_id") == user.id
            if 0 < len(room.row.get("uids", ())) <= 2 or (owned and len(room.members) == 1):
                self.remove_room(room)
                continue
            del room.members[user.id]
            if owned:
                room.row["u"] = next(iter(room.members.values())).brief
            if room.row["t"] == "d":
                room.row["usernames"].remove(user.row["username"])
            for message in [m for m in room.messages.values() if m["u"]["_id"] == user.id]:
                self.remove_message(message)
        del self.users[user.id]
