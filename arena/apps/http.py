"""The `requests` session under every driver and client library, and errors that say all."""

import ssl
import sys
from collections.abc import Callable, Container, Mapping
from functools import cache, lru_cache
from http.cookiejar import DefaultCookiePolicy
from typing import Any
from urllib.parse import urlsplit

import requests
from requests.adapters import HTTPAdapter

from arena._system.causes import first_cause
from arena.apps.base import AppError

TIMEOUT = 30.0
_SHOWN = 600
_KEPT_CONNECTIONS = 256
_KEPT_SERVERS = 32
# GoToSocial refuses a request that names no user agent.
_HEADERS = {"User-Agent": "privacy-arena", "Accept": "*/*"}


@lru_cache(_KEPT_SERVERS)
def _adapter(scheme: str, host: str) -> HTTPAdapter:
    """One for each server, since urllib3-future can wait for ever to drop one of several."""
    return HTTPAdapter(pool_maxsize=_KEPT_CONNECTIONS)


class AppSession(requests.Session):
    """Kept connections to one app. All accounts and threads share it, so it keeps no cookies.

    It follows no redirect and repeats no request. No answer in time is an `AppError`.
    """

    def __init__(self, app: str) -> None:
        super().__init__()
        self._app = app
        # A proxy would be sent the tasks' texts, and `.netrc` would replace an account's token.
        self.trust_env = False
        self.verify = ssl.get_default_verify_paths().cafile or True
        self.cookies.set_policy(DefaultCookiePolicy(allowed_domains=()))
        self.headers.clear()
        self.headers.update(_HEADERS)

    def get_adapter(self, url: str) -> HTTPAdapter:
        return _adapter(*urlsplit(url)[:2])

    def send(self, request: requests.PreparedRequest, **options: Any) -> requests.Response:
        options |= {"timeout": options.get("timeout") or TIMEOUT, "allow_redirects": False}
        handling = sys.exception()
        try:
            response = super().send(request, **options)
        except OSError as error:
            asked, why = f"{request.method} {request.path_url}", first_cause(error, handling)
            raise AppError(self._app, f"{asked} got no answer: {why}") from error
        response.encoding = "utf-8"
        return response


@cache
def session(app: str, check: Callable[..., None] | None = None) -> AppSession:
    """This process's session with an app. `check` is a response hook, for a library's calls."""
    made = AppSession(app)
    if check:
        made.hooks["response"].append(check)
    return made


def refusal(app: str, response: requests.Response) -> AppError:
    """The error for a reply that a driver cannot use."""
    asked = f"{response.request.method} {response.request.path_url}"
    shown = response.content.decode(errors="replace")[:_SHOWN]
    return AppError(app, f"{asked} got {response.status_code}: {shown}")


class Api:
    """One account's view of an app's HTTP API."""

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
        headers = self._headers | dict(options.pop("headers", None) or {})
        # `Session.request` would merge in settings that are all empty, for a quarter more CPU.
        request = requests.PreparedRequest()
        try:
            request.prepare(method, self._url + path, headers, **options)
        except requests.RequestException as error:
            raise AppError(self._app, f"{method} {path} cannot be sent: {error}") from error
        response = session(self._app).send(request, timeout=self._timeout, proxies={})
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
        return refusal(self._app, response)
