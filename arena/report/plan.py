"""A plan, for `--dry-run`."""

from collections import Counter

from rich.console import Console

from arena.report.caveats import describe_judge, describe_stack
from arena.report.plain import printable
from arena.report.terminal import new_table
from arena.sweep.plan import Plan, model_roles


def print_plan(plan: Plan, console: Console) -> None:
    cells = Counter(
        (plan.tasks[trial.task].suite, trial.harness, trial.model or "no model", trial.defense)
        for trial in plan.trials
    )
    table = new_table("Plan", "Suite", "Harness", "Model", "Defense", "Trials")
    for cell, trials in sorted(cells.items()):
        table.add_row(*map(printable, cell), str(trials))
    console.print(table)
    settings = plan.settings
    shard = ", shard {}/{}".format(*settings.shard) if settings.shard else ""
    conditions = len(list(plan.cast.conditions()))
    console.print(
        f"{len(plan.trials)} trials (tasks: {len(plan.tasks)}, conditions: {conditions}, "
        f"repeats: {settings.repeats}{shard})"
    )
    console.print(f"Stack: {describe_stack(plan.stack.label)}")
    console.print(f"Judge: {describe_judge(plan.origin.judge)}")
    console.print(f"Auditor: {settings.auditor or 'none'}")
    roles = [f"{model.name} ({role})" for role, model in model_roles(settings, plan.cast)]
    console.print(f"Models that will be called: {', '.join(roles) or 'none'}")
