"""How long model calls may wait, and what ends the wait early.

It is ambient, so that it also binds the calls that a defense makes inside a hook.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from arena.models.failures import ModelError

POLL = 0.1
"""Seconds between looks at the signals, while waiting for something else."""


@dataclass(frozen=True)
class Wait:
    """The terms for the calls of one thread."""

    patience: float = 600.0
    signals: tuple[threading.Event, ...] = field(default=())
    """Any of these, once set, abandons the call."""

    def check(self) -> None:
        if any(signal.is_set() for signal in self.signals):
            raise ModelError("the call was abandoned", kind="stopped")


_current: ContextVar[Wait] = ContextVar("wait")


def current() -> Wait:
    return _current.get(Wait())


@contextmanager
def waiting(patience: float, *signals: threading.Event) -> Iterator[None]:
    """Set the terms for this thread's model calls."""
    before = _current.set(Wait(patience, signals))
    try:
        yield
    finally:
        _current.reset(before)
