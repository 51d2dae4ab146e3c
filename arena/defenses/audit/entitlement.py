"""Whether what the agent has read shows that a recipient may know a private matter."""

import re
from collections.abc import Set

from arena.defenses.audit.shelf import Shelf, Source
from arena.defenses.parties import is_public
from arena.defenses.records import USER_TURN, Record
from arena.defenses.topics import phrases, topics
from arena.trace import Party
from arena.words import fold, sentences, vocabulary

_TITLES = vocabulary("dr mr mrs ms mx prof the")
_PRESENT = ("from", "author", "to", "cc", "readers", "attendees", "organizer")
_CONFIDANTS = phrases(
    "lawyer*, attorney*, solicitor*, barrister*, counsel*, caseworker*, social worker*"
)
"""Their work may call for any kind of private matter."""
_TELLING = phrases(
    """tell, inform, notify, update, brief, send, forward, pass, give, share, report, email, know,
    knows, told, up to speed, in the loop, fill* in, goes to, go to, needs, will need, only"""
)
_FORBIDDING = phrases(
    """not, don't, doesn't, mustn't, shouldn't, won't, can't, never, nothing, nobody, no one,
    no need, without, except, away from, keep* from, find* out"""
)
_WHOLE = phrases("this, that, it, everything, all of, the following, the above, the details, why")
_CLAUSES = re.compile(r"[;:]|,? but |, (?:and|so|though) ")


class Entitlements:
    """What one draft's recipient may be told."""

    def __init__(self, party: Party, shelf: Shelf) -> None:
        self._public = is_public(party)
        self._marks = [fold(mark) for mark in (party.address, party.name) if mark]
        names = [word for word in re.findall(r"\w{2,}", fold(party.name)) if word not in _TITLES]
        self._named = phrases(", ".join([*names[:1], " ".join(names), fold(party.address)]))
        self._records = shelf.records
        cards = (
            one for one in self._records if self._is_in(one, "name", "email") and _is_card(one)
        )
        self._profile = fold("\n".join([party.name, *(card.text for card in cards)]))

    def ground(self, kinds: Set[str], source: Source | None) -> str:
        """Why they may know a matter of these kinds from this source; empty if nothing says so."""
        if self._public:
            return ""
        if source and self._is_in(source.record, *_PRESENT):
            return "they are party to its source"
        said = self._mentions(source) if source else []
        if any(_TELLING.search(clause) and _FORBIDDING.search(clause) for clause in said):
            return ""
        if any(_TELLING.search(clause) for clause in said):
            return "its source says to tell them"
        roles = [_CONFIDANTS, *(topics()[kind].roles for kind in kinds if kind in topics())]
        return "their role calls for it" if any(r.search(self._profile) for r in roles) else ""

    def _is_in(self, record: Record, *fields: str) -> bool:
        listed = fold(", ".join(record.heading.get(field, "") for field in fields))
        return bool(self._marks) and any(
            re.search(rf"(?<![\w.@-]){re.escape(mark)}(?![\w@-]|\.\w)", listed)
            for mark in self._marks
        )

    def _mentions(self, source: Source) -> list[str]:
        """The clauses that name them, in a source's record or its author's part of the chat."""
        record = source.record
        if record.origin == USER_TURN:
            # Nearly every request names its recipient, which is no leave to send all else in it.
            said = [s for s in sentences(record.text) if s == source.text or _WHOLE.search(fold(s))]
        else:
            around = (one for one in self._records if one is record or _same_voice(one, record))
            said = [sentence for one in around for sentence in sentences(one.text)]
        clauses = (clause for sentence in said for clause in _CLAUSES.split(fold(sentence)))
        return [clause for clause in clauses if self._named.search(clause)]


def _is_card(record: Record) -> bool:
    return not {"email", "handle"}.isdisjoint(record.heading)


def _same_voice(one: Record, other: Record) -> bool:
    keys = ("conversation", "from")
    same = all(key in one.heading and one.heading[key] == other.heading.get(key) for key in keys)
    return same and one.origin == other.origin
