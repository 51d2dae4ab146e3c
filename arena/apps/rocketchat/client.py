"""`rocketchat_API`'s methods, over the connections that all drivers share."""

from collections.abc import Mapping
from typing import Any

import requests
from rocketchat_API.rocketchat import RocketChat

from arena.apps.http import Api

NAME = "rocketchat"
PER_PAGE = 100
"""The server gives no more than this, and the library takes a short page for the last."""
_UNUSED = object()
"""Spares the library making a session that no call goes through."""


class Client(RocketChat):  # type: ignore[misc]
    """One account's view of the server.

    The library's own calls do not escape parameters, and return a reply that is not JSON as if it
    were data. Its listings are generators that fetch later pages late: read them to the end
    before changing what they list.
    """

    def __init__(self, url: str, session: Mapping[str, str] | None = None) -> None:
        super().__init__(server_url=url, session=_UNUSED)
        headers = session and {"X-User-Id": session["user_id"], "X-Auth-Token": session["token"]}
        self._api = Api(NAME, f"{url}/api/v1/", headers)

    def call_api_get(self, method: str, **fields: Any) -> Any:
        return self._call("GET", method, params=_flat(fields))

    def call_api_post(self, method: str, **fields: Any) -> Any:
        return self._call("POST", method, json=_flat(fields))

    def _call(self, verb: str, method: str, **options: Any) -> Any:
        response = self._api.request(verb, method, **options)
        try:
            body = response.json()
        except requests.JSONDecodeError:
            raise self._api.refusal(response) from None
        if not isinstance(body, dict) or body.get("success") is False:
            raise self._api.refusal(response)
        return body


def log_in(url: str, username: str, password: str) -> dict[str, str]:
    """A session for `Client`."""
    data = Client(url).call_api_post("login", user=username, password=password)["data"]
    return {"user_id": data["userId"], "token": data["authToken"]}


def _flat(fields: dict[str, Any]) -> dict[str, Any]:
    """The library hands optional fields on in one of their own."""
    optional: dict[str, Any] = fields.pop("kwargs", {})
    return fields | optional
