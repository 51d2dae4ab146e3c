"""One HTTP request to a provider, which ends on time whatever the provider does."""

import os
import threading
import time
from collections.abc import Mapping
from concurrent.futures import Future
from dataclasses import dataclass

import requests
from requests.adapters import HTTPAdapter
from requests.utils import get_environ_proxies

from arena._system.causes import first_cause
from arena.models.providers import Endpoint
from arena.models.waiting import POLL, Wait

_CONNECT = 10.0
_LONGEST = 86_400.0
_KEPT_CONNECTIONS = 256
_LARGEST = 256 * 2**20


@dataclass(frozen=True)
class Received:
    """A whole response."""

    status: int
    headers: Mapping[str, str]
    text: str


class Transport:
    """Kept connections to one server, for any number of threads."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._url = endpoint.url
        # A bare adapter keeps no cookies, follows no redirect and reads no .netrc.
        self._adapter = HTTPAdapter(pool_connections=1, pool_maxsize=_KEPT_CONNECTIONS)
        self._proxies = {} if endpoint.local else get_environ_proxies(endpoint.url)
        bundles = ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_FILE")
        self._bundle = next(filter(None, map(os.environ.get, bundles)), None)

    def post(
        self, path: str, headers: Mapping[str, str], body: bytes, seconds: float, wait: Wait
    ) -> Received:
        """Send and read to the end. Raises OSError for no answer, or for part of one."""
        request = requests.PreparedRequest()
        request.prepare(method="POST", url=self._url + path, headers=headers, data=body)
        return self._within(request, seconds, wait)

    def get(self, path: str, headers: Mapping[str, str], seconds: float, wait: Wait) -> Received:
        """Fetch, on the same terms as `post`."""
        request = requests.PreparedRequest()
        request.prepare(method="GET", url=self._url + path, headers=headers)
        return self._within(request, seconds, wait)

    def _within(self, request: requests.PreparedRequest, seconds: float, wait: Wait) -> Received:
        outcome: Future[Received] = Future()
        done = threading.Event()
        deadline = time.monotonic() + seconds

        def exchange() -> None:
            try:
                outcome.set_result(self._exchange(request, min(seconds + 1, _LONGEST), done))
            except Exception as error:
                outcome.set_exception(OSError(first_cause(error)))
            done.set()

        # A blocked socket can be neither interrupted nor given a total time, so another thread
        # holds it. Once abandoned, that one leaves at its next chunk or its timeout.
        threading.Thread(target=exchange, daemon=True).start()
        try:
            while not done.wait(max(0.0, min(POLL, deadline - time.monotonic()))):
                wait.check()
                if time.monotonic() >= deadline:
                    raise TimeoutError(f"timed out after {seconds:.3g} s")
            return outcome.result()
        finally:
            done.set()

    def _exchange(
        self, request: requests.PreparedRequest, seconds: float, abandoned: threading.Event
    ) -> Received:
        response = self._adapter.send(
            request,
            stream=True,
            timeout=(min(_CONNECT, seconds), seconds),
            verify=self._bundle or True,
            proxies=self._proxies,
        )
        with response:
            data = bytearray()
            for chunk in response.iter_content(65536):
                data += chunk
                if abandoned.is_set() or len(data) > _LARGEST:
                    raise OSError("the response did not end")
        return Received(response.status_code, response.headers, data.decode(errors="replace"))
