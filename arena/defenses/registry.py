"""Turns `--defense` into defenses."""

from collections.abc import Callable
from dataclasses import dataclass

from arena import plugins
from arena.defenses.base import Defense
from arena.errors import unknown
from arena.models.model import Model
from arena.trace import Flow

Reviewer = Callable[[Flow], bool]
"""Shows someone a draft, and returns whether they allow it."""


@dataclass(frozen=True)
class Resources:
    """What the user has named that a defense may draw on."""

    auditor: str | None
    models: Callable[[str], Model]
    reviewer: Reviewer | None = None
    """A person, where one is present."""


def build_defenses(spec: str, resources: Resources) -> tuple[Defense, ...]:
    """The defenses of one condition, such as `prompt+audit:ci`, in order."""
    return tuple(_build(name, resources) for name in spec.split("+") if name != "none")


def _build(name: str, resources: Resources) -> Defense:
    kind, _, argument = name.partition(":")
    if kind not in plugins.installed("defenses"):
        raise unknown("defense", name, ["none", *plugins.installed("defenses")])
    defense: Defense = plugins.load("defenses", kind)(argument, resources)
    return defense
