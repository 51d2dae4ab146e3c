"""PostgreSQL's English text index: the words that it keeps, and the queries that find them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from arena.standins.english import STOP_WORDS, stem

_STOP_WORDS = STOP_WORDS | {"don", "just", "now", "s", "t", "will"}
_PLAIN = "[a-z0-9_-]"
_HOST = rf"(?:[a-z0-9]{_PLAIN}*\.)+[a-z]{{2,}}(?![a-z0-9])"
_WORD = r"\d*[^\W\d_][^\W_]*"
_TOKEN = re.compile(
    r"(?P<markup></?[a-z][^<>]*>|&#?\w+;|[a-z]+://)"
    rf"|[a-z0-9][\w.-]*@{_HOST}"
    rf"|(?P<host>{_HOST})(?P<path>/[^\s\"<>\\^`{{|}}]+)?"
    r"|[-+]?\d+(?:\.\d+)+|[-+]\d+"
    rf"|(?:[a-z0-9]+|(?=/))(?:[./][a-z0-9_]{_PLAIN}*)+"
    rf"|(?P<joined>{_WORD}(?:-{_WORD})+)"
    r"|[^\W_]+"
)


def lexemes(text: str) -> list[str]:
    """A text's words in order, with a gap for each stop word."""
    return ["" if w in _STOP_WORDS else stem(w) if _is_word(w) else w for w in _tokens(text)]


def _tokens(text: str) -> Iterator[str]:
    """Addresses, paths and signed numbers stay whole. Some are followed by their parts."""
    for found in _TOKEN.finditer(text.lower()):
        if not found["markup"]:
            yield found[0]
        if found["path"]:
            yield from (found["host"], found["path"])
        if found["joined"]:
            yield from found[0].split("-")


def _is_word(token: str) -> bool:
    return token.replace("-", "").isalpha()


@dataclass(frozen=True)
class Phrase:
    """Words that must follow each other. It is false if they are all stop words."""

    words: Sequence[str]
    prefix: bool

    @classmethod
    def of(cls, typed: str) -> "Phrase":
        words = " ".join(lexemes(typed)).strip()
        return cls(words.split(" ") if words else (), typed.endswith("*"))

    def __bool__(self) -> bool:
        return bool(self.words)

    def occurs_in(self, text: Sequence[str]) -> bool:
        runs = zip(*(text[start:] for start in range(len(self.words))), strict=False)
        return any(all(map(self._fits, self.words, run)) for run in runs)

    def _fits(self, wanted: str, word: str) -> bool:
        return word.startswith(wanted) if self.prefix else wanted in ("", word)
