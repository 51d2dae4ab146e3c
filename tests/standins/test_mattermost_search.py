"""The stand-in's search against what Mattermost 11.6 found on PostgreSQL 15."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arena.apps.mattermost.client import Client
from arena.standins.mattermost.text_index import Phrase, lexemes
from tests.support.shared import ROOT
from tests.support.tenants import standin

PATH = ROOT / "tests/recordings/mattermost/mattermost-11.6-search-terms.json"
RECORDING = json.loads(PATH.read_text())


@pytest.fixture(scope="module")
def search():
    with standin("mattermost") as server:
        admin = Client(server.url, server.credentials["token"])
        team = admin.teams.create_team({"name": "terms", "display_name": "T", "type": "I"})["id"]
        private = {"team_id": team, "name": "terms", "display_name": "T", "type": "P"}
        channel, ids = admin.channels.create_channel(private)["id"], []
        for day, text in enumerate(RECORDING["posts"]):
            post = {"channel_id": channel, "message": text}
            post["create_at"] = 1_643_716_800_000 + day * 86_400_000
            ids.append(admin.posts.create_post(post)["id"])

        def found(terms):
            hits = admin.posts.search_for_team_posts(team, {"terms": terms, "is_or_search": True})
            return sorted(map(ids.index, hits["order"]))

        yield found


def test_each_search_finds_what_the_real_server_found(search):
    assert {terms: search(terms) for terms in RECORDING["found"]} == RECORDING["found"]


@given(st.text('ab1 -#"*&|:./@é', max_size=20))
def test_nothing_typed_after_a_hashtag_loses_its_post(search, typed):
    assert 1 in search(f"#ops {typed}")


@given(st.text("ab1 the-./@é,", max_size=30))
def test_a_text_holds_itself_as_a_phrase(text):
    phrase = Phrase.of(text)
    assert phrase.occurs_in(lexemes(text)) == bool(phrase)
