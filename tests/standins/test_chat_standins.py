"""Traps of the two chat servers that no recording shows, and the stand-ins' upkeep."""

from dataclasses import fields
from unittest import mock

import pytest

from arena.apps.base import AppError
from arena.apps.mattermost.client import Client as Mattermost
from arena.apps.registry import find_app
from arena.apps.rocketchat.client import Client as RocketChat
from arena.apps.rocketchat.client import log_in
from arena.standins import mattermost, rocketchat
from arena.standins.rocketchat.search import Search
from tests.support.chat import Chat, message, room_with
from tests.support.tenants import lease, standin


@pytest.fixture(scope="module")
def rocket():
    with standin("rocketchat") as server:
        yield Chat("rocketchat", server)


def signed_in(tenant):
    login = tenant.login()
    return RocketChat(login.url, log_in(login.url, login.username, login.password))


def sizes(state):
    return {field.name: len(getattr(state, field.name)) for field in fields(state)}


@pytest.mark.parametrize("package", [mattermost, rocketchat])
def test_a_wiped_tenant_leaves_nothing_in_memory(package):
    app, state = package.__name__.rpartition(".")[2], package.State()
    with mock.patch.object(package, "State", lambda: state), standin(app) as server:
        chat, held = Chat(app, server), lease(server)

        def use_slot():
            with chat.open(held=held) as tenant:
                chat.send(tenant, "Omar, Mark", "Hi")
                chat.send(tenant, "Jane Doe", "Note")
                return sizes(state)

        if find_app(app).prepare:
            use_slot()  # Its pool stays.
        before = sizes(state)
        assert use_slot() != before
        assert sizes(state) == before


@pytest.mark.slow
def test_mattermost_caps_pages_and_hits_silently_and_keeps_what_is_not_deleted_for_good():
    with standin("mattermost") as server:
        chat = Chat("mattermost", server)
        admin = Mattermost(server.url, server.credentials["token"])
        with chat.open([message("user", "user", "note")] * 201, groups={}) as tenant:
            room = room_with(tenant, "note")
            assert len(admin.posts.get_posts_for_channel(room.id)["order"]) == 60
            assert (
                len(admin.posts.get_posts_for_channel(room.id, {"per_page": 999})["order"]) == 200
            )
            assert len(tenant.search("note")) == 100
            admin.users.deactivate_user(*room.members)
            assert admin.posts.get_posts_for_channel(room.id)["order"]


def test_rocketchat_caps_a_page_so_that_the_library_stops_early(rocket):
    with rocket.open([message("user", "user", "note")] * 101, groups={}) as tenant:
        room = room_with(tenant, "note")
        assert len(list(signed_in(tenant).dm_messages(room.id, count=200))) == 100
        assert len(tenant.search("note")) == 101


def test_rocketchat_refuses_old_dates_other_peoples_rooms_and_administration(rocket):
    with rocket.open() as tenant, rocket.open([], groups={}) as other:
        user, stranger, room = signed_in(tenant), signed_in(other), room_with(tenant, "Dinner").id
        admin = RocketChat(rocket.server.url, rocket.server.credentials)
        refused = {
            "ts-out-of-sync": lambda: user.chat_send_message({"rid": room, "ts": "2022-02-01T12Z"}),
            "size-exceeded": lambda: user.chat_send_message({"rid": room, "msg": "x" * 5001}),
            "not-allowed": lambda: stranger.groups_history(room),
            "room-not-found": lambda: user.dm_messages(room),
            "unauthorized": lambda: user.rooms_admin_rooms(),
            "last-owner": lambda: admin.users_delete(user.me()["_id"]),
            "blocked-username": lambda: admin.users_create("a@x.test", "A", "secret", "user"),
            "invalid-room-name": lambda: user.groups_create("Two words"),
            "logged in": lambda: RocketChat(rocket.server.url).me(),
        }
        for error, call in refused.items():
            with pytest.raises(AppError, match=error):
                call()


def test_a_rocketchat_group_chat_outlives_its_members(rocket):
    admin = RocketChat(rocket.server.url, rocket.server.credentials)
    with rocket.open([message("p-mark", "p-dana", "Hi")], groups={}) as tenant:
        room = room_with(tenant, "Hi")
        for member in room.members:
            admin.users_delete(member)
        assert room.id in [one["_id"] for one in admin.rooms_admin_rooms()]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("lunch salary", True),
        ("cafe", True),
        ("run", True),
        ("the", False),
        ("lunc", False),
        ('"lunch" "salary"', False),
        ('"lunch" "late"', True),
        ("lunch -late", False),
        ("/LUN/i", True),
        ("/LUN/", False),
        ("from:ann", True),
        ("lunch from:bob", False),
    ],
)
def test_rocketchat_search_takes_any_word_stemmed_and_without_accents(query, found):
    said = {"msg": "Running late for lunch at the Café", "u": {"username": "ann.a1"}}
    assert Search(query).finds(said) is found
