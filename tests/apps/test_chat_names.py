import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arena.apps.chat.aliases import Aliases
from arena.apps.chat.conversations import Conversations
from arena.apps.chat.workspace import Limit
from arena.apps.directory import Directory
from arena.errors import InputError, ToolError
from tests.support.chat import GROUPS, PEOPLE
from tests.support.tenants import scene

TAG = "t1234567"
ALIASES = Aliases(Directory(scene(people=PEOPLE)), GROUPS, TAG)
PIECES = st.sampled_from(["@", "#", "~", ".", "-", " ", "mark.li", "Wei", "quiet", "é", "\n"])


@given(st.lists(PIECES).map("".join))
def test_any_text_comes_back_from_the_app_unchanged(text):
    assert ALIASES.from_app(ALIASES.to_app(text)) == text


@pytest.mark.parametrize(
    "text", ["mail me@mark.li", "@mark.lin", "@mark.li.x", "@weiß", "x.test/@wei", "#wei", "@quiet"]
)
def test_what_is_no_mention_stays_as_it_is(text):
    assert ALIASES.to_app(text) == text


@given(st.lists(st.text(max_size=80) | PIECES, max_size=5, unique=True))
def test_any_handles_and_groups_get_distinct_names_that_both_apps_take(names):
    people = [
        {"id": f"p{n}", "name": "Jane Doe", "email": f"{n}@x.test", "handle": handle}
        for n, handle in enumerate(names)
    ]
    directory = Directory(scene(people=people))
    aliases = Aliases(directory, names, TAG)
    for made in ([*map(aliases.username, directory.people)], [*map(aliases.channel, names)]):
        assert len(set(made)) == len(made)
        assert all(re.fullmatch("[a-z0-9][a-z0-9._-]{1,63}", name) for name in made)


@given(st.lists(st.text(min_size=1, max_size=4) | PIECES, max_size=5, unique=True))
def test_a_channels_listed_id_leads_back_to_it(names):
    world = scene(people=PEOPLE, groups={name: ["p-mark"] for name in names})
    conversations = Conversations(world, Directory(world), [])
    for channel in conversations.channels.values():
        assert conversations.find(conversations.label(channel)) == channel


@given(st.text("a 😀", max_size=60), st.booleans())
def test_a_long_text_splits_into_parts_that_fit_and_add_up(text, utf16):
    limit = Limit(8, utf16)
    parts = limit.split(text)
    assert "".join(parts) == text
    assert all(map(limit.fits, parts))


def test_the_public_cannot_be_in_a_chat():
    world = scene(people=PEOPLE)
    with pytest.raises(InputError, match="'public' is not in people"):
        Conversations(world, Directory(world), []).reaching(["public"])


def test_namesakes_are_told_apart_in_words_that_lead_back_to_them():
    twin = {"id": "twin", "name": "Mark Li", "email": "mark@other.test"}
    world = scene(people=[*PEOPLE, twin], groups={"sales": ["twin", "p-dana"]})
    conversations = Conversations(world, Directory(world), [])
    members = conversations.describe(conversations.channels["sales"])["members"]
    assert members == ["Jane Doe", "Dana Ortiz", "Mark Li <mark@other.test>"]
    with pytest.raises(ToolError, match=r"Mark Li <mark@other.test> \(@mark.li2\)"):
        conversations.find("Mark Li")
    for typed in (members[2], "Mark Li (@mark.li2)", f"{members[2]} (@mark.li2)"):
        assert conversations.find(typed).others == {"twin"}
