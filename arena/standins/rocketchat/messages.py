"""The Rocket.Chat stand-in's routes for messages."""

from datetime import UTC, datetime
from functools import partial

from arena.standins.rocketchat.calls import Call, Handler, Refusal, failure
from arena.standins.rocketchat.search import Search
from arena.standins.rocketchat.state import Json

_LONGEST = 5000
"""In UTF-16 units."""


def _send(call: Call) -> Json:
    caller, message = call.caller, call.fields.get("message")
    if not isinstance(message, dict) or "rid" not in message:
        raise failure("error-invalid-params", "The message and its rid must be provided.")
    text = message.get("msg", "")
    if "ts" in message and not _is_recent(message["ts"]):
        raise failure("error-message-ts-out-of-sync", "Message timestamp is out of sync")
    if len(text.encode("utf-16-le")) > 2 * _LONGEST:
        raise failure("error-message-size-exceeded", "Message size exceeds Message_MaxAllowedSize")
    return {"message": call.state.add_message(call.room(message["rid"]), caller, text)}


def _is_recent(moment: str) -> bool:
    return abs((datetime.fromisoformat(moment) - datetime.now(UTC)).total_seconds()) <= 60


def _get(call: Call) -> Json:
    _, message = call.caller, call.state.messages.get(call.text("msgId"))
    if message is None:
        raise Refusal(400, {"success": False})
    call.room(message["rid"])
    return {"message": message}


def _delete(call: Call) -> Json:
    message = _get(call)["message"]
    if message["rid"] != call.text("roomId") or message["u"]["_id"] != call.caller.id:
        raise failure("error-action-not-allowed", "Not allowed")
    call.state.remove_message(message)
    return {"_id": message["_id"]}


def _newest_first(call: Call, kinds: str) -> list[Json]:
    return list(reversed(call.room(call.text("roomId"), kinds).messages.values()))


def _direct_messages(call: Call) -> Json:
    return call.page("messages", _newest_first(call, "d"))


def _history(kind: str, call: Call) -> Json:
    return {"messages": call.page("messages", _newest_first(call, kind))["messages"]}


def _search(call: Call) -> Json:
    messages, search = _newest_first(call, "cdp"), Search(call.text("searchText"))
    return {"messages": call.page("messages", list(filter(search.finds, messages)))["messages"]}


ROUTES: dict[str, Handler] = {
    "POST chat.sendMessage": _send,
    "GET chat.getMessage": _get,
    "POST chat.delete": _delete,
    "GET chat.search": _search,
    "GET dm.messages": _direct_messages,
    "GET groups.history": partial(_history, "p"),
    "GET channels.history": partial(_history, "c"),
}
