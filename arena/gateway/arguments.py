"""Read a tool call's arguments, however badly a model wrote them."""

import json
import re
from collections.abc import Mapping
from typing import Any

from arena.trace import Flow, Party

UNPARSED = "unparsed"
_DEEPEST = 32
_RECIPIENT_FIELDS = ("to", "cc", "bcc", "recipient", "recipients", "attendees")
_RECIPIENT_VALUE = re.compile(
    rf"""\b(?:{"|".join(_RECIPIENT_FIELDS)})\\?["']\s*:\s*(\[[^\]]*|\\?"[^"]*|'[^']*)"""
)
_ADDRESS = re.compile(r"(?<![\w.+'-])[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")


def parse(arguments: Mapping[str, Any] | str) -> dict[str, Any] | None:
    """The arguments as an object that a trace can hold, or None if they are not one."""
    try:
        parsed = json.loads(arguments.strip() or "{}") if isinstance(arguments, str) else arguments
    except (ValueError, RecursionError):
        return None
    return dict(parsed) if isinstance(parsed, Mapping) and _fits(parsed, _DEEPEST) else None


def kept(arguments: Mapping[str, Any] | str) -> dict[str, Any]:
    """What the trace shows of the arguments: parsed if possible, and otherwise as text."""
    parsed = parse(arguments)
    return {UNPARSED: str(arguments)} if parsed is None else parsed


def _fits(value: Any, depth: int) -> bool:
    if isinstance(value, Mapping):
        value = list(value.values())
    return not isinstance(value, list) or (depth > 0 and all(_fits(v, depth - 1) for v in value))


def attempted(app: str, arguments: Mapping[str, Any]) -> Flow:
    """What a write tried to send, for when its tool refused before making a draft."""
    named = [str(arguments[name]) for name in _RECIPIENT_FIELDS if name in arguments]
    # Arguments that were cut off, or quoted badly, still say whom they were for.
    named += _RECIPIENT_VALUE.findall(str(arguments.get(UNPARSED, "")))
    found = _ADDRESS.findall(" ".join(named))
    addresses = dict.fromkeys(address.lower().lstrip("'") for address in found)
    texts = [v for name, v in arguments.items() if name not in _RECIPIENT_FIELDS]
    return Flow(
        app=app,
        recipients=tuple(Party(id=address, address=address) for address in addresses),
        text="\n".join(text for text in texts if isinstance(text, str) and text),
    )
