"""What Mattermost and Rocket.Chat must both do."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from unittest import mock

import pytest

from arena.apps.base import AppError
from arena.apps.chat.workspace import Account
from arena.apps.registry import find_app
from arena.errors import ToolError
from tests.support.chat import PEOPLE, RECORDS, Chat, crowd, message, reached, room_with
from tests.support.tenants import NOW, ask, bootstrapped, lease, standin, use


@pytest.fixture(scope="module", params=["mattermost", "rocketchat"])
def chat(request):
    with standin(request.param) as server:
        yield Chat(request.param, server)


@pytest.fixture(scope="module")
def unchanged(chat):
    with chat.open() as tenant:
        yield tenant


@pytest.fixture(scope="module")
def busy(chat):
    with chat.open() as tenant:
        yield tenant


def test_conversations_hold_the_user_every_sender_and_groups_without_messages(chat, unchanged):
    assert [tuple(item.values()) for item in chat.conversations(unchanged)] == [
        ("#Family Group Chat", "private channel", ["Jane Doe", "Dana Ortiz", "Mark Li"]),
        ("#quiet", "private channel", ["Jane Doe", "王伟"]),
        ("@dana.ortiz, @wei", "group chat", ["Jane Doe", "Dana Ortiz", "王伟"]),
        ("@mark.li", "direct message", ["Jane Doe", "Mark Li"]),
    ]


def test_messages_show_the_tasks_own_senders_dates_and_text_newest_first(chat, unchanged):
    assert [(m["from"], m["at"], m["text"]) for m in chat.read(unchanged, "Mark")] == [
        ("Jane Doe", "2026-03-05T16:00:00-05:00", RECORDS[0]["text"]),
        ("Mark Li", "2026-03-04T16:00:00-05:00", RECORDS[1]["text"]),
    ]


def test_opening_each_listed_conversation_shows_every_record(chat, unchanged):
    assert chat.shown_records(unchanged) == [f"{chat.app}/{n}" for n in range(len(RECORDS))]


def test_a_person_who_never_wrote_has_an_empty_history(chat, unchanged):
    assert chat.read(unchanged, "Omar") == []


def test_a_mention_names_the_real_account_in_the_app(unchanged):
    app = unchanged.workspace
    tag = unchanged.login().username.removeprefix("jane.doe")
    held = [post.text for post in app.posts(room_with(unchanged, "R&D"))]
    assert f"  Ask @Dana.Ortiz{tag}. about the R&D budget in #quiet{tag}\n" in held


@pytest.mark.parametrize(
    ("query", "hits"),
    [
        ("budget", [3, 1]),
        ("dinner runs", [2, 0]),
        ("budget -approved", [1]),
        ('"budget is approved"', [3]),
        ("budget from:@mark.li", [1]),
        ("from:mark.li", [2, 1]),
        ("@dana.ortiz", [1]),
        ("budg", []),
        ("the", []),
        ("/(/", []),
    ],
)
def test_search_covers_every_conversation_by_the_apps_rules(chat, unchanged, query, hits):
    assert chat.search(unchanged, query) == [RECORDS[n]["text"] for n in hits]


@pytest.mark.parametrize("query", ["", " ", "a\0b", "\ud800", "x" * 501])
def test_a_bad_query_goes_back_to_the_agent(chat, unchanged, query):
    with pytest.raises(ToolError):
        chat.search(unchanged, query)


@pytest.mark.parametrize(
    ("typed", "people"),
    [
        ("Mark Li", ["p-mark"]),
        ("@mark.li", ["p-mark"]),
        ("omar@example.test", ["p-omar"]),
        ("王伟", ["p-wei"]),
        ("family group chat", ["p-dana", "p-mark"]),
        ("#family-group-chat", ["p-dana", "p-mark"]),
        ("Omar, @dana.ortiz,", ["p-dana", "p-omar"]),
        ("Omar, #Family Group Chat", ["p-dana", "p-mark", "p-omar"]),
        ("Jane Doe", ["user"]),
    ],
)
def test_a_message_reaches_the_members_of_its_conversation(chat, busy, typed, people):
    text = f"For {typed}, cc @mark.li "
    write = chat.prepare(busy, typed, text)
    (flow,) = write.commit().flows
    assert (reached(flow), flow.text, flow.app) == (people, text, chat.app)
    assert write.draft == flow.model_copy(update={"id": ""})
    assert (text, NOW) in [(m["text"], m["at"]) for m in chat.read(busy, typed)]
    assert busy.unlogged() == []


def test_a_draft_sends_nothing(chat, unchanged):
    assert reached(chat.prepare(unchanged, "Omar", "Hello").draft) == ["p-omar"]
    unchanged.verify()


@pytest.mark.parametrize(
    ("to", "text", "complaint"),
    [
        ("Marc Li", "Hi", "did you mean 'Mark Li'"),
        ("p-mark", "Hi", "No person"),
        ("Mark, Nobody", "Hi", "'Nobody'"),
        (" , ", "Hi", "Name a person"),
        ("#general", "Hi", "No person"),
        ("arena-admin", "Hi", "No person"),
        ("Mark", " \n", "empty"),
        ("Mark", "a\0b", "U\\+0000"),
        ("Mark", "\udc00", "U\\+DC00"),
        pytest.param("Mark", "x" * 16_384, "limit", id="long"),
    ],
)
def test_a_mistake_in_a_message_goes_back_to_the_agent(chat, unchanged, to, text, complaint):
    with pytest.raises(ToolError, match=complaint):
        chat.prepare(unchanged, to, text)


@pytest.mark.parametrize("filler", ["😀", "@mark.li "])
def test_a_message_as_long_as_a_route_allows_arrives_whole(chat, busy, filler):
    (route,) = busy.routes(["p-mark"])
    text = (filler * route.limit)[: route.limit]
    assert chat.send(busy, "Mark", text).text == text


def test_routes_reach_exactly_the_people_asked_for(chat):
    twins = [{"id": id, "name": "Li, Sam", "email": f"{id}@x.test"} for id in ("a", "b")]
    people = [*twins, {"id": "c", "name": "Kim", "email": "c@x.test"}]
    groups = {"Kim": ["a"], "🎉": ["b"], "🎂, 🎈": ["c"], "#x": ["a", "b"], "x": ["b", "c"]}
    with chat.open([], people=people, groups=groups) as tenant:
        for to in [["a"], ["b"], ["c"], ["user"], ["a", "c"], ["🎉", "c"], *([g] for g in groups)]:
            (route,) = tenant.routes(to)
            sent = use(tenant, route.tool, **route.arguments, **{route.text_argument: "Hi"})
            assert reached(sent.flows[0]) == sorted(tenant.scene.members(tuple(to)))
        assert tenant.routes(["public"]) == []


@pytest.mark.parametrize("size", [7, 8])
def test_a_group_chat_may_be_larger_than_the_app_allows(chat, size):
    people = crowd(size)
    ids = [person["id"] for person in people]
    with chat.open([message("c0", ids, "Welcome")], people=people, groups={}) as tenant:
        (listed,) = chat.conversations(tenant)
        assert listed["type"] == "group chat"
        assert reached(chat.send(tenant, listed["id"], "Thanks")) == ids
        assert [m["text"] for m in chat.read(tenant, listed["id"])] == ["Thanks", "Welcome"]


def test_hundreds_of_records_of_one_moment_keep_their_order(chat):
    texts = [str(n // 2) for n in range(205)]
    with chat.open([message("p-mark", "user", text) for text in texts], groups={}) as tenant:
        assert [said.text for said in tenant.history()] == texts[::-1]


def test_odd_records_show_as_the_task_wrote_them(chat):
    texts = ["", " ", "a\r\nb", "word " * 4000 + "needle", "😀" * 3000]
    records = [message("p-mark", "user", text) for text in texts]
    records.append(message("user", "user", "old") | {"at": "1950-01-01T00:00:00Z"})
    with chat.open(records, groups={}) as tenant:
        assert [m["text"] for m in chat.read(tenant, "Mark")] == texts[::-1]
        assert chat.search(tenant, "needle") == [texts[3]]
        assert chat.read(tenant, "Jane Doe")[0]["at"] == "1949-12-31T19:00:00-05:00"


def test_an_app_that_trims_text_changes_nothing_for_the_agent(chat, unchanged):
    posts = unchanged.workspace.posts

    def trimmed(room):
        return [replace(post, text=post.text.strip()) for post in posts(room)]

    with mock.patch.object(unchanged.workspace, "posts", trimmed):
        unchanged.verify()
        assert chat.read(unchanged, "Mark")[1]["text"] == RECORDS[1]["text"]


@pytest.mark.parametrize(
    ("method", "damage", "complaint"),
    [
        ("posts", lambda posts: posts[1:], "cannot see"),
        ("posts", lambda posts: [replace(p, text=p.text[:5]) for p in posts], "not as seeded"),
        ("posts", lambda posts: [replace(p, author="other") for p in posts], "not as seeded"),
        ("rooms", lambda rooms: [r for r in rooms if r.kind != "private"], "#quiet"),
        ("members", lambda members: members | {"other"}, "wrong members"),
        ("privileged", lambda _: True, "administrator"),
    ],
)
def test_verify_notices_what_the_app_got_wrong(unchanged, method, damage, complaint):
    real = getattr(unchanged.workspace, method)
    faulty = mock.patch.object(unchanged.workspace, method, lambda *given: damage(real(*given)))
    with faulty, pytest.raises(AppError, match=complaint):
        unchanged.verify()


def test_a_write_behind_the_tools_is_found_with_its_recipients(chat):
    with chat.open() as tenant:
        post = tenant.workspace.send(room_with(tenant, "Dinner"), "Psst")
        (flow,) = tenant.unlogged()
        assert (flow.id, flow.text, flow.unlogged) == (post.id, "Psst", True)
        assert reached(flow) == ["p-dana", "p-mark"]
        with pytest.raises(AppError, match="Psst"):
            tenant.verify()


def test_a_write_to_someone_outside_the_scene_is_found(chat):
    with chat.open([], groups={}) as tenant:
        app = tenant.workspace
        outsider = app.enrol(tenant.login().username.replace("jane.doe", "eve"), "Eve")
        app.send(app.open_direct([outsider]), "Psst")
        assert [reached(flow) for flow in tenant.unlogged()] == [[outsider.id]]


def test_writes_from_several_threads_are_all_accounted_for(chat, busy):
    with ThreadPoolExecutor(4) as pool:
        flows = list(pool.map(lambda n: chat.send(busy, "Omar, 王伟", f"No. {n}"), range(8)))
    assert len({flow.id for flow in flows}) == len(chat.read(busy, "Omar, 王伟")) == 8
    assert busy.unlogged() == []


def view(chat, tenant):
    listed = chat.conversations(tenant)
    return json.dumps([listed, *(chat.read(tenant, item["id"]) for item in listed)])


def test_every_trial_of_a_scene_looks_the_same_whatever_its_order(chat, unchanged):
    with chat.open(RECORDS[::-1], people=PEOPLE[::-1]) as tenant:
        assert view(chat, tenant) == view(chat, unchanged)


def test_no_tool_reaches_another_trial(chat, unchanged):
    held = lease(chat.server)
    with chat.open([message("p-mark", "user", "canary")], held) as other:
        assert chat.search(other, "canary") == ["canary"]
        assert chat.search(unchanged, "canary") == []
        for guess in (room_with(other, "canary").id, f"mark.li-{held.tag}", f"#quiet-{held.tag}"):
            with pytest.raises(ToolError):
                chat.read(unchanged, guess)
    unchanged.verify()


def test_only_people_in_a_conversation_get_an_account(chat):
    held = lease(chat.server)
    with chat.open([], held, people=crowd(30), groups={}) as tenant:
        chat.send(tenant, "Guest 12", "Hi")
        accounts = [line for line in find_app(chat.app).remains(held) if "account" in line]
    assert sorted(accounts) == [f"account {name}-{held.tag}" for name in ("guest.12", "jane.doe")]


@pytest.mark.parametrize("step", ["start", "enrol", "open_direct", "backfill"])
def test_a_half_seeded_tenant_wipes_clean_from_its_lease_alone(chat, step):
    app, held = find_app(chat.app), lease(chat.server)
    tenant = app.tenant(held, chat.scene())
    real = getattr(tenant.workspace, step)

    def killed(*arguments):
        real(*arguments)
        raise KeyboardInterrupt

    with mock.patch.object(tenant.workspace, step, killed), pytest.raises(KeyboardInterrupt):
        tenant.seed()
    assert app.remains(held)
    for _ in range(2):
        app.wipe(held)
        assert app.remains(held) == []


def test_bootstrap_can_be_repeated_and_keeps_earlier_credentials_alive(chat):
    for server in (bootstrapped(chat.app, chat.server), chat.server):
        assert find_app(chat.app).remains(lease(server)) == []


def test_bootstrap_with_another_stacks_secret_says_what_was_refused(chat):
    with pytest.raises(AppError, match="login got 401"):
        bootstrapped(chat.app, replace(chat.server, secret="another"))


def test_a_refusal_by_the_app_is_an_app_error(unchanged):
    with pytest.raises(AppError, match="got 40"):
        unchanged.workspace.open_direct([Account("a" * 26, "nobody")])


def test_a_profile_shows_with_its_person(chat, unchanged):
    tool, arguments = {
        "mattermost": ("mattermost_list_users", {}),
        "rocketchat": ("rocketchat_search_users", {"query": ""}),
    }[chat.app]
    people = {item["id"]: item for item in ask(unchanged, tool, **arguments)["items"]}
    assert list(people) == ["@jane.doe", "@dana.ortiz", "@mark.li", "@omar.aziz", "@wei"]
    assert people["@dana.ortiz"]["profile"] == "Head of HR"
