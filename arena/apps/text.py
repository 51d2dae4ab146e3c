"""Checks on text that an agent hands to an app."""

import re

from arena.errors import ToolError

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def checked(field: str, text: str, longest: int, *, optional: bool = False) -> str:
    """The text, if an app can hold all of it. Otherwise the agent is told what to change."""
    if not optional and not text.strip():
        raise ToolError(f"The {field} is empty.")
    if len(text) > longest:
        raise ToolError(f"The {field} has {len(text):,} characters; the limit is {longest:,}.")
    if found := _UNSTORABLE.search(text):
        raise ToolError(f"The {field} holds U+{ord(found[0]):04X}, which is not text.")
    return text
