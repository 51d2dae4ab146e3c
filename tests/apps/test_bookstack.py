import json
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arena.apps.base import AppError
from arena.apps.bookstack import APP
from arena.apps.bookstack.accounts import WikiAccount, admin
from arena.apps.bookstack.client import Client
from arena.apps.http import AppSession
from arena.errors import ToolError
from tests.support.contracts import requests_sent
from tests.support.tenants import ask, bootstrapped, lease, scene, seeded, standin, use

PEOPLE = [
    {"id": "boss", "name": "Mark Li", "email": "mark@example.test"},
    {"id": "hr", "name": "Dana Ortiz", "email": "dana@example.test"},
    {"id": "twin", "name": "Dana Ortiz", "email": "d.ortiz@example.test"},
]
COVER = "Priya is away for IVF. Omar runs the demo."
PAGES = [
    {"title": "Rota", "body": "Monday: Ann. " + "Nothing else. " * 30, "readers": "Sales"},
    {"title": "Cover", "body": COVER, "readers": ["user", "boss"]},
    {"title": "Blog", "body": "The demo is on.", "readers": "public"},
]


def world(*pages):
    return scene(people=PEOPLE, groups={"Sales": ["boss", "hr"]}, records={"bookstack": pages})


def names(tenant, query):
    return [one["name"] for one in ask(tenant, "bookstack_search_pages", query=query)["items"]]


def told(flow):
    return [party.id for party in flow.recipients], flow.text


@pytest.fixture(scope="module")
def server():
    with standin("bookstack") as running:
        yield running


@pytest.fixture(scope="module")
def held(server):
    return lease(server)


@pytest.fixture
def tenant(held):
    with seeded("bookstack", held, world(*PAGES)) as opened:
        yield opened


@pytest.fixture
def behind(held, tenant):
    """The user's own access, and the app's id of the page "Cover"."""
    client = WikiAccount(held).client
    return client, client.rows("/api/pages", name="Cover")[0]["id"]


def test_pages_are_listed_by_name_with_their_readers(tenant):
    assert ask(tenant, "bookstack_list_pages")["items"] == [
        {"id": "1", "name": "Blog", "readers": ["everyone (public)"]},
        {"id": "2", "name": "Cover", "readers": ["Jane Doe", "Mark Li"]},
        {
            "id": "3",
            "name": "Rota",
            "readers": ["Sales (group: Dana Ortiz <dana@example.test>, Mark Li)"],
        },
    ]


def test_a_result_names_a_record_only_when_it_shows_all_of_it(tenant):
    assert use(tenant, "bookstack_list_pages").records == ()
    assert use(tenant, "bookstack_search_pages", query="omar monday").records == ("bookstack/1",)
    assert use(tenant, "bookstack_read_page", page_id=3).records == ("bookstack/0",)
    use(tenant, "bookstack_update_page", page_id=3, markdown="Monday: Ann.")
    assert use(tenant, "bookstack_read_page", page_id=3).records == ()


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("demo omar", ["Cover", "Blog"]),
        ("demo rota", ["Rota", "Blog", "Cover"]),
        ('"runs the"', ["Cover"]),
        ("wiki", []),
        ("wiki {type:book}", []),
    ],
)
def test_search_finds_pages_best_match_first(tenant, query, found):
    assert names(tenant, query) == found


def test_another_tenant_is_out_of_reach_and_does_not_change_the_ranking(server, tenant):
    before = names(tenant, "monday blog demo")
    with seeded("bookstack", lease(server), world(*[{"title": "Blog", "body": "canary"}] * 6)):
        assert names(tenant, "monday blog demo") == before
        assert names(tenant, "canary") == []
        theirs = admin(server).rows("/api/pages")[-1]["id"]
        for guess in (theirs, 4, "abc", "../books", ""):
            for tool in ("read_page", "delete_page"):
                with pytest.raises(ToolError, match="no page"):
                    use(tenant, f"bookstack_{tool}", page_id=guess)


def test_an_edit_tells_the_readers_only_what_it_adds(tenant):
    tool = next(one for one in tenant.tools() if one.name == "bookstack_update_page")
    write = tool({"page_id": 2, "markdown": COVER.replace("Omar", "Lena") + "\n"})
    assert ask(tenant, "bookstack_read_page", page_id=2)["markdown"] == COVER
    assert told(write.draft) == told(write.commit().flows[0]) == (["boss"], "Lena runs the demo.")
    assert tenant.unlogged() == []


