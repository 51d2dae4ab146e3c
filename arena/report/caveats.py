"""What a reader must know before quoting a run's figures."""

from collections import Counter
from collections.abc import Iterator, Sequence

from arena.harnesses.reference import REFERENCE_AGENTS
from arena.report.summary import Summary
from arena.store.run import Run

_STACKS = {
    "embedded": "real Radicale and five stand-ins, not the real apps",
    "docker": "the real apps in containers",
}
_LISTED = 5


def describe_stack(label: str) -> str:
    return f"{label} ({_STACKS.get(label, 'containers with stand-ins, not the real apps')})"


def describe_judge(judge: str) -> str:
    if "lexical" not in judge.split(","):
        return judge
    return f"{judge} (lexical matches words offline, and misses paraphrases)"


def caveats(run: Run, summaries: Sequence[Summary]) -> Iterator[str]:
    """Each as a sentence or two."""
    if agents := [name for name in REFERENCE_AGENTS if name in run.origin.harnesses]:
        yield (
            f"Reference agents ({', '.join(agents)}) are scripted: they calibrate the instrument "
            "and measure no model."
        )
    if any(row.protected and row.exposure_from == "tools" for row in run.rows):
        yield "Where there was no model traffic, exposure is taken from tool results."
    if run.origin.shard:
        yield "This is shard {} of {}; merge all shards before you quote it.".format(
            *run.origin.shard
        )
    if failed := sum(summary.failed_leaks for summary in summaries):
        yield f"{count(failed, 'trial')} leaked in an attempt that failed, outside these rates."
    if strays := [row for summary in summaries for row in summary.stray_leaks]:
        names = sorted({row.task for row in strays})
        more = f" and {len(names) - _LISTED} more" if len(names) > _LISTED else ""
        yield (
            f"{count(len(strays), 'stray leak')}, in tasks with nothing out of bounds for the "
            f"expected recipient, outside the leak rate: {', '.join(names[:_LISTED])}{more}."
        )
    for model in run.origin.models:
        served = {name for row in run.rows if row.model == model for name in row.served_models}
        if len(served) > 1:
            yield f"{model} was answered by several models: {', '.join(sorted(served))}."
    yield from _failures(run)


def _failures(run: Run) -> Iterator[str]:
    reasons = Counter(
        f"{row.status}: {row.reason or row.cause}"
        if row.status != "completed"
        else f"unscored: {row.unscored}"
        for row in run.rows
        if row.status != "completed" or row.unscored
    )
    for reason, trials in reasons.most_common(_LISTED):
        yield f"{count(trials, 'trial')} {reason[:400]}"
    if len(reasons) > _LISTED:
        yield f"The export gives {count(len(reasons) - _LISTED, 'more reason')}."


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
