"""SQL's LIKE, on which the searches of several apps rest."""

import re


def like(text: str, pattern: str, *, anchored: bool = False) -> bool:
    """`text LIKE '%pattern%'`, or `'pattern%'` if anchored, with no folding of case."""
    position = 0
    # Piece by piece, because one regular expression would backtrack on every `%`.
    for number, piece in enumerate(pattern.split("%")):
        wanted = re.compile(re.escape(piece).replace("_", "."), re.DOTALL)
        found = wanted.match(text) if anchored and not number else wanted.search(text, position)
        if not found:
            return False
        position = found.end()
    return True
