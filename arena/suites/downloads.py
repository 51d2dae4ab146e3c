"""Suites that are not shipped: their source is downloaded once, converted and cached."""

from pathlib import Path

from arena.errors import unknown

NAMES: tuple[str, ...] = ()


def at_hand() -> dict[str, Path]:
    return {}


def folder(name: str) -> Path:
    raise unknown("suite", name, NAMES)
