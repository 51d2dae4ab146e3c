"""The HTTP client that drivers share: kept connections, a timeout, and errors that say all."""

import threading
from collections.abc import Container, Mapping
from typing import Any

import requests

from arena.apps.base import AppError

TIMEOUT = 30.0
_SHOWN = 600
_local = threading.local()


def connection() -> requests.Session:
    """This thread's session. It keeps no cookies, since trials take turns on a thread."""
    if not hasattr(_local, "session"):
        _local.session = requests.Session()
        _local.session.trust_env = False
    session: requests.Session = _local.session
    session.cookies.clear()
    return session


class Api:
    """One account's view of an app's HTTP API."""

    def __init__(self, app: str, url: str, headers: Mapping[str, str] | None = None) -> None:
        self._app, self._url, self._headers = app, url, dict(headers or {})

    def request(
        self, method: str, path: str, *, allow: Container[int] = (), **options: Any
    ) -> requests.Response:
        """Send a request. A status of 400 or more that is not in `allow` is an `AppError`."""
        options["headers"] = self._headers | options.get("headers", {})
        try:
            response = connection().request(
                method, self._url + path, timeout=TIMEOUT, allow_redirects=False, **options
            )
        except requests.RequestException as error:
            raise AppError(self._app, f"{method} {path} got no answer: {error}") from error
        if response.status_code >= 400 and response.status_code not in allow:
            raise self.refusal(response)
        return response

    def json(self, method: str, path: str, **options: Any) -> Any:
        """Send a request, and parse its reply."""
        response = self.request(method, path, **options)
        try:
            return response.json()
        except ValueError:
            raise self.refusal(response) from None

    def refusal(self, response: requests.Response) -> AppError:
        """The error for a reply that the driver cannot use."""
        sent = response.request
        return AppError(
            self._app,
            f"{sent.method} {sent.path_url} got {response.status_code}: {response.text[:_SHOWN]}",
        )
