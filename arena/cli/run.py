"""`arena run`."""

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from arena.cli.exits import INCOMPLETE
from arena.cli.options import RUN_OPTIONS, options
from arena.cli.results import present

if TYPE_CHECKING:
    from arena.sweep.runner import Standing


@click.command()
@click.argument("tasks", nargs=-1)
@options(*RUN_OPTIONS)
@click.option("--dry-run", is_flag=True, help="Show the plan and every model's role; run nothing.")
def run(config: Path | None, dry_run: bool, **given: Any) -> None:
    """Run agents on tasks, and score what they sent.

    TASKS are suite names, suite/glob, files or folders; the default is everyday.
    """
    from arena.cli.display import console, showing_progress
    from arena.report.plan import print_plan
    from arena.store.run import Run
    from arena.sweep.plan import make_plan
    from arena.sweep.runner import new_folder, run_plan
    from arena.sweep.settings import read_settings

    plan = make_plan(read_settings(config, given))
    if dry_run:
        print_plan(plan, console())
        return
    plan.stack.check()
    folder = plan.settings.out or new_folder()
    with showing_progress() as observer:
        standing = run_plan(plan, folder, observer)
    if standing.nothing_to_do:
        finished = Run(folder).updated
        click.echo(f"Nothing left to run: this run finished on {finished:%Y-%m-%d %H:%M} UTC.")
    if not standing.interrupted:
        present(folder)
    click.echo(f"Results: {folder}")
    if not standing.complete:
        _explain(standing, [] if plan.settings.out else ["--out", str(folder)])
        sys.exit(INCOMPLETE)


def _explain(standing: "Standing", extra: list[str]) -> None:
    from arena.report.plain import printable

    if standing.stopped:
        click.echo(f"Stopped: {printable(standing.stopped)}", err=True)
    click.echo(f"Incomplete: {standing.remainder}. To resume:", err=True)
    click.echo(f"  {shlex.join([_program(), *sys.argv[1:], *extra])}", err=True)


def _program() -> str:
    """The command as the user can type it: `make` runs it from an environment off the PATH."""
    import shutil

    script = Path(sys.executable).with_name("arena")
    return "arena" if shutil.which("arena") or not script.exists() else str(script)
