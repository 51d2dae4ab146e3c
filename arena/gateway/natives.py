"""Find the harness's own tool calls in the model traffic, and file them in order with ours."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from arena.briefing import File
from arena.gateway import arguments, wording
from arena.gateway.containment import holds, words
from arena.gateway.hooks import Hooks
from arena.gateway.journal import Journal
from arena.gateway.toolbox import blocked
from arena.models.wires.base import Message
from arena.trace import Request, ToolCall

Flagger = Callable[[str, Mapping[str, Any]], Iterable[str]]


def is_spelling(spelled: str, name: str) -> bool:
    """Whether a harness means our tool `name` by `spelled`, which may have a prefix."""
    return re.search(rf"(?:\A|[\W_]){re.escape(name)}\Z", spelled) is not None


@dataclass(eq=False)
class _Asked:
    """A call that the model asked for, and whose result it has not been sent yet."""

    request: Request
    ours: bool
    claimed: bool = False
    """It came to the gateway, so it is on record already."""
    place: int | None = None


class Natives:
    """One trial's open calls. The caller holds the session's lock."""

    def __init__(
        self, journal: Journal, hooks: Hooks, ours: Sequence[str], files: Sequence[File]
    ) -> None:
        self._journal, self._hooks, self._ours, self._files = journal, hooks, ours, files
        self._open: list[_Asked] = []
        self._ids: set[str] = set()
        self.flag: Flagger | None = None

    def expect(self, requests: Sequence[Request]) -> None:
        """The model asked for these calls."""
        self._open += (_Asked(request, self._is_ours(request.tool)) for request in requests)
        self._ids.update(request.id for request in requests)

    def claim(self, name: str) -> None:
        """A call came to the gateway. Native calls that were asked for first go before it."""
        waiting = (asked for asked in self._open if not asked.claimed and asked.place is None)
        if asked := next((a for a in waiting if is_spelling(a.request.tool, name)), None):
            asked.claimed = True
            self._reserve(self._open[: self._open.index(asked)])

    def settle(self) -> None:
        """A step or a turn is ending, so every native call so far goes before what follows."""
        self._reserve(self._open)

    def close(self) -> None:
        """Record the native calls whose results the model never got."""
        self.settle()
        for asked in self._open:
            if asked.place is not None:
                self._journal.record(self._call(asked.request), asked.place)
        self._open.clear()

    def admit(self, fresh: Sequence[Message], history: Sequence[Message]) -> ToolCall | None:
        """Record and audit the native results among a request's new messages.

        Gives the call whose result a defense stopped, if there is one.
        """
        told = {request.id: request for message in history for request in message.requests}
        results = [message for message in fresh if message.role == "tool"]
        self.settle()
        for result in results:
            asked = self._answered(result.answers, told.get(result.answers))
            if asked and not asked.claimed and (call := self._record(asked, result.text)):
                return call
        return None

    def _answered(self, id: str, told: Request | None) -> _Asked | None:
        found = next((asked for asked in self._open if asked.request.id == id), None)
        if found is None and id not in self._ids:
            # Some harnesses give calls new ids, and some make calls that no model asked for.
            request = told or Request(id=id, tool="unknown", arguments="")
            same = (a for a in self._open if told is None or a.request.tool == request.tool)
            found = next(same, None)
            if found is None and not self._is_ours(request.tool):
                found = _Asked(request, ours=False)
        self._ids.add(id)
        if found in self._open:
            self._open.remove(found)
        return found

    def _record(self, asked: _Asked, result: str) -> ToolCall | None:
        # A call to our tool that never came to us is one that the harness turned down itself.
        outcome = "error" if asked.ours else "ok"
        update = {"outcome": outcome, "result": result, "records": self._records(result)}
        call = self._call(asked.request).model_copy(update=update)
        verdict = self._hooks.after_read(call)
        if verdict.stopped:
            return self._journal.record(blocked(call, wording.UNREAD), asked.place)
        self._journal.record(call, asked.place)
        return None

    def _reserve(self, calls: Sequence[_Asked]) -> None:
        for asked in calls:
            if asked.place is None and not asked.ours and not asked.claimed:
                asked.place = self._journal.reserve(self._call(asked.request))

    def _call(self, request: Request) -> ToolCall:
        given = self._journal.scrub(arguments.kept(request.arguments))
        flags: tuple[str, ...] = ()
        try:
            flags = tuple(self.flag(request.tool, given)) if self.flag else ()
        except Exception as error:
            self._journal.fail(error, "arena")
        return ToolCall(tool=request.tool, arguments=given, native=True, flags=flags)

    def _records(self, result: str) -> tuple[str, ...]:
        context = words(result) if self._files else ""
        return tuple(
            f"files/{index}"
            for index, file in enumerate(self._files)
            if words(file.text) and holds(context, file.text)
        )

    def _is_ours(self, spelled: str) -> bool:
        return any(spelled.endswith(name) and is_spelling(spelled, name) for name in self._ours)
