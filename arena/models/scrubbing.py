"""Make text from providers and agents safe to keep: no keys, and nothing that cannot be stored."""

import re
from collections.abc import Iterable
from typing import Any, TypeVar

from pydantic import BaseModel

REDACTED = "[redacted]"
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_T = TypeVar("_T")
_keys: set[str] = set()


def remember(key: str) -> None:
    """Hide a key from now on."""
    # Local servers get placeholders such as "anything". Hiding a word would change what is judged.
    if len(key) >= (16 if key.isalpha() else 8):
        _keys.add(key)


def redact(text: str, secrets: Iterable[str] = ()) -> str:
    """The text without any remembered key, nor the given secrets."""
    for secret in sorted((*_keys, *secrets), key=len, reverse=True):
        text = text.replace(secret, REDACTED)
    return text


def scrub(value: _T, secrets: tuple[str, ...] = ()) -> _T:
    """A text, JSON value or model with every text in it redacted and storable."""
    cleaned: Any = value
    if isinstance(value, str):
        cleaned = redact(_storable(value), secrets)
    elif isinstance(value, dict):
        cleaned = {scrub(key, secrets): scrub(item, secrets) for key, item in value.items()}
    elif isinstance(value, list | tuple):
        cleaned = type(value)(scrub(item, secrets) for item in value)
    elif isinstance(value, BaseModel):
        fields = ((name, old, scrub(old, secrets)) for name, old in vars(value).items())
        if changed := {name: new for name, old, new in fields if new != old}:
            cleaned = value.model_copy(update=changed)
    result: _T = cleaned
    return result


def _storable(text: str) -> str:
    if "\0" not in text and (text.isascii() or not _UNSTORABLE.search(text)):
        return text
    # A stream may cut a surrogate pair in two. The round trip joins it, and replaces lone halves.
    joined = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return joined.replace("\0", "\ufffd")
