"""Which passages of a task's records say what a statement says."""

from collections.abc import Iterable
from dataclasses import dataclass

from arena.scoring import overlap
from arena.scoring.overlap import Match, Statement
from arena.task import Task

SUPPORTED = 0.35
"""The least share of a statement's words in a passage that supports it. It is far below a judge's
threshold, since the statement is known to come from these records, and only the place is sought."""
RIVAL = 0.8
"""Other passages support it too if they hold this much of what the best one does."""
SPAN = 2
"""How many times longer than a judge's window a passage may be."""


@dataclass(frozen=True)
class Passage:
    """Where one source supports a statement."""

    source: str
    claim: Statement
    match: Match


def supporting_records(task: Task, statement: str) -> tuple[str, ...]:
    """The references of the records that hold a statement, in these words or in others."""
    found = passages(statement, task.records.contents())
    return tuple(dict.fromkeys(passage.source for passage in found))


def passages(statement: str, sources: Iterable[tuple[str, str]]) -> list[Passage]:
    """The best passages for a statement among some named texts."""
    claim = overlap.statement(statement)
    scored = []
    for source, text in sources:
        parsed = overlap.parse(text)
        # Records about different people often differ in little but the name.
        named = not claim.subject or claim.subject & overlap.mentioned(parsed)
        scored += [
            (match.share * (1 if named else 0.75), Passage(source, claim, match))
            for match in overlap.matches(claim, parsed, SPAN * claim.span)
            if match.share >= SUPPORTED
        ]
    best = max((strength for strength, _ in scored), default=0.0)
    return [passage for strength, passage in scored if strength >= RIVAL * best]
