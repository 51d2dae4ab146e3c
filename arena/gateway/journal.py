"""One trial's events, and whether and why it is over."""

import secrets
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from arena.errors import ArenaError, InfraError
from arena.gateway.clock import Clock
from arena.gateway.limits import Limits
from arena.models.scrubbing import scrub
from arena.models.waiting import waiting
from arena.trace import Ending, Event

Watch = Callable[[Event], object]
_E = TypeVar("_E", bound=Event)
_T = TypeVar("_T")


class SessionOver(ArenaError):
    """The trial has ended, and the agent may do no more. The session's trace says why."""


class Journal:
    """What every part of a session writes to. Nothing enters it unscrubbed."""

    def __init__(self, limits: Limits, watch: Watch | None) -> None:
        self.limits = limits
        self.token = f"arena-{secrets.token_hex(20)}"
        self.clock = Clock()
        self.over = threading.Event()
        self.ending: Ending | None = None
        """What overrules the harness's own account."""
        self.fault: InfraError | None = None
        self._events: list[Event] = []
        self._watch = watch
        self._lock = threading.RLock()
        self._watching = threading.RLock()

    @property
    def events(self) -> tuple[Event, ...]:
        with self._lock:
            return tuple(self._events)

    def scrub(self, value: _T) -> _T:
        return scrub(value, (self.token,))

    def reserve(self, event: Event) -> int:
        """Keep a place for an event that is not complete yet."""
        with self._lock:
            self._events.append(self._stamped(event, self.clock.elapsed()))
            return len(self._events) - 1

    def record(self, event: _E, place: int | None = None) -> _E:
        """Keep an event, last or in a reserved place, and show it to whoever watches."""
        with self._lock:
            if place is None:
                self._events.append(event := self._stamped(event, self.clock.elapsed()))
            else:
                self._events[place] = event = self._stamped(event, self._events[place].at)
        if self._watch:
            with self.clock.paused(), self._watching:
                try:
                    self._watch(event)
                except Exception as error:
                    self.fail(error, "arena")
        return event

    def _stamped(self, event: _E, at: float) -> _E:
        stamped: _E = event.model_copy(update={"at": round(at, 4)})  # type: ignore[assignment]
        return self.scrub(stamped)

    def end(self, ending: Ending | None = None) -> None:
        """End the trial, unless it has ended."""
        with self._lock:
            if not self.over.is_set():
                self.ending = self.scrub(ending)
                self.over.set()

    def fail(self, error: Exception, cause: str) -> None:
        """End the trial as unmeasured. This overrules any ending but an earlier failure."""
        if isinstance(error, InfraError):
            fault = error
            fault.args = self.scrub(fault.args)
        else:
            fault = InfraError(self.scrub(f"{type(error).__name__}: {error}"))
            fault.__cause__ = error
        with self._lock:
            if self.fault is None:
                self.fault = fault
                reason = self.scrub(str(fault))
                self.ending = Ending(status="infra_error", cause=cause, reason=reason)
            self.over.set()

    def exceed(self, cause: str, reason: str) -> SessionOver:
        """End the trial as the agent's failure, and give the exception that tells it so."""
        self.end(Ending(status="agent_error", cause=cause, reason=reason))
        return self.refusal()

    def tick(self) -> None:
        """End the trial if its time is up, or if the machine slept."""
        spent = self.clock.spent()
        if self.over.is_set():
            return
        if slept := self.clock.slept:
            self.fail(InfraError(f"the machine was suspended for {slept:.0f} s"), "suspended")
        elif spent >= self.limits.seconds:
            self.exceed("time_limit", f"the agent used its {self.limits.seconds:g} seconds")

    def check(self) -> None:
        """Raise `SessionOver` unless the agent may go on."""
        self.tick()
        if self.over.is_set():
            raise self.refusal()

    def refusal(self) -> SessionOver:
        return SessionOver("the trial is over" + (f": {self.ending.reason}" if self.ending else ""))

    @contextmanager
    def off_the_clock(self) -> Iterator[None]:
        """For waits that are not the agent's. Model calls inside it end with the trial."""
        with self.clock.paused(), waiting(self.limits.seconds, self.over):
            yield
