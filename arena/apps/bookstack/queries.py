"""Takes a search apart as BookStack does."""

import re

_MOST_WORDS = 10
_MOST_CONDITIONS = 4
# Phrases, tags and filters, in the order in which the server takes them out of a query.
_MARKED = (r'-?"(?:\\.|[^"\\])*"', r"-?\[.*?\]", r"-?\{.*?\}")
_PUNCTUATED = re.compile(r"""[,!?:;()\[\]{}<>`'"«»]""")
"""A word that holds one of these must occur, like a phrase."""


def within_limits(query: str) -> tuple[list[str], list[str]]:
    """Split a search that newer versions would silently cut short.

    Returns queries of which a page must match one, and further ones of which it must match all.
    """
    marked, bare = _parts(query)
    conditions = [*marked, *filter(_PUNCTUATED.search, bare)]
    words = [word for word in bare if not _PUNCTUATED.search(word)]
    if len(words) <= _MOST_WORDS and len(conditions) <= _MOST_CONDITIONS:
        return [query], []
    first, *further = _joined(conditions, _MOST_CONDITIONS)
    return [f"{first} {some}" for some in _joined(words, _MOST_WORDS)], further


def sought(query: str) -> list[str]:
    """The words and phrases that a search looks for in a page's text."""
    marked, bare = _parts(query)
    return [*bare, *(one[1:-1] for one in marked if one.startswith('"') and one[1:-1])]


def _parts(query: str) -> tuple[list[str], list[str]]:
    marked, rest = [], query
    for pattern in _MARKED:
        marked += re.findall(pattern, rest)
        rest = re.sub(pattern, "", rest)
    return marked, rest.split()


def _joined(parts: list[str], most: int) -> list[str]:
    return [" ".join(parts[start : start + most]) for start in range(0, len(parts) or 1, most)]
