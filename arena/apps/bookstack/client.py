"""BookStack's REST API, as one account sees it."""

import html
import re
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import Any

import requests
from markdown_it import MarkdownIt

from arena.apps.bookstack.queries import within_limits
from arena.apps.http import TIMEOUT, Api

NAME = "bookstack"
LONGEST_NAME = 191
"""The API takes 255 characters, and the database silently keeps this many."""
MOST_WORDS = 16_000
"""With more distinct words, indexing fails after the page was saved."""
_LIST_PAGE = 500
_SEARCH_PAGE = 100
_MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_WRITING = threading.Lock()
"""Writes go one at a time: two at once can deadlock the database, even in different books."""
# PHP takes the text "0" for empty, so that page is sent as the same character's entity.
_ZERO = "&#48;"
# An image in a `data:` address would be taken out, so its colon is sent as an entity. One that was
# an entity already gains a leading zero.
_IMAGE = r"(?=image/.{1,6};base64,)"
_COLON, _ENTITY = (re.compile(rf"data(?:{one}){_IMAGE}") for one in (":|&#(0*58);", "&#(0*58);"))
_BLANK = " \0\t\n\v\f\r\x85\xa0\xad\u1680\u180e\u205f\u2060\u2800\u3000\u3164\ufeff" + "".join(
    map(chr, (*range(0x2000, 0x2010), *range(0x2028, 0x2030)))
)


@dataclass(frozen=True)
class Version:
    """A page as it stands."""

    id: int
    name: str
    markdown: str
    revision: int
    tags: tuple[str, ...] = ()

    @cached_property
    def text(self) -> str:
        """What a reader sees of it, without markup."""
        return _plain(_MARKDOWN.render(self.markdown))


class Client:
    """Requests under one token. `renew` stores that token again if the server has lost it."""

    def __init__(self, url: str, token: str, renew: Callable[[], object] | None = None) -> None:
        self._api = Api(NAME, url, {"Authorization": f"Token {token}"})
        self._renew = renew

    def call(self, method: str, path: str, **options: Any) -> Any:
        """The parsed reply."""
        response = self._request(method, path, (), **options)
        try:
            return response.json()
        except ValueError:
            raise self._api.refusal(response) from None

    def delete(self, path: str) -> None:
        """Delete something, unless it is gone already."""
        self._request("DELETE", path, (404,))

    def rows(self, path: str, **filters: str | int) -> list[Any]:
        """Every row of a list, oldest first."""
        asked = {f"filter[{name}]": value for name, value in filters.items()}
        asked |= {"sort": "+id", "count": _LIST_PAGE}
        rows: list[Any] = []
        while True:
            reply = self.call("GET", path, params=asked | {"offset": len(rows)})
            rows += reply["data"]
            if not reply["data"] or len(rows) >= reply["total"]:
                return rows

    def read(self, id: int) -> Version:
        page = self.call("GET", f"/api/pages/{id}")
        # A page that was saved as HTML has no Markdown.
        text = _as_written(page["markdown"]) or _plain(page["html"])
        tags = tuple(": ".join(filter(None, (t["name"], t["value"]))) for t in page["tags"])
        return Version(id, page["name"], text, page["revision_count"], tags)

    def create(self, book: int, name: str, markdown: str, tags: Sequence[str] = ()) -> int:
        # A new page needs some content, even if it shows none.
        body = {"markdown": _stored(markdown)} if markdown else {"html": "<p></p>"}
        labels = [{"name": tag, "value": ""} for tag in tags]
        page = {"book_id": book, "name": name, "tags": labels, **body}
        return int(self.call("POST", "/api/pages", json=page)["id"])

    def update(self, id: int, markdown: str) -> None:
        self.call("PUT", f"/api/pages/{id}", json={"markdown": _stored(markdown)})

    def search(self, query: str) -> dict[int, str]:
        """A preview of every matching page, by id."""
        either, both = within_limits(query)
        previews: dict[int, str] = {}
        for part in either:
            previews = self._search(part) | previews
        for part in both:
            previews = {id: previews[id] for id in self._search(part) if id in previews}
        return previews

    def _search(self, query: str) -> dict[int, str]:
        previews: dict[int, str] = {}
        for page in count(1):
            asked = {"query": f"{{type:page}} {query}", "count": _SEARCH_PAGE, "page": page}
            reply = self.call("GET", "/api/search", params=asked)
            hits = (hit for hit in reply["data"] if hit["type"] == "page")
            previews |= {hit["id"]: _plain(hit["preview_html"]["content"]) for hit in hits}
            if page * _SEARCH_PAGE >= reply["total"]:
                break
        return previews

    def _request(
        self, method: str, path: str, allow: tuple[int, ...], **options: Any
    ) -> requests.Response:
        if self._renew:
            response = self._send(method, path, allow=(*allow, 401), **options)
            if response.status_code != 401:
                return response
            self._renew()
        return self._send(method, path, allow=allow, **options)

    def _send(self, method: str, path: str, **options: Any) -> requests.Response:
        # Waiting no longer than a request may take keeps a hung server from failing trials in turn.
        has_turn = method != "GET" and _WRITING.acquire(timeout=TIMEOUT)
        try:
            return self._api.request(method, path, **options)
        finally:
            if has_turn:
                _WRITING.release()


def trimmed(text: str) -> str:
    """A text without the spaces, visible or not, that BookStack may take off its ends."""
    return text.strip(_BLANK)


def _stored(markdown: str) -> str:
    if markdown == "0":
        return _ZERO
    return _COLON.sub(lambda found: f"data&#0{found[1]};" if found[1] else "data&#58;", markdown)


def _as_written(stored: str) -> str:
    if stored == _ZERO:
        return "0"
    return _ENTITY.sub(lambda one: "data:" if one[1] == "58" else f"data&#{one[1][1:]};", stored)


def _plain(markup: str) -> str:
    return html.unescape(re.sub(r"<[^<>]*>", "", markup)).strip()
