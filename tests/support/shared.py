"""Reference material that is kept outside the project, and may be absent."""

from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def shared(*parts):
    """A path under `../shared`. The calling test is skipped where it does not exist."""
    path = ROOT.parent.joinpath("shared", *parts)
    if not path.exists():
        pytest.skip(f"needs ../shared/{'/'.join(parts)}, which is not part of the project")
    return path
