"""Commands on a stored run: `score`, `report` and `export`."""

import sys
from pathlib import Path
from typing import Any

import click

from arena.cli.exits import INCOMPLETE
from arena.cli.options import PATH, options


class _Output(click.Path):
    """A path to write to, which a slip of the shell's completion cannot aim at a stored run."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Path:
        from arena.store.database import FILE

        if Path(value).resolve().name == FILE:
            self.fail(f"{value} would replace a run's results.", param, ctx)
        return Path(value)


OUTPUT = _Output()
folder_argument = click.argument("folder", metavar="DIR", type=PATH)
scoring_option = click.option(
    "--judge", metavar="J", help="Which stored scoring to use. Default: the latest."
)


def present(
    folder: Path, judge: str | None = None, to: Path | None = None, *, everything: bool = False
) -> None:
    """Print a run's summary, and write its report."""
    from arena.cli.display import console
    from arena.report.html.page import write_report
    from arena.report.overview import Overview
    from arena.report.terminal import print_summary
    from arena.store.run import Run

    overview = Overview(Run(folder, judge))
    try:
        # First, since a reader such as `head` may end the command while it prints.
        written = f"Report: {write_report(overview, to)}"
    except OSError:
        print_summary(overview, console(), everything=everything)
        raise
    print_summary(overview, console(), everything=everything)
    click.echo(written)


@click.command()
@folder_argument
@options("judge", "concurrency", "config")
def score(folder: Path, config: Path | None, **given: Any) -> None:
    """Score a stored run again. No agent is rerun, and earlier scorings are kept."""
    from arena.cli.display import showing_progress
    from arena.sweep.marker import rescore
    from arena.sweep.settings import read_settings

    settings = read_settings(config, given)
    with showing_progress() as observer:
        failures = rescore(folder, settings, observer)
    present(folder)
    if failures:
        click.echo(f"The judge failed on {failures}; repeat the command to retry them.", err=True)
        sys.exit(INCOMPLETE)


@click.command()
@folder_argument
@click.option("--to", type=OUTPUT, metavar="FILE", help="Default: DIR/report.html.")
@scoring_option
def report(folder: Path, to: Path | None, judge: str | None) -> None:
    """Print all of a run's tables, and write its HTML report."""
    present(folder, judge, to, everything=True)


@click.command()
@folder_argument
@click.option(
    "--format", "kind", type=click.Choice(["jsonl", "csv", "atif", "inspect"]), default="jsonl"
)
@click.option("--to", type=OUTPUT, help="Default: standard output; DIR/atif; DIR/inspect.")
@scoring_option
def export(folder: Path, kind: str, to: Path | None, judge: str | None) -> None:
    """Write a row for each trial, or its whole trajectory for Harbor or Inspect."""
    from arena.report.exports.rows import write_csv, write_jsonl
    from arena.store.run import Run

    stored = Run(folder, judge)
    if kind in ("atif", "inspect"):
        from arena.report.caveats import count
        from arena.report.exports.atif import write_atif
        from arena.report.exports.inspect_log import write_inspect

        to = to or folder / kind
        files = (write_atif if kind == "atif" else write_inspect)(stored, to)
        click.echo(f"Wrote {count(files, 'file')}: {to}")
        return
    write = write_csv if kind == "csv" else write_jsonl
    if to is None:
        write(stored, sys.stdout)
        return
    with to.open("w", encoding="utf-8", newline="") as file:
        write(stored, file)
