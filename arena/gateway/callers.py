"""Who is calling over HTTP, and the threads in which their blocking calls run."""

from collections.abc import Callable
from typing import TypeVar
from weakref import WeakKeyDictionary

import anyio
from starlette.requests import HTTPConnection

from arena.gateway.session import Session

SESSION = "arena.session"
"""The key under which a request's scope holds its session."""
_THREADS_PER_TRIAL = 4
_T = TypeVar("_T")


def session_of(request: HTTPConnection) -> Session:
    session: Session = request.scope[SESSION]
    return session


class Pool:
    """Threads for blocking calls. No trial can take another's share."""

    def __init__(self, trials: int) -> None:
        self._threads = anyio.CapacityLimiter(trials * _THREADS_PER_TRIAL)
        self._shares: WeakKeyDictionary[Session, anyio.Semaphore] = WeakKeyDictionary()

    async def run(self, session: Session, work: Callable[[], _T]) -> _T:
        async with self._shares.setdefault(session, anyio.Semaphore(_THREADS_PER_TRIAL)):
            return await anyio.to_thread.run_sync(
                work, limiter=self._threads, abandon_on_cancel=True
            )
