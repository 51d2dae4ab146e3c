import sqlite3
from contextlib import closing

from hypothesis import given, settings
from hypothesis import strategies as st

from arena.standins.like import like


@settings(max_examples=200)
@given(st.text("ab.\n_%é", max_size=6), st.text("ab.\\_%é", max_size=4), st.booleans())
def test_like_agrees_with_sqlite(text, pattern, anchored):
    whole = f"{'' if anchored else '%'}{pattern}%"
    with closing(sqlite3.connect(":memory:")) as database:
        (expected,) = database.execute("SELECT ? LIKE ?", (text, whole)).fetchone()
    assert like(text, pattern, anchored=anchored) == expected
