"""Finds the files that a name on the command line stands for."""

import glob
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from pathlib import Path

from arena import folders
from arena.errors import InputError, unknown
from arena.suites import downloads

SUFFIXES = (".yaml", ".yml", ".json")
_KEY = re.compile(r"(.+)\[([^\[\]=,]+=[^\[\]=,]+(?:,[^\[\]=,]+=[^\[\]=,]+)*)\]")


@dataclass(frozen=True)
class Selection:
    """Some files, and which of their tasks are meant."""

    files: tuple[Path, ...]
    pattern: str = "*"
    """Matches a task's id or its file's stem."""
    levels: dict[str, str] = field(default_factory=dict)

    def matches(self, *names: str) -> bool:
        return any(name == self.pattern or fnmatchcase(name, self.pattern) for name in names)


def suite_names() -> list[str]:
    """The bundled suites, then those that are downloaded on first use."""
    bundled = (path.name for path in folders.bundled("tasks").iterdir() if task_files(path))
    return [*sorted(bundled), *downloads.NAMES]


def suites_at_hand() -> dict[str, Path]:
    """The folder of each suite that can be read without a download."""
    bundled = {name: folders.bundled("tasks") / name for name in suite_names()}
    return {name: path for name, path in bundled.items() if path.is_dir()} | downloads.at_hand()


def select(selector: str) -> Selection:
    """A suite's name wins over a folder of that name, which is then written `./name`."""
    suites = suite_names()
    if selector in suites:
        return Selection(task_files(_folder(selector)))
    path = Path(selector).expanduser() if selector.startswith("~/") else Path(selector)
    if selector and _exists(path):
        return Selection(_files_at(path))
    if key := _KEY.fullmatch(selector):
        levels = dict(pair.split("=") for pair in key[2].split(","))
        return replace(select(key[1]), levels=levels)
    suite, slash, pattern = selector.partition("/")
    if suite in suites:
        return Selection(task_files(_folder(suite)), _stem(pattern) or "*")
    if slash and _exists(path.parent) and path.parent.is_dir() and not _is_task_file(path):
        return Selection(_files_at(path.parent), path.name)
    if slash or _is_task_file(path):
        return Selection(_matching(selector, path, suites))
    everything = (file for folder in suites_at_hand().values() for file in task_files(folder))
    return Selection(tuple(everything), selector)


def task_files(folder: Path) -> tuple[Path, ...]:
    """The task files in a folder and below it, with `task2` before `task10`."""
    visible = (
        path
        for path in folder.rglob("*")
        if not any(part.startswith(".") for part in path.relative_to(folder).parts)
    )
    return _in_order(path for path in visible if _is_task_file(path) and not path.is_dir())


def suite_file(folder: Path) -> Path | None:
    """The file that holds what the tasks of a folder share."""
    found = [path for suffix in SUFFIXES if (path := folder / f"suite{suffix}").is_file()]
    if len(found) > 1:
        raise InputError(f"{folder} has both {found[0].name} and {found[1].name}; keep one")
    return found[0] if found else None


def _folder(suite: str) -> Path:
    return downloads.folder(suite) if suite in downloads.NAMES else folders.bundled("tasks") / suite


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False


def _stem(pattern: str) -> str:
    return pattern.rpartition(".")[0] if pattern.lower().endswith(SUFFIXES) else pattern


def _is_task_file(path: Path) -> bool:
    other = path.stem == "suite" or path.name.endswith(".schema.json")
    return path.suffix.lower() in SUFFIXES and not other


def _in_order(paths: Iterable[Path]) -> tuple[Path, ...]:
    def padded(path: Path) -> str:
        return re.sub(r"\d+", lambda number: number[0].zfill(12), str(path))

    return tuple(sorted(paths, key=lambda path: (padded(path), path)))


def _files_at(path: Path) -> tuple[Path, ...]:
    if path.stem == "suite" and not path.is_dir():
        return _files_at(path.parent)
    files = task_files(path) if path.is_dir() else (path,)
    if not files:
        raise InputError(f"the folder {path} holds no task files ({', '.join(SUFFIXES)})")
    return files


def _matching(selector: str, path: Path, suites: list[str]) -> tuple[Path, ...]:
    """The files of a pattern that no shell has expanded."""
    found = map(Path, glob.glob(str(path), recursive=True))  # noqa: PTH207
    if files := _in_order(filter(_is_task_file, found)):
        return files
    if len(path.parts) == 2 and not path.is_absolute() and not _is_task_file(path):
        raise unknown("suite or folder", path.parts[0], suites)
    raise InputError(f"there is no task file or folder {selector!r}")