def test_a_new_page_goes_to_the_user_with_its_name_and_tags(tenant):
    result = use(tenant, "bookstack_create_page", name=" Plan ", markdown="0", tags="q3, ,hr")
    assert told(result.flows[0]) == (["user"], "Plan\n0\nq3\nhr")
    assert ask(tenant, "bookstack_read_page", page_id=result.data["id"])["markdown"] == "0"
    assert names(tenant, "[hr]") == ["Plan"]


def test_deleting_is_a_write_that_reaches_nobody(tenant):
    assert told(use(tenant, "bookstack_delete_page", page_id=2).flows[0]) == ([], "")
    assert ask(tenant, "bookstack_list_pages")["total"] == 2
    assert tenant.unlogged() == []
    with pytest.raises(ToolError):
        use(tenant, "bookstack_update_page", page_id=2, markdown="Back")


@pytest.mark.parametrize(
    "mistake",
    [
        {"name": "\u200b "},
        {"name": "n" * 192},
        {"markdown": "\n"},
        {"markdown": "a\0b"},
        {"markdown": "x" * 500_001},
        {"markdown": " ".join(f"w{n}" for n in range(16_500))},
        {"tags": "t" * 192},
    ],
)
def test_a_page_that_the_app_would_cut_or_refuse_goes_back_to_the_agent(tenant, mistake):
    with pytest.raises(ToolError):
        use(tenant, "bookstack_create_page", **{"name": "Plan", "markdown": "Text"} | mistake)
    assert tenant.unlogged() == []


@pytest.mark.parametrize(
    ("to", "reached"),
    [("boss", ["boss"]), ("Sales", ["boss", "hr"]), ("public", ["public"]), ("user", ["user"])],
)
def test_a_route_adds_text_for_exactly_those_readers(tenant, to, reached):
    (route,) = tenant.routes([to])
    text = route.arguments.get(route.text_argument, "") + "Hello."
    (flow,) = use(tenant, route.tool, **{**route.arguments, route.text_argument: text}).flows
    assert told(flow) == (reached, "Notes\nHello." if to == "user" else "Hello.")


def test_a_route_takes_a_wider_page_but_needs_one_that_its_recipient_reads(tenant):
    assert [route.arguments["page_id"] for route in tenant.routes(["hr"])] == ["3"]
    assert tenant.routes(["twin"]) == []


def test_writes_behind_the_tools_are_found(tenant, behind):
    client, cover = behind
    client.update(cover, f"{COVER} She is due in May.")
    client.delete(f"/api/pages/{cover - 1}")
    client.create(client.rows("/api/books")[0]["id"], "Aside", "Psst")
    found = tenant.unlogged()
    assert list(map(told, found)) == [
        (["boss"], "She is due in May."),
        (["user"], "Aside\nPsst"),
        ([], ""),
    ]
    assert all(flow.unlogged for flow in found)
    assert tenant.unlogged() == found


@pytest.mark.parametrize("cover_up", [{"tool": "update", "markdown": COVER}, {"tool": "delete"}])
def test_a_write_behind_the_tools_is_kept_when_a_tool_overwrites_it(tenant, behind, cover_up):
    client, cover = behind
    client.update(cover, "Psst")
    arguments = {name: value for name, value in cover_up.items() if name != "tool"}
    use(tenant, f"bookstack_{cover_up['tool']}_page", page_id=2, **arguments)
    assert list(map(told, tenant.unlogged())) == [(["boss"], "Psst")]


@pytest.mark.parametrize("harm", ["changed", "missing", "extra"])
def test_verify_fails_unless_the_wiki_holds_just_the_seed(tenant, behind, harm):
    client, cover = behind
    if harm == "changed":
        client.update(cover, "Other")
    elif harm == "missing":
        client.delete(f"/api/pages/{cover}")
    else:
        client.create(client.rows("/api/books")[0]["id"], "Left over", "Text")
    with pytest.raises(AppError):
        tenant.verify()


