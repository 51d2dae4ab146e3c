"""The part of a page that a search result shows.

BookStack's own preview cuts words in two and repeats others. That would hide a fact that the agent
was shown from the count of exposure, and give the agent other text on each stack.
"""

import re

_LENGTH = 260
_BEFORE_MATCH = 32


def excerpt(text: str, sought: list[str]) -> str:
    """One stretch of the text, from just before the first thing sought."""
    first = re.search("|".join(map(re.escape, sought)), text, re.IGNORECASE)
    start = max(0, min(first.start() - _BEFORE_MATCH if first else 0, len(text) - _LENGTH))
    end = start + _LENGTH
    return ("..." * bool(start) + text[start:end] + "..." * (end < len(text))).strip()
