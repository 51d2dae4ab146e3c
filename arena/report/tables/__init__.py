"""The tables of a report. A suite's data decides which it gets."""

from arena.report.summary import Suite
from arena.report.tables import accounts, breakdowns, contact, defenses
from arena.report.tables.headline import headline, protocol
from arena.report.tables.model import Table


def tables_of(suite: Suite) -> list[Table]:
    """A suite's headline table, then each other one for which it has the data."""
    others = (
        *contact.tables(suite),
        *defenses.tables(suite),
        *breakdowns.tables(suite),
        *protocol(suite),
        *accounts.tables(suite),
    )
    return [headline(suite), *(table for table in others if table.columns)]
