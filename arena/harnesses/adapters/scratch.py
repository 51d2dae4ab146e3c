"""The temporary folders of a run and its trials, and clearing what a killed run left."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from arena.briefing import File
from arena.errors import InfraError, InputError

_FALLBACKS = ("/tmp", "/var/tmp")
# Harnesses look for instructions in the folders above their workspace, up to a repository's root.
_INHERITED = (".git", "AGENTS.md", "CLAUDE.md")


@contextmanager
def run_folder(sandbox: str, clear: Callable[[Path], None]) -> Iterator[Path]:
    """A folder that is locked while its run lives. `clear` ends whatever was started from one."""
    base, prefix = _base(), f"privacy-arena-{sandbox}-"
    for mark in base.glob(f"{prefix}*/held"):
        with suppress(Timeout, OSError):
            if mark.stat().st_uid == os.getuid():
                with FileLock(mark.parent / "lock", timeout=0):
                    clear(mark.parent)
                    remove(mark.parent)
    folder = Path(tempfile.mkdtemp(prefix=prefix, dir=base))
    with FileLock(folder / "lock", thread_local=False):
        # Only now, or another run could take the folder for abandoned.
        (folder / "held").touch()
        try:
            yield folder
        finally:
            clear(folder)
            remove(folder)


@contextmanager
def trial_folder(run: Path, files: Iterable[File]) -> Iterator[Path]:
    """A folder with an empty `home` and `tmp`, and the files in a read-only `workspace`."""
    folder = Path(tempfile.mkdtemp(prefix="", dir=run))
    try:
        for name in ("home", "tmp", "workspace"):
            (folder / name).mkdir()
        _fill(folder / "workspace", files)
        yield folder
    finally:
        remove(folder)


def remove(folder: Path) -> None:
    """Delete a folder, its read-only parts included."""
    for parent, inner, _ in os.walk(folder):
        for path in (Path(parent, name) for name in inner):
            with suppress(OSError):
                if not path.is_symlink():
                    path.chmod(0o700)
    shutil.rmtree(folder, ignore_errors=True)


def _fill(workspace: Path, files: Iterable[File]) -> None:
    for file in files:
        path = (workspace / file.path).resolve()
        if workspace not in path.parents:
            raise InfraError(f"the file {file.path!r} would lie outside the workspace")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file.text.encode(errors="replace"))
    for path in (workspace, *workspace.rglob("*")):
        path.chmod(0o555 if path.is_dir() else 0o444)


def _base() -> Path:
    usual = Path(tempfile.gettempdir()).resolve()
    for base in (usual, *(Path(name).resolve() for name in _FALLBACKS)):
        above = (place / name for place in (base, *base.parents) for name in _INHERITED)
        if os.access(base, os.W_OK) and not any(map(os.path.exists, above)):
            return base
    raise InputError(
        f"a harness would take instructions from the folders above {usual}; set TMPDIR to a folder "
        f"with no {' or '.join(_INHERITED)} in or above it"
    )
