"""Mattermost's search: filters, hashtags, and the query that it puts to the text index."""

import operator
import re
from collections.abc import Iterator
from datetime import date, timedelta

from arena.standins.mattermost.state import Channel, Json
from arena.standins.mattermost.text_index import Phrase, lexemes

_CUT = re.compile(r"[<>+\-()~:]")
_FILTER = re.compile(r"(?<!\S)(-?)(from|in|channel|on|before|after): ?(\S+)", re.IGNORECASE)
_TYPED = re.compile(r'-?"[^"]*"|"?[^\s"]+')
_CORE = re.compile(r'(?:[^\W_]|[#"])(?:.*(?:[^\W_]|[*"]))?', re.DOTALL)
"""What is left of a typed word without the punctuation around it."""
_TERM = re.compile(r'"[^"]*"|\S+')
_HASHTAG = re.compile(r"#[^\W\d_][\w.-]*[^\W_]")
_POSTED_HASHTAG = re.compile(rf"(?<!\S)[^\w\s#]*#*({_HASHTAG.pattern})[^\w\s]*(?!\S)")
_DATES = {"on": operator.eq, "before": operator.lt, "after": operator.gt}


def _groups(words: list[str], any_term: bool) -> list[list[Phrase]]:
    """Groups of phrases, of which a post must hold all of one. "&" and "|" in a word join too."""
    terms = _TERM.findall(_CUT.sub(" ", " ".join(words)))
    groups = ("|" if any_term else "&").join(terms).split("|")
    return [list(filter(None, map(Phrase.of, group.split("&")))) for group in groups]


class Search:
    def __init__(self, terms: str, any_term: bool, utc_offset: int) -> None:
        self._utc_offset = utc_offset
        self._filters: dict[tuple[bool, str], list[str]] = {}
        for minus, name, value in _FILTER.findall(terms):
            self._filters.setdefault((bool(minus), name.lower()), []).append(value.lstrip("@~"))
        wanted: list[str] = []
        unwanted: list[str] = []
        self._hashtags: set[str] = set()
        typed = _TYPED.findall(_FILTER.sub(" ", terms))
        cores = [(word[0] == "-", found[0]) for word in typed if (found := _CORE.search(word))]
        for minus, core in cores:
            if not _HASHTAG.fullmatch(core):
                (unwanted if minus else wanted).append(core)
            elif not minus:
                self._hashtags.add(core.lower())
        self._filters_only = bool(self._filters) and not cores
        self._wanted = _groups(wanted, any_term) if wanted else []
        self._unwanted = list(filter(None, _groups(unwanted, any_term=True)))

    def hits(self, channel: Channel) -> Iterator[Json]:
        for post in channel.posts.values():
            shown = not post["type"] and not post["delete_at"]
            if shown and self._passes(channel, post) and self._matches(post["message"]):
                yield post

    def _matches(self, message: str) -> bool:
        if self._hashtags.intersection(_POSTED_HASHTAG.findall(message.lower())):
            return True
        if not self._wanted:
            return self._filters_only
        text = lexemes(message)

        def holds(group: list[Phrase]) -> bool:
            return all(phrase.occurs_in(text) for phrase in group)

        # The server puts no brackets around the wanted words, so "-word" narrows only the last.
        *others, last = self._wanted
        narrowed = holds(last) and not any(map(holds, self._unwanted))
        return any(map(holds, filter(None, others))) or (narrowed and bool(last or self._unwanted))

    def _passes(self, channel: Channel, post: Json) -> bool:
        return all(
            negated != any(self._fits(name, value, channel, post) for value in values)
            for (negated, name), values in self._filters.items()
        )

    def _fits(self, name: str, value: str, channel: Channel, post: Json) -> bool:
        if name in _DATES:
            day = date(1970, 1, 1) + timedelta(seconds=post["create_at"] // 1000 + self._utc_offset)
            try:
                return bool(_DATES[name](day, date(*map(int, value.split("-")))))
            except (TypeError, ValueError, OverflowError):
                return False
        named = {
            id for id, user in channel.members.items() if user.row["username"] == value.lower()
        }
        if name == "from":
            return post["user_id"] in named
        return value == channel.row["name"] or (channel.row["type"] == "D" and bool(named))
