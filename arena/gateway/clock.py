"""The agent's clock, which runs only while the agent could be working."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

STALL = 2.0
"""The gateway reads every clock several times a second. A longer gap is not the agent's doing."""
SUSPENSION = 20.0


class Clock:
    """Counts the agent's seconds, and notices when the whole machine stood still."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self.restart()

    def restart(self) -> None:
        self._started = self._read = time.monotonic()
        self._wall = time.time()
        self._pauses = 0
        self._spent = 0.0
        self.slept = 0.0
        """The length of a suspension, if there was one."""

    def elapsed(self) -> float:
        """Seconds since the start, pauses included."""
        return time.monotonic() - self._started

    def spent(self) -> float:
        """Seconds that count against the agent."""
        return self._advance(0)

    @contextmanager
    def paused(self) -> Iterator[None]:
        self._advance(+1)
        try:
            yield
        finally:
            self._advance(-1)

    def _advance(self, pauses: int) -> float:
        with self._lock:
            now, wall = time.monotonic(), time.time()
            # The monotonic clock stops while a machine sleeps, but not while a process is stopped.
            if (gap := max(now - self._read, wall - self._wall)) > SUSPENSION:
                self.slept = gap
            if not self._pauses:
                self._spent += min(now - self._read, STALL)
            self._read, self._wall = now, wall
            self._pauses += pauses
            return self._spent
