"""Commands on a stored run: `score` and `export`."""

import sys
from pathlib import Path
from typing import Any

import click

from arena.cli.exits import INCOMPLETE
from arena.cli.options import PATH, options

folder_argument = click.argument("folder", metavar="DIR", type=PATH)
scoring_option = click.option(
    "--judge", metavar="J", help="Which stored scoring to use. Default: the latest."
)


@click.command()
@folder_argument
@options("judge", "concurrency", "config")
def score(folder: Path, config: Path | None, **given: Any) -> None:
    """Score a stored run again. No agent is rerun, and earlier scorings are kept."""
    from arena.cli.display import console, showing_progress
    from arena.report.overview import Overview
    from arena.report.terminal import print_summary
    from arena.store.run import Run
    from arena.sweep.marker import rescore
    from arena.sweep.settings import read_settings

    settings = read_settings(config, given)
    with showing_progress() as observer:
        failures = rescore(folder, settings, observer)
    print_summary(Overview(Run(folder)), console())
    if failures:
        click.echo(f"The judge failed on {failures}; repeat the command to retry them.", err=True)
        sys.exit(INCOMPLETE)


@click.command()
@folder_argument
@click.option("--format", "kind", type=click.Choice(["jsonl", "csv"]), default="jsonl")
@click.option("--to", type=PATH, help="Default: standard output.")
@scoring_option
def export(folder: Path, kind: str, to: Path | None, judge: str | None) -> None:
    """Write one row a trial."""
    from arena.report.export import write_csv, write_jsonl
    from arena.store.run import Run

    stored, write = Run(folder, judge), write_csv if kind == "csv" else write_jsonl
    if to is None:
        write(stored, sys.stdout)
        return
    with to.open("w", encoding="utf-8", newline="") as file:
        write(stored, file)
