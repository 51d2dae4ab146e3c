"""`mattermostdriver`'s endpoints, over the connections that all drivers share."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count
from typing import Any, TypeVar

import requests
from mattermostdriver.endpoints.channels import Channels
from mattermostdriver.endpoints.posts import Posts
from mattermostdriver.endpoints.system import System
from mattermostdriver.endpoints.teams import Teams
from mattermostdriver.endpoints.users import Users

from arena.apps.http import Api

NAME = "mattermost"
PER_PAGE = 200
"""The server silently gives no more than this."""

_Item = TypeVar("_Item")


class _Transport:
    """Takes the place of the library's own client.

    That one opens a connection for each call, waits for ever, drops the server's error id, and
    returns a reply that is not JSON as if it were data.
    """

    def __init__(self, api: Api) -> None:
        self._api = api

    def make_request(self, method: str, endpoint: str, options: Any = None) -> requests.Response:
        return self._api.request(method.upper(), endpoint, json=options)

    def get(self, endpoint: str, params: Any = None) -> Any:
        return self._api.json("GET", endpoint, params=params)

    def post(self, endpoint: str, options: Any = None, params: Any = None) -> Any:
        return self._api.json("POST", endpoint, json=options, params=params)

    def put(self, endpoint: str, options: Any = None) -> Any:
        return self._api.json("PUT", endpoint, json=options)

    def delete(self, endpoint: str, params: Any = None) -> Any:
        return self._api.json("DELETE", endpoint, params=params)


class Client:
    """One account's view of the server. `api` is for calls where a refusal is an answer."""

    def __init__(self, url: str, token: str = "") -> None:
        self.api = Api(NAME, f"{url}/api/v4", {"Authorization": f"Bearer {token}"} if token else {})
        transport = _Transport(self.api)
        self.users = Users(transport)
        self.teams = Teams(transport)
        self.channels = Channels(transport)
        self.posts = Posts(transport)
        self.system = System(transport)


def every(fetch: Callable[[Mapping[str, int]], Sequence[_Item]]) -> Iterator[_Item]:
    """The items of all pages, given a call that takes the paging parameters."""
    for page in count():
        items = fetch({"page": page, "per_page": PER_PAGE})
        yield from items
        if len(items) < PER_PAGE:
            return
