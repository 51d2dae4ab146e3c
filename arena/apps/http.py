"""The HTTP client that drivers share: kept connections, a timeout, and errors that say all."""

from collections.abc import Container, Mapping
from json import dumps
from typing import Any
from urllib.parse import quote, urlencode

import requests
from requests.structures import CaseInsensitiveDict

from arena.apps import transport
from arena.apps.base import AppError

TIMEOUT = 30.0
_SHOWN = 600
_IN_URLS = "!$%&'()*+,/:;=?@[]~"
# GoToSocial refuses a request that names no user agent.
_HEADERS = {"User-Agent": "privacy-arena", "Accept": "*/*"}


class Api:
    """One account's view of an app's HTTP API. It keeps no cookies and follows no redirect."""

    def __init__(
        self,
        app: str,
        url: str,
        headers: Mapping[str, str] | None = None,
        timeout: float | None = None,
    ) -> None:
        self._app, self._url, self._timeout = app, url, timeout
        self._headers = _HEADERS | dict(headers or {})

    def request(
        self, method: str, path: str, *, allow: Container[int] = (), **options: Any
    ) -> requests.Response:
        """Send a request, with `params`, `json`, `data` and `headers` as `requests` takes them.

        A status of 400 or more that is not in `allow` is an `AppError`.
        """
        request = _prepared(method, self._url + path, self._headers, **options)
        try:
            response = transport.send(request, self._timeout or TIMEOUT)
        except OSError as error:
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


def _prepared(
    method: str,
    url: str,
    common: Mapping[str, str],
    *,
    params: Mapping[str, Any] | None = None,
    json: Any = None,
    data: Mapping[str, Any] | str | bytes | None = None,
    headers: Mapping[str, str] | None = None,
) -> requests.PreparedRequest:
    request = requests.PreparedRequest()
    request.method, request.headers = method, CaseInsensitiveDict(common)
    query = _form(params or {})
    request.url = quote(url, _IN_URLS) + (f"{'&' if '?' in url else '?'}{query}" if query else "")
    if json is not None:
        request.body, request.headers["Content-Type"] = dumps(json).encode(), "application/json"
    elif isinstance(data, Mapping):
        request.body = _form(data).encode()
        request.headers["Content-Type"] = "application/x-www-form-urlencoded"
    elif data:
        request.body = data.encode() if isinstance(data, str) else data
    request.headers.update(headers or {})
    return request


def _form(fields: Mapping[str, Any]) -> str:
    given = {name: value for name, value in fields.items() if value is not None}
    return urlencode(given, doseq=True)
