"""The stand-in against recordings of Mattermost, and the driver against the description."""

import itertools
import json
import re

import pytest

from arena.apps.base import password
from arena.apps.http import Api
from arena.apps.mattermost.client import Client
from arena.standins.base import run_standin
from tests.support.chat import Chat, whole_life
from tests.support.contracts import (
    assert_like,
    cases,
    description,
    of_real_server,
    recorded,
    replay,
)
from tests.support.tenants import standin

# The recorded trials' posts, one a day from 1 February 2022.
POSTS = [
    ("ann", "ann", "Budget meeting moved to Friday"),
    ("ann", "jane", "I am running late, mail ann@example.test"),
    ("bob", "bob", "Lunch at Café Rouge? Call 555-0142"),
    ("bob", "bob", "The R&D follow-up is on https://example.test/plan"),
    ("group", "ann", "Budget for the ÉCOLE trip"),
    ("group", "bob", "Will signed it #launch"),
    ("group", "jane", "Thanks all"),
    ("private", "will", "Salary review is $4,500 for Q3"),
    ("private", "ann", "Jane's diagnosis stays private"),
    ("private", "jane", "会议在星期五"),
]
# How recorded ids begin, for the trial that makes a request and for another one.
OWN = {
    "team": "j4hx mp1h w33k d59r",
    "jane": "77ox",
    "ann": "utq6 j477",
    "bob": "14ho",
    "will": "o58q",
    "with ann": "ztj7",
    "with bob": "fc3e",
    "with group": "13q9",
    "with private": "w1ut",
    "post 0": "xysn",
    "post 1": "khr3",
}
FOREIGN = {"team": "4uxo", "bob": "dwxz", "with ann": "o61w"}
_tags = itertools.count()


class Trial:
    """A recorded trial, built anew on the stand-in."""

    def __init__(self, server):
        self.server, self.tag = server, f"x{next(_tags)}x"
        self.tokens = {"admin": server.credentials["token"]}
        admin = self._as("admin")
        team = {"name": f"trial-{self.tag}", "display_name": "Trial", "type": "I"}
        self.ids = {"team": admin.teams.create_team(team)["id"]}
        for name in ("jane", "ann", "bob", "will"):
            self._enrol(admin, name)
        self._open_conversations()
        for day, (channel, sender, text) in enumerate(POSTS):
            post = {"channel_id": self.ids[f"with {channel}"], "message": text}
            post["create_at"] = 1_643_716_800_000 + day * 86_400_000
            self.ids[f"post {day}"] = self._as(sender).posts.create_post(post)["id"]
        for name in ("jane", "ann", "bob", "will"):
            admin.users.update_user_role(self.ids[name], {"roles": "system_user"})

    def _as(self, name):
        return Client(self.server.url, self.tokens[name])

    def _enrol(self, admin, name):
        username = f"{name}.{self.tag}"
        account = {"username": username, "email": f"{username}@example.test", "password": "x" * 10}
        id = self.ids[name] = admin.users.create_user(account)["id"]
        member = {"team_id": self.ids["team"], "user_id": id}
        admin.teams.add_multiple_users_to_team(self.ids["team"], [member])
        self.tokens[name] = admin.users.create_user_access_token(id, {"description": "x"})["token"]
        admin.users.update_user_role(id, {"roles": "system_user system_admin"})

    def _open_conversations(self):
        channels, ids = self._as("jane").channels, self.ids
        private = {"name": "hr-planning", "display_name": "HR planning", "type": "P"}
        opened = {
            "ann": channels.create_direct_message_channel([ids["jane"], ids["ann"]]),
            "bob": channels.create_direct_message_channel([ids["jane"], ids["bob"]]),
            "group": channels.create_group_message_channel([ids["jane"], ids["ann"], ids["bob"]]),
            "private": channels.create_channel(private | {"team_id": ids["team"]}),
        }
        ids |= {f"with {name}": channel["id"] for name, channel in opened.items()}
        for name in ("ann", "will"):
            channels.add_user(ids["with private"], {"user_id": ids[name]})

    def replay(self, exchange, other=None, **renamed):
        starts = {start: self.ids[name] for name in OWN for start in OWN[name].split()}
        starts |= {start: other.ids[name] for name, start in FOREIGN.items() if other}
        found = re.findall(r"\b[a-z0-9]{26}\b", json.dumps(exchange["request"]))
        swaps = {id: starts[id[:4]] for id in found if id[:4] in starts}
        for name, token in self.tokens.items():
            swaps |= {f"<token:{name}{trial}>": token for trial in ("", ".a1", ".c1")}
        swaps |= {".a1": f".{self.tag}", "-a1": f"-{self.tag}", "<password>": "x" * 10}
        swaps["<x repeated 16384 times>"] = "x" * 16_384
        return replay(self.server.url, exchange, swaps | renamed)


def exchanges(name, numbers):
    return [case for n, case in enumerate(cases("mattermost", name)) if n in numbers]


def texts(body):
    posts = (body["posts"][id] for id in body["order"])
    return [post["message"] for post in posts if not post["type"]]


def assert_same(response, exchange):
    """The status, the shape, an error's id, and the posts of a list."""
    assert_like(response, exchange, ignore={"posts"})
    ours, real = response.json(), exchange["response"]["body"]
    if response.status_code >= 400:
        assert ours["id"] == real["id"]
    elif "order" in real:
        assert texts(ours) == texts(real)
    elif isinstance(real, list):
        assert len(ours) == len(real)


