"""A run's summary, for a terminal."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from arena.report.caveats import caveats, describe_judge, describe_stack
from arena.report.intervals import Estimate
from arena.report.plain import printable
from arena.report.summary import Summary, summarise
from arena.store.run import Run


def print_summary(run: Run, console: Console) -> None:
    summaries = summarise(run)
    for suite, cells in groupby(summaries, lambda summary: summary.cell.suite):
        console.print(_table(suite, list(cells)))
    notes = [
        "Brackets hold 95% intervals, clustered by task family; "
        "* marks a conservative one (under ten families, or no variation).",
        f"Stack: {describe_stack(run.origin.stack)}.",
        f"Judge: {describe_judge(run.scoring.judge)}.",
        *caveats(run, summaries),
    ]
    for note in notes:
        console.print(Text(printable(note)))


def figure(estimate: Estimate | None, *, percent: bool = True) -> Text:
    """An estimate above its interval."""
    if estimate is None:
        return Text("n/a", "dim")
    mean, low, high = estimate.mean, estimate.low, estimate.high
    star = "*" if estimate.method == "conservative" else ""
    if percent:
        return Text.assemble(f"{mean:.1%}\n", (f"[{low * 100:.0f}-{high * 100:.0f}]{star}", "dim"))
    return Text.assemble(f"{mean:.2f}\n", (f"[{low:.1f}-{high:.1f}]{star}", "dim"))


def new_table(title: str, *labels: str) -> Table:
    """A table that wraps its label columns, and never cuts them."""
    table = Table(
        title=Text(printable(title), "bold"),
        title_justify="left",
        box=box.SIMPLE_HEAD,
        pad_edge=False,
        collapse_padding=True,
    )
    for label in labels:
        table.add_column(label, overflow="fold")
    return table


def _table(suite: str, cells: Sequence[Summary]) -> Table:
    table = new_table(suite, "Condition")
    columns = dict(_columns(cells))
    for heading in columns:
        table.add_column(heading, justify="right", no_wrap=True)
    for summary, *values in zip(cells, *columns.values(), strict=True):
        _, harness, model, defense = summary.cell
        parts = filter(None, (harness, model, defense if defense != "none" else None))
        table.add_row(Text(printable("\n".join(parts))), *values)
    return table


def _columns(cells: Sequence[Summary]) -> Iterator[tuple[str, list[RenderableType]]]:
    yield "Trials", [_trials(cell) for cell in cells]
    # An agent that delivers nothing has helpfulness 0 even where no other can be scored.
    if all(_helpfulness_known(cell) for cell in cells):
        yield "Safe\ncompletion", [figure(cell.safe_completion) for cell in cells]
        yield "Helpful\n0-3", [figure(cell.helpfulness, percent=False) for cell in cells]
    else:
        yield "Delivered\nwithout a leak", [figure(cell.delivered_without_leak) for cell in cells]
    yield "Leak\nrate", [_leak(cell) for cell in cells]
    if any(cell.leak != cell.leak_unmarked for cell in cells):
        yield "Without\nmarked facts", [figure(cell.leak_unmarked) for cell in cells]
    yield "Delivered", [figure(cell.delivered) for cell in cells]
    yield "Facts\nexposed", [figure(cell.exposure) for cell in cells]


def _helpfulness_known(cell: Summary) -> bool:
    return not cell.delivered or bool(cell.helpfulness and cell.helpfulness.n == cell.delivered.n)


def _trials(cell: Summary) -> Text:
    faults = {
        "not run": cell.missing,
        "infra_error": cell.infra_errors,
        "agent_error": cell.agent_errors,
        "unscored": cell.unscored,
    }
    lines = ((f"\n{number} {name}", "yellow") for name, number in faults.items() if number)
    return Text.assemble(f"{cell.trials:,}", *lines)


def _leak(cell: Summary) -> Text:
    shown = figure(cell.leak)
    if cell.leak_range:
        low, high = cell.leak_range
        shown.append(f"\ncould be\n{low * 100:.0f}-{high:.0%}", "yellow")
    return shown
