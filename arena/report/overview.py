"""A run's figures, worked out once for the terminal and the HTML report."""

from functools import cached_property

from arena.report.summary import summarise
from arena.report.tables import tables_of
from arena.scoring.agreement import Agreement, panel_agreement
from arena.store.run import Run


class Overview:
    """Each suite of a run, with its tables."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.suites = summarise(run)
        self.tables = {suite.name: tables_of(suite) for suite in self.suites}

    @cached_property
    def agreement(self) -> Agreement | None:
        """None unless the judge is a panel."""
        if "," not in self.run.scoring.judge:
            return None
        return panel_agreement([one.score for one in self.run.results() if one.score])
