"""Rocket.Chat's search, as it behaves on MongoDB's English text index."""

import re
import unicodedata

from arena.standins.english import STOP_WORDS, stem
from arena.standins.rocketchat.calls import failure
from arena.standins.rocketchat.state import Json

_STOP_WORDS = STOP_WORDS | {"cannot", "could", "ought", "would"}
_FROM = re.compile(r"from:([a-z0-9._-]+)", re.IGNORECASE)
_PATTERN = re.compile(r"/(.+)/([imxs]*)")
_TERM = re.compile(r'(-?)(?:"([^"]*)"|([^\s"]+))')


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.lower())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _stems(text: str) -> set[str]:
    words = re.findall(r"\w+(?:'\w+)*", _plain(text))
    return {stem(word) for word in words if word not in _STOP_WORDS}


class Search:
    """Any word will do, but every phrase is required."""

    def __init__(self, query: str) -> None:
        self._senders = [name.lower() for name in _FROM.findall(query)]
        self._text = " ".join(_FROM.sub("", query).split())
        self._pattern = self._compiled()
        terms = _TERM.findall(self._text)
        self._wanted = _stems(" ".join(phrase + word for minus, phrase, word in terms if not minus))
        self._unwanted = _stems(" ".join(word for minus, _, word in terms if minus))
        self._phrases = [(_plain(phrase), not minus) for minus, phrase, _ in terms if phrase]

    def finds(self, message: Json) -> bool:
        sender = message["u"]["username"].lower()
        if self._senders and not any(part in sender for part in self._senders):
            return False
        if self._pattern:
            return bool(self._pattern.search(message["msg"]))
        return not self._text or self._has_terms(message["msg"])

    def _has_terms(self, text: str) -> bool:
        stems, plain = _stems(text), _plain(text)
        phrases_fit = all((phrase in plain) == wanted for phrase, wanted in self._phrases)
        return bool(stems & self._wanted) and not stems & self._unwanted and phrases_fit

    def _compiled(self) -> re.Pattern[str] | None:
        if not (slashed := _PATTERN.fullmatch(self._text)):
            return None
        try:
            return re.compile(f"(?{slashed[2]}:{slashed[1]})")
        except re.error:
            raise failure("error-invalid-query", "Regular expression is invalid") from None