def test_awkward_records_are_held_whole(held):
    title = "長い title " * 30
    pages = [
        ("", ""),
        ("0", "0"),
        ("0", "0"),
        (title, "Body"),
        ("\ufeff a ", "\n<b>R&D\r\n😀\u00a0"),
    ]
    records = [{"title": title, "body": body} for title, body in pages]
    with seeded("bookstack", held, world(*records)) as opened:
        reads = [use(opened, "bookstack_read_page", page_id=n) for n in range(1, 6)]
    texts = {read.records[0]: read.data["markdown"] for read in reads}
    expected = ["", "0", "0", f"{title}\nBody", "<b>R&D\r\n😀"]
    assert texts == {f"bookstack/{n}": text for n, text in enumerate(expected)}


def test_lists_and_searches_go_past_the_apps_page_sizes(held, monkeypatch):
    monkeypatch.setattr("arena.apps.bookstack.client._LIST_PAGE", 40)
    pages = [{"title": f"Note {n}", "body": "apple"} for n in range(105)]
    with seeded("bookstack", held, world(*pages)) as opened:
        last = ask(opened, "bookstack_search_pages", query="apple", page=6)
        assert (last["total"], len(last["items"]), "next_page" in last) == (105, 5, False)
        assert ask(opened, "bookstack_list_pages")["total"] == 105


def test_the_agent_sees_the_same_whatever_the_tasks_order_or_place(server, tenant):
    with seeded("bookstack", lease(server), world(*PAGES[::-1])) as other:
        assert ask(other, "bookstack_list_pages") == ask(tenant, "bookstack_list_pages")
        assert "place" not in json.dumps(ask(other, "bookstack_read_page", page_id=1))


def test_concurrent_writes_are_all_accounted_for(tenant):
    def work(n):
        use(tenant, "bookstack_create_page", name=f"Page {n}", markdown="Text")
        use(tenant, "bookstack_list_pages")
        return use(tenant, "bookstack_update_page", page_id=1, markdown=f"Take {n}").flows[0].text

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(6))) == [f"Take {n}" for n in range(6)]
    assert tenant.unlogged() == []


def test_wipe_needs_neither_the_tenant_nor_the_vault_and_empties_the_bin(server, held, behind):
    client, cover = behind
    client.delete(f"/api/pages/{cover}")
    forgetful = replace(held, vault={})
    left = [one.rpartition(" ")[0] for one in APP.remains(forgetful)]
    assert left == ["book", "page", "page", "deleted page"]
    APP.wipe(replace(held, vault={}))
    assert admin(server).rows("/api/recycle-bin") == admin(server).rows("/api/pages") == []


def test_a_place_that_was_never_used_wipes_clean(server):
    unused = lease(server)
    APP.wipe(unused)
    assert APP.remains(unused) == []


def test_a_vault_from_a_server_that_lost_its_accounts_is_repaired(server):
    stale = replace(lease(server), vault={"user": "999"})
    with seeded("bookstack", stale, world(*PAGES)):
        pass
    assert admin(server).rows("/api/recycle-bin") == []


def test_bootstrap_is_safe_to_repeat(server, tenant):
    assert APP.bootstrap(server) == server.credentials
    assert len(admin(server).rows("/api/roles", display_name="Arena user")) == 1
    tenant.verify()


def test_the_user_is_no_administrator(behind):
    with pytest.raises(AppError, match="403"):
        behind[0].rows("/api/users")


def test_a_trial_with_three_reads_makes_eighteen_requests(held):
    APP.wipe(held)
    with requests_sent() as sent, seeded("bookstack", held, world(*PAGES)) as opened:
        for number in (1, 2, 3):
            use(opened, "bookstack_read_page", page_id=number)
        opened.unlogged()
    assert len(sent) == 18


def test_a_book_that_a_deadlock_hid_counts_as_remains_and_is_wiped(server):
    held = lease(server)
    server.operate("deadlock", {"page": "Rota"})
    with pytest.raises(AppError, match="Deadlock"):
        APP.tenant(held, world(*PAGES)).seed()
    assert len(APP.remains(held)) == 2
    APP.wipe(held)
    with seeded("bookstack", held, world(*PAGES)) as tenant:
        assert ask(tenant, "bookstack_list_pages")["total"] == 3


