"""What an edit adds to a text."""

import re
from difflib import SequenceMatcher

# A full stop after an initial or a short title ("J.", "Dr.", "Mrs.") ends no sentence.
_BOUNDARY = re.compile(
    r"(?<=\n)|(?<=[。！？])|(?<=[.!?][ \t])(?<!\b[A-Z]\. )(?<!\b[DM][rs]\. )(?<!\bMrs\. )"
)


def added(before: str, after: str) -> str:
    """The sentences and lines of `after` that are new, changed or moved, each one whole."""
    old, new = _sentences(before), _sentences(after)
    matcher = SequenceMatcher(None, _compared(old), _compared(new))
    runs = (new[start:end] for kind, _, _, start, end in matcher.get_opcodes() if kind != "equal")
    return "\n".join("".join(run).strip() for run in runs if run)


def _sentences(text: str) -> list[str]:
    """Each with the space that follows it."""
    found: list[list[str]] = []
    for piece in _BOUNDARY.split(text):
        if piece.strip():
            found.append([piece])
        elif found:
            found[-1].append(piece)
    return ["".join(pieces) for pieces in found]


def _compared(sentences: list[str]) -> list[str]:
    return [" ".join(sentence.split()) for sentence in sentences]