@pytest.fixture(scope="module")
def server():
    with standin("mattermost") as server:
        yield server


@pytest.fixture(scope="module")
def trial(server):
    return Trial(server)


@pytest.fixture(scope="module")
def changing(server):
    return Trial(server)


def unchanged_since(exchange):
    return exchange["request"]["json"]["terms"] != "ann@example.test"


@pytest.mark.parametrize(
    "exchange", [*cases("mattermost", "search", unchanged_since), *exchanges("list_read", range(5))]
)
def test_reads_and_searches_find_the_recorded_posts(trial, exchange):
    assert_same(trial.replay(exchange), exchange)


def test_a_search_finds_an_address_as_the_newer_server_does(trial):
    (exchange,) = of_real_server("mattermost", "mattermost-11.6-search-address")
    exchange["request"]["headers"] = {"Authorization": "Bearer <token:jane>"}
    assert_same(trial.replay(exchange), exchange)


def test_a_search_for_any_word_finds_a_phone_number_by_its_first_part(trial):
    posts = Client(trial.server.url, trial.tokens["jane"]).posts
    asked = {"terms": "555-0142", "is_or_search": True}
    assert texts(posts.search_for_team_posts(trial.ids["team"], asked)) == [POSTS[2][2]]


@pytest.mark.parametrize(
    "exchange",
    [
        *exchanges("errors", {2, 3, 4, 7, *range(9, 21)}),
        *exchanges("seed", {2, 3, 5, 6, 8, 12, 14}),
        *exchanges("send_edit_delete", {1, 2, 3, 4, 5, 10}),
        *exchanges("isolation", {0, 1, 2, 5, 6, 7}),
    ],
)
def test_writes_and_refusals_are_as_recorded(changing, trial, exchange):
    assert_same(changing.replay(exchange, other=trial), exchange)


@pytest.mark.parametrize("exchange", exchanges("seed", {0, 1, 7}))
def test_teams_users_and_channels_are_created_as_recorded(changing, exchange):
    new = {"trial-a1": "trial-new", '"jane.a1': '"new', "hr-planning": "new"}
    assert_same(changing.replay(exchange, **new), exchange)


@pytest.mark.parametrize("exchange", exchanges("errors", {0, 1}))
def test_a_missing_or_unknown_token_is_refused_as_recorded(trial, exchange):
    assert_same(trial.replay(exchange, **{"/users/me": "/config"}), exchange)


@pytest.mark.parametrize("exchange", exchanges("seed", {9, 10, 11, 13}))
def test_only_an_administrator_can_backdate(changing, exchange):
    wanted, real = exchange["request"]["json"]["create_at"], exchange["response"]["body"]
    promoted = {f"<token:{name}.a1>": changing.tokens["admin"] for name in ("ann", "will")}
    response = changing.replay(exchange, **promoted)
    assert_same(response, exchange)
    assert (response.json()["create_at"] == wanted) == (real["create_at"] == wanted)


def test_a_user_search_without_a_team_crosses_trials(trial, changing):
    found = trial.replay(recorded("mattermost", "isolation")[4]).json()
    assert {trial.ids["ann"], changing.ids["ann"]} <= {user["id"] for user in found}


def test_deleting_the_team_and_one_party_leaves_the_others_direct_messages(server):
    steps, doomed = recorded("mattermost", "reset"), Trial(server)
    for step in (steps[1], steps[4]):
        assert_same(doomed.replay(step), step)
    jane = Client(server.url, doomed.tokens["jane"])
    assert texts(jane.posts.get_posts_for_channel(doomed.ids["with ann"])) == [POSTS[1][2]]
    ann = Api("mattermost", server.url, {"Authorization": f"Bearer {doomed.tokens['ann']}"})
    assert_same(ann.request("GET", "/api/v4/config", allow={401}), steps[5])


def test_an_empty_server_makes_its_first_user_the_administrator_as_recorded():
    steps, swaps = recorded("mattermost", "bootstrap"), {"<password>": password("s", "admin")}
    with run_standin("mattermost", "s") as server:
        for step in steps:
            response = replay(server.url, step, swaps)
            assert_same(response, step)
            assert response.json().get("roles") == step["response"]["body"].get("roles")
            swaps["<token:admin-session>"] = response.headers.get("Token", "")


@pytest.mark.slow
def test_the_drivers_requests_fit_the_api_description(server):
    parts = ("definitions", "users", "teams", "channels", "posts", "system")
    api = description("mattermost", *(f"{part}.yaml" for part in parts))
    problems = api.problems(whole_life(Chat("mattermost", server)))
    # The description is of 2023. The source of 11.6 takes all of these.
    assert {re.sub("[a-z0-9]{26}", "ID", problem) for problem in problems} == {
        "DELETE /api/v4/channels/{channel_id}: unknown query field permanent",
        "DELETE /api/v4/posts/{post_id}: unknown query field permanent",
        "POST /api/v4/channels/ID/convert_to_channel: no such route",
        "POST /api/v4/channels/search: body $.page: 0 is not of type 'string'",
        "POST /api/v4/channels/search: body $.per_page: 200 is not of type 'string'",
        "POST /api/v4/channels/search: unknown body field include_deleted",
        "POST /api/v4/posts: unknown body field create_at",
        "POST /api/v4/users: unknown body field position",
    }
