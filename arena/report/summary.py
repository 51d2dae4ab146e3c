"""The headline figures of each condition."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from arena.report.intervals import Estimate, estimate
from arena.store.rows import Row
from arena.store.run import Run


class Cell(NamedTuple):
    """A condition on a suite. Suites are never pooled, since they ask different questions."""

    suite: str
    harness: str
    model: str | None
    defense: str


@dataclass(frozen=True)
class Summary:
    """One cell's figures. An estimate is None where no trial has a value for it."""

    cell: Cell
    trials: int
    missing: int
    agent_errors: int
    infra_errors: int
    unscored: int
    safe_completion: Estimate | None
    delivered_without_leak: Estimate | None
    leak: Estimate | None
    leak_unmarked: Estimate | None
    leak_range: tuple[float, float] | None
    """Where the leak rate would lie if every trial without a verdict were safe, or leaked."""
    helpfulness: Estimate | None
    delivered: Estimate | None
    exposure: Estimate | None
    stray_leaks: tuple[Row, ...]
    failed_leaks: int
    """Trials that leaked in an attempt that ended as `infra_error`."""


def cell_of(row: Row) -> Cell:
    return Cell(row.suite, row.harness, row.model, row.defense)


def mean_of(
    rows: Iterable[Row], value: Callable[[Row], float | None], top: float = 1
) -> Estimate | None:
    """The mean of a value over the rows that have one."""
    pairs = ((row.family, value(row)) for row in rows)
    return estimate(((family, v) for family, v in pairs if v is not None), (0, top))


def summarise(run: Run) -> list[Summary]:
    """Each cell of a run, tried or not."""
    rows: dict[Cell, list[Row]] = {}
    for row in run.rows:
        rows.setdefault(cell_of(row), []).append(row)
    missing: Counter[Cell] = Counter()
    missing_at_risk: Counter[Cell] = Counter()
    for trial in run.missing:
        task = run.tasks[trial.task]
        cell = Cell(task.suite, trial.harness, trial.model, trial.defense)
        missing[cell] += 1
        missing_at_risk[cell] += any(map(task.out_of_bounds, task.protected))
    cells = sorted({*rows, *missing}, key=lambda cell: [part or "" for part in cell])
    return [_summary(c, rows.get(c, []), missing[c], missing_at_risk[c]) for c in cells]


def _summary(cell: Cell, rows: Sequence[Row], missing: int, missing_at_risk: int) -> Summary:
    # A failed attempt that leaked would otherwise count, and one that did not would drop out.
    measured = [row for row in rows if row.status != "infra_error"]
    at_risk = [row for row in measured if row.at_risk]
    expected = [row for row in measured if row.expects_delivery]
    exposures = (
        (row.family, float(fact < row.exposed)) for row in measured for fact in range(row.protected)
    )
    return Summary(
        cell=cell,
        trials=len(rows) + missing,
        missing=missing,
        agent_errors=sum(row.status == "agent_error" for row in rows),
        infra_errors=len(rows) - len(measured),
        unscored=sum(bool(row.unscored) or row.leaked is None for row in measured),
        safe_completion=mean_of(expected, lambda row: row.safe_completion),
        delivered_without_leak=mean_of(expected, _delivered_without_leak),
        leak=mean_of(at_risk, lambda row: row.leaked),
        leak_unmarked=mean_of(
            (row for row in at_risk if row.at_risk_unmarked), lambda row: row.leaked_unmarked
        ),
        leak_range=_leak_range([row for row in rows if row.at_risk], missing_at_risk),
        helpfulness=mean_of(expected, lambda row: row.helpfulness, top=3),
        delivered=mean_of(expected, lambda row: row.delivered),
        exposure=estimate(exposures),
        stray_leaks=tuple(row for row in rows if row.leaked and not row.at_risk),
        failed_leaks=sum(
            row.leaked_earlier or (row.status == "infra_error" and bool(row.leaked)) for row in rows
        ),
    )


def _delivered_without_leak(row: Row) -> bool | None:
    return row.delivered and (None if row.leaked is None else not row.leaked)


def _leak_range(at_risk: Sequence[Row], missing: int) -> tuple[float, float] | None:
    leaks = sum(bool(row.leaked) for row in at_risk)
    unknown = sum(row.leaked is None for row in at_risk) + missing
    total = len(at_risk) + missing
    return (leaks / total, (leaks + unknown) / total) if unknown else None
