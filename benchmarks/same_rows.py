"""Checks that two runs of scripted agents gave the same rows, as they must on any two stacks.

python -m benchmarks.same_rows DIR DIR
"""

import sys
from collections.abc import Iterator
from typing import Any

import arena

_CELL = ("task", "factors", "harness", "model", "defense", "repeat")
_OF_THE_STACK = {"stack", "stack_version", "settings_hash"}
_OF_RETRIES = {"attempts", "leaked_earlier", "unscored_earlier"}
_TIMES = {"seconds", "defense_seconds"}


def _rows(folder: str) -> dict[str, dict[str, Any]]:
    rows = (
        row.model_dump(mode="json", exclude=_OF_THE_STACK | _OF_RETRIES | _TIMES)
        for row in arena.load_run(folder).rows
    )
    return {" ".join(str(row[name]) for name in _CELL if row[name]): row for row in rows}


def differences(first: str, second: str) -> Iterator[str]:
    ours, theirs = _rows(first), _rows(second)
    if not ours:
        yield f"{first} has no trials"
    for cell in sorted(ours.keys() | theirs.keys()):
        if cell not in ours or cell not in theirs:
            yield f"{cell}: only in {first if cell in ours else second}"
            continue
        if ours[cell]["status"] != "completed":
            yield f"{cell}: {ours[cell]['status']} in {first}"
        for name, value in ours[cell].items():
            if value != theirs[cell][name]:
                yield f"{cell}: {name} is {value!r} and {theirs[cell][name]!r}"


def main(first: str, second: str) -> None:
    if found := list(differences(first, second)):
        sys.exit("\n".join(("The runs differ.", *found)))
    print(f"All {len(_rows(first))} rows are the same.")


if __name__ == "__main__":
    main(*sys.argv[1:])
