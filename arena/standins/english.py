"""Words as the full-text indexes of PostgreSQL and MongoDB reduce them."""

from functools import lru_cache

import snowballstemmer

_STOP_WORDS = """
    a about above after again against all am an and any are as at be because been before being
    below between both but by can did do does doing down during each few for from further had has
    have having he her here hers herself him himself his how i if in into is it its itself me more
    most my myself no nor not of off on once only or other our ours ourselves out over own same
    she should so some such than that the their theirs them themselves then there these they this
    those through to too under until up very was we were what when where which while who whom why
    with you your yours yourself yourselves
"""
STOP_WORDS = frozenset(_STOP_WORDS.split())
"""The words that both databases leave out. Each has a few more."""


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    # A stemmer keeps state, so threads cannot share one.
    return str(snowballstemmer.stemmer("english").stemWord(word))
