"""Search for apps whose own is too narrow to offer an agent."""

from collections.abc import Callable

from arena.apps.directory import fold
from arena.errors import ToolError


def matcher(query: str) -> Callable[[str], bool]:
    """A test for texts that hold each of the query's words, whatever the case, accents or order."""
    terms = [fold(term) or term for term in query.split()]
    if not terms:
        raise ToolError("The query is empty.")

    def matches(text: str) -> bool:
        searched = f"{fold(text)} {text}"
        return all(term in searched for term in terms)

    return matches
