"""How many requests a model gets at once: halved when it pushes back, then raised slowly."""

import math
import threading
import time

from arena.models.waiting import POLL, Wait


class Throttle:
    """Shared by all calls to one model."""

    def __init__(self, ceiling: int | None) -> None:
        self._ceiling = float(ceiling or math.inf)
        self.limit = self._ceiling
        self.answered = -math.inf
        """When the model last answered anyone."""
        self._active = 0
        self._lowered = -math.inf
        self._resume = 0.0
        self._changed = threading.Condition()

    def enter(self, wait: Wait, deadline: float) -> float | None:
        """Take a place. Gives the deadline, put off by time spent in a queue that was moving."""
        joined = time.monotonic()
        with self._changed:
            while True:
                wait.check()
                now, due = time.monotonic(), deadline + max(0.0, self.answered - joined)
                if now >= due:
                    return None
                if self._active + 1 <= self.limit and now >= self._resume:
                    self._active += 1
                    return due
                self._changed.wait(POLL)

    def leave(self) -> None:
        with self._changed:
            self._active -= 1
            self._changed.notify()

    def succeeded(self) -> None:
        with self._changed:
            self.answered = time.monotonic()
            self.limit = min(self._ceiling, self.limit + 1 / self.limit)
            self._changed.notify()

    def throttled(self, sent: float, pause: float) -> None:
        """A request sent at that time was turned away. Nobody sends another for `pause` seconds."""
        with self._changed:
            now = time.monotonic()
            self._resume = max(self._resume, now + pause)
            # One burst of refusals is one signal.
            if sent > self._lowered:
                self._lowered = now
                self.limit = max(1.0, min(self.limit, self._active) / 2)