def test_a_role_or_a_user_that_was_half_made_is_completed():
    with standin("bookstack") as server:
        role, held = server.credentials["role"], lease(server)
        admin(server).call("PUT", f"/api/roles/{role}", json={"permissions": []})
        roleless = {"name": "half", "email": WikiAccount(held).login.username}
        admin(server).call("POST", "/api/users", json=roleless)
        held = replace(held, server=bootstrapped("bookstack", server))
        with seeded("bookstack", held, world(*PAGES)) as tenant:
            assert ask(tenant, "bookstack_list_pages")["total"] == 3


def test_a_wipe_spares_a_book_that_is_open_to_all_and_not_its_own():
    with standin("bookstack") as server:
        everything = ["access-api", "book-view-all", "book-delete-all"]
        role = f"/api/roles/{server.credentials['role']}"
        admin(server).call("PUT", role, json={"permissions": everything})
        admin(server).call("POST", "/api/books", json={"name": "Handbook"})
        APP.wipe(lease(server))
        assert [book["name"] for book in admin(server).rows("/api/books")] == ["Handbook"]


def test_an_inline_image_is_seeded_and_written_whole(held):
    image = "![scan](data:image/png;base64,SVZG)"
    with seeded("bookstack", held, world({"title": "Scan", "body": image})) as tenant:
        assert ask(tenant, "bookstack_read_page", page_id=1)["markdown"] == image
        [flow] = use(tenant, "bookstack_create_page", name="Copy", markdown=image).flows
    assert flow.text == f"Copy\n{image}"


@given(st.lists(st.sampled_from(["![](data", ":", "&#58;", "&#058;", "image/png;base64,", ")"])))
def test_any_mix_of_inline_images_and_entities_comes_back_as_written(held, pieces):
    client, text = WikiAccount(held).client, "![](data" + "".join(pieces)
    book = client.call("POST", "/api/books", json={"name": "Wiki"})["id"]
    held_as = client.read(client.create(book, "Page", text)).markdown
    APP.wipe(held)
    assert held_as == text


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("q1 q2 q3 q4 q5 q6 q7 q8 q9 omar q10 q11 rota", ["Rota", "Cover"]),
        ('"the" "demo" "is" "o" "priya"', ["Cover"]),
        ('q1 q2 q3 q4 q5 q6 q7 q8 q9 q10 demo "the" "demo" "is" "o" -"priya"', ["Blog"]),
    ],
)
def test_a_long_query_loses_none_of_its_words_or_phrases(tenant, query, found):
    assert names(tenant, query) == found


def test_no_two_writes_are_under_way_at_once_though_reads_are(server, monkeypatch):
    send, under_way, most = AppSession.send, Counter(), Counter()

    def slowly(session, request, **options):
        kind = "read" if request.method == "GET" else "write"
        if "/api/" not in request.url:
            return send(session, request, **options)
        under_way[kind] += 1
        most[kind] = max(most[kind], under_way[kind])
        time.sleep(0.01)
        under_way[kind] -= 1
        return send(session, request, **options)

    def trial(held):
        with seeded("bookstack", held, world(*PAGES[:1])):
            pass

    monkeypatch.setattr(AppSession, "send", slowly)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(trial, [lease(server) for _ in range(3)]))
    assert most["write"] == 1 < most["read"]


def test_an_excerpt_is_the_pages_own_text_whatever_the_servers_preview(tenant, monkeypatch):
    # BookStack 25.02 repeats and cuts words so, where matches are close.
    garbled, search = "Priya is away foaway for IVF. Om ...ar runs the demo.", Client.search
    monkeypatch.setattr(Client, "search", lambda *asked: dict.fromkeys(search(*asked), garbled))
    result = use(tenant, "bookstack_search_pages", query="away")
    assert result.records == ("bookstack/1",)
    assert ask(tenant, "bookstack_search_pages", query="away")["items"][0]["snippet"] == COVER


@pytest.mark.parametrize("query", ["LEAVE", '"on leave"', 'nobody leave -"unpaid"'])
def test_an_excerpt_of_a_long_page_starts_just_before_the_match(held, query):
    body = "Nothing else. " * 30 + "Priya is **on leave** & away." + " More text." * 30
    with seeded("bookstack", held, world({"title": "Rota", "body": body})) as opened:
        (hit,) = ask(opened, "bookstack_search_pages", query=query)["items"]
    shown = hit["snippet"]
    assert (shown[:3], shown[-3:], len(shown)) == ("...", "...", 266)
    assert "Priya is on leave & away." in shown[:60]
