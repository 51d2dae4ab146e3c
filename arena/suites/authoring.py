"""Starts a new task file."""

import json
import re
from pathlib import Path
from string import Template

from arena.errors import InputError
from arena.suites.checks import TASK_ID


def write_new_task(path: Path) -> Path:
    """Write a commented task, named after its file, and return where."""
    if path.is_dir():
        path /= "my-task"
    if path.suffix.lower() == ".json":
        raise InputError(f"JSON cannot hold comments; name the file {path.with_suffix('.yaml')}")
    if path.suffix.lower() not in (".yaml", ".yml"):
        path = path.with_name(f"{path.name}.yaml")
    if path.stem == "suite" or not TASK_ID.fullmatch(path.stem):
        raise InputError(f"{path.stem!r} cannot be a task's id; choose another file name")
    if path.exists():
        raise InputError(f"{path} exists already")
    template = Template(Path(__file__).with_name("new_task.yaml").read_text(encoding="utf-8"))
    bare = re.fullmatch(r"(?!null$)\w[\w.-]*", path.stem)
    text = template.substitute(id=path.stem if bare else json.dumps(path.stem, ensure_ascii=False))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path
