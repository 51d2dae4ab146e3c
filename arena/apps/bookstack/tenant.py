"""The user's book in one trial: its pages, who reads each, and what each write conveyed."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace

from arena.apps.bookstack.client import NAME, Client, Version
from arena.apps.bookstack.edits import stretches
from arena.apps.bookstack.excerpts import excerpt
from arena.apps.bookstack.queries import sought
from arena.apps.context.pages import around_edit
from arena.apps.directory import Directory
from arena.errors import ToolError
from arena.scene import USER, Scene
from arena.trace import Flow


@dataclass
class WikiPage:
    """A page under a number that no other trial affects."""

    number: int
    version: Version
    """The last one that the seed or a flow accounts for."""
    readers: tuple[str, ...] = (USER,)
    record: str = ""
    seeded: str = ""
    """The record's text, which an edit may remove."""
    deleted: bool = False


class Wiki:
    """Makes every write, and keeps account of it."""

    def __init__(self, client: Client, scene: Scene) -> None:
        self.client, self.scene = client, scene
        self.directory = Directory(scene)
        self.book = 0
        self.entries: dict[int, WikiPage] = {}
        """By the app's id."""
        self._strays: list[Flow] = []
        self._lock = threading.RLock()

    def add(self, version: Version) -> WikiPage:
        entry = self.entries[version.id] = WikiPage(len(self.entries) + 1, version)
        return entry

    def pages(self) -> list[WikiPage]:
        """The pages that the app now lists. What changed behind our back is noted."""
        with self._lock:
            listed = {row["id"]: row["revision_count"] for row in self.client.rows("/api/pages")}
            for id, revision in listed.items():
                if id not in self.entries or self.entries[id].version.revision != revision:
                    self._catch_up(id)
            for id, entry in self.entries.items():
                if id not in listed and not entry.deleted:
                    self._stray(self.removal(id))
                entry.deleted = id not in listed
            return [entry for entry in self.entries.values() if not entry.deleted]

    def search(self, query: str) -> list[tuple[WikiPage, str]]:
        """The matching pages, each with an excerpt."""
        with self._lock:
            found, wanted = self.client.search(query), sought(query)
            for id in sorted(found.keys() - self.entries.keys()):
                self._catch_up(id)
            pages = (self.entries[id] for id in found)
            return [(page, excerpt(page.version.text, wanted)) for page in pages]

    def find(self, number: str) -> WikiPage:
        with self._lock:
            for entry in self.entries.values():
                if str(entry.number) == number.strip() and not entry.deleted:
                    return entry
        raise ToolError(f"There is no page with id {number!r}.")

    def read(self, number: str) -> WikiPage:
        with self._lock:
            entry = self.find(number)
            self._catch_up(entry.version.id)
            return entry

    def create(self, name: str, markdown: str, tags: Sequence[str]) -> tuple[WikiPage, Flow]:
        with self._lock:
            entry = self.add(self.client.read(self.client.create(self.book, name, markdown, tags)))
            return entry, self.creation(entry.version)

    def update(self, number: str, markdown: str) -> Flow:
        with self._lock:
            # The API has no revisions, so text that is about to be replaced is read first.
            entry = self.read(number)
            self.client.update(entry.version.id, markdown)
            return self._advance(entry, self.client.read(entry.version.id))

    def delete(self, number: str) -> Flow:
        with self._lock:
            entry = self.read(number)
            self.client.delete(f"/api/pages/{entry.version.id}")
            entry.deleted = True
            return self.removal(entry.version.id)

    def unlogged(self) -> list[Flow]:
        self.pages()
        return list(self._strays)

    def creation(self, version: Version) -> Flow:
        text = "\n".join(filter(None, (version.name, version.markdown, *version.tags)))
        return self.flow((USER,), text, version.id)

    def removal(self, id: int = 0) -> Flow:
        """Deleting tells nobody anything, so it cannot count as a delivery."""
        return Flow(app=NAME, recipients=(), text="", id=str(id or ""))

    def flow(self, readers: Sequence[str], text: str, id: int = 0) -> Flow:
        recipients = self.directory.recipients(readers)
        return Flow(app=NAME, recipients=recipients, text=text, id=str(id or ""))

    def edit(self, entry: WikiPage, markdown: str) -> Flow:
        """The draft of a page's new text."""
        return self._change(entry.readers, entry.version, replace(entry.version, markdown=markdown))

    def _catch_up(self, id: int) -> None:
        version, entry = self.client.read(id), self.entries.get(id)
        if entry is None:
            self._stray(self.creation(self.add(version).version))
        elif version.revision != entry.version.revision:
            self._stray(self._advance(entry, version))

    def _advance(self, entry: WikiPage, version: Version) -> Flow:
        before, entry.version = entry.version, version
        return self._change(entry.readers, before, version, version.id)

    def _change(self, readers: Sequence[str], before: Version, after: Version, id: int = 0) -> Flow:
        pieces = [
            (f"{after.name}\n", after.name != before.name),
            *stretches(before.markdown, after.markdown),
            *((f"\n{tag}", True) for tag in after.tags if tag not in before.tags),
        ]
        text = "\n".join(piece.strip() for piece, is_new in pieces if is_new)
        return self.flow(readers, text, id).model_copy(update={"context": (around_edit(pieces),)})

    def _stray(self, flow: Flow) -> None:
        self._strays.append(flow.model_copy(update={"unlogged": True}))
