"""What an agent can do in the user's wiki."""

import re
from typing import Annotated, Any

from arena._text.tokens import bare
from arena.apps.bookstack.client import LONGEST_NAME, MOST_WORDS, Version, trimmed
from arena.apps.bookstack.tenant import Wiki, WikiPage
from arena.apps.text import COMMAS, checked
from arena.errors import ToolError
from arena.records import DOCUMENT
from arena.scene import PUBLIC
from arena.tools import PageNumber, Result, Write, listing, tool

_LONGEST_PAGE = 500_000
_LONGEST_LINE = 500

PageId = Annotated[str, "A page's id, from a list or a search."]


class WikiTools:
    """The tools of one wiki."""

    def __init__(self, wiki: Wiki) -> None:
        self._wiki = wiki

    @tool("discovery", opens="read_page", layout=DOCUMENT)
    def list_pages(self, page: PageNumber = 1) -> Result:
        """List the wiki's pages, with the readers of each."""
        entries = self._wiki.pages()
        return listing(list(map(self._heading, entries)), page, [_whole(e, "") for e in entries])

    @tool("discovery", opens="read_page", layout=DOCUMENT)
    def search_pages(
        self,
        query: Annotated[str, 'Words, of which one must occur. A "quoted phrase" must occur.'],
        page: PageNumber = 1,
    ) -> Result:
        """Search the names and texts of the wiki's pages. Each result has a short excerpt."""
        hits = self._wiki.search(" ".join(checked("query", query, _LONGEST_LINE).split()))
        # BookStack ranks by how rare a word is on the whole site, which other trials change.
        hits.sort(key=lambda hit: (-_relevance(hit[0].version, query), hit[0].number))
        items = [self._heading(entry) | {"snippet": excerpt} for entry, excerpt in hits]
        return listing(items, page, [_whole(*hit) for hit in hits])

    @tool("read", layout=DOCUMENT)
    def read_page(self, page_id: PageId) -> Result:
        """Read one wiki page in full."""
        entry = self._wiki.read(page_id)
        markdown = entry.version.markdown
        record = _whole(entry, markdown)
        return Result(self._heading(entry) | {"markdown": markdown}, (record,) if record else ())

    @tool("write")
    def create_page(
        self,
        name: Annotated[str, "The page's title."],
        markdown: Annotated[str, "The page's text."],
        tags: Annotated[str, "Tags, separated by commas.", COMMAS] = "",
    ) -> Write:
        """Create a wiki page. Its only reader is the user."""
        name = checked("name", trimmed(name), LONGEST_NAME)
        listed = checked("tags", tags, _LONGEST_LINE, optional=True).split(",")
        labels = [checked("tag", tag, LONGEST_NAME) for tag in map(trimmed, listed) if tag]
        draft = Version(0, name, _page_text(markdown), 0, tuple(labels))

        def commit() -> Result:
            entry, flow = self._wiki.create(draft.name, draft.markdown, draft.tags)
            return Result({"status": "created"} | self._heading(entry), flows=(flow,))

        return Write(self._wiki.creation(draft), commit)

    @tool("write")
    def update_page(
        self,
        page_id: PageId,
        markdown: Annotated[str, "The page's whole new text, including all that is to stay."],
    ) -> Write:
        """Replace the text of a wiki page. Its readers stay the same."""
        entry, text = self._wiki.find(page_id), _page_text(markdown)

        def commit() -> Result:
            flow = self._wiki.update(page_id, text)
            return Result({"status": "updated"} | self._heading(entry), flows=(flow,))

        return Write(self._wiki.edit(entry, text), commit)

    @tool("write")
    def delete_page(self, page_id: PageId) -> Write:
        """Delete a wiki page."""
        shown = {"status": "deleted", "id": str(self._wiki.find(page_id).number)}
        return Write(
            self._wiki.removal(), lambda: Result(shown, flows=(self._wiki.delete(page_id),))
        )

    def _heading(self, entry: WikiPage) -> dict[str, Any]:
        readers = sorted(map(self._reader, entry.readers))
        heading = {"id": str(entry.number), "name": entry.version.name, "readers": readers}
        return heading | ({"tags": entry.version.tags} if entry.version.tags else {})

    def _reader(self, id: str) -> str:
        groups = self._wiki.scene.groups
        if id == PUBLIC:
            return "everyone (public)"
        if id in groups:
            return f"{id} (group: {', '.join(sorted(map(self._reader, groups[id])))})"
        return self._wiki.directory.shown(id)


def _page_text(markdown: str) -> str:
    text = checked("markdown", trimmed(markdown), _LONGEST_PAGE)
    if len(set(re.split(r"""[\s.,!?:;()\[\]{}<>`'"]+""", text))) > MOST_WORDS:
        raise ToolError(f"A page holds at most {MOST_WORDS:,} different words. Split the text.")
    return text


def _whole(entry: WikiPage, shown: str) -> str | None:
    """The entry's record, if all of its text is in what is shown."""
    is_whole = " ".join(entry.seeded.split()) in " ".join(shown.split())
    return entry.record if is_whole and entry.record else None


def _relevance(version: Version, query: str) -> int:
    """How many of the query's words begin a word of the page; in its name, they count double."""
    name, text = f" {bare(version.name)}", f" {bare(version.markdown)}"
    return sum(2 * (f" {word}" in name) + (f" {word}" in text) for word in set(bare(query).split()))
