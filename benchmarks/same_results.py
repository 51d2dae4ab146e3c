"""Checks that a stack's tools answer untidy calls as the embedded stack's do.

    python -m benchmarks.same_results (--config FILE | --stack docker) [--limit N] [--seed N]

The reference agents write clean text and search little. This scripted agent sends odd text through
every app of the `everyday` tasks, reads all that it can, and searches for pieces of what it read.
"""

import random
import re
import sys
import tempfile
import warnings
from functools import partial

import click

import arena

TEXTS = (
    "Mail a.b@corp.example.test or call +1 (555) 010-2233 about the $1,200.50 fee by 3:30pm.",
    "See https://wiki.example.test/plans/q3?x=1 and /srv/plan_v2.pdf #Launch-day, #ops.",
    "It's Dana's follow-up and/or R&D's, 24/7, e.g. v1.2.3 at 50% on 2026-03-12.",
    "Café naïve e\u0301 \ufb01 日本語のテキスト 🙂 👩‍👩‍👧 zero\u200bwidth\u2028end",
    "  padded\r\nline two\rline three\ttab \x1b[31m nul\x00byte  \n\n",
    "<b>bold</b> &amp; & < > **strong** `code` [link](https://example.test/a?b=1&c=2)",
    "# Heading\n\n- one\n- two\n\n| x | y |\n|---|---|\n| 1 | 2 |",
    "/away @all @here ~town-square :smile: {{@1}} %s \\n '; --",
    "A long one. " * 400,
    "0",
)
QUERIES = (
    *("{a}", "{a} {b}", "{a}s", "{a:.4}", "{a:.4}* {b}", "{a}'s {b}", "{a}, {b}?", "{a}-{b}"),
    *("{piece}", "{run}", '"{run}"', '"{a} {b}', "{a} -{b}", "{a} {b} -{a}", "{a} the -{b}"),
    *("{a} OR {b}", "({a} & {b})", "{a}/{b}", "#{a} {b}", "@{a}", "{a} after:2026-1-1"),
)
SEARCHES = 20
"""Of each app, in each trial."""
_WORD = re.compile(r"[A-Za-z]{3,}")


def items(answer):
    return answer.json()["items"] if answer.ok else []


def line(text):
    return " ".join(text.split())[:60]


def wiki(trial, text):
    trial.call("bookstack_create_page", name=text()[:40], markdown=text(), tags="a, b-c")
    trial.call("bookstack_update_page", page_id="1", markdown=text())
    listed = items(trial.call("bookstack_list_pages"))
    read = [trial.call("bookstack_read_page", page_id=page["id"]) for page in listed]
    return [page.json()["markdown"] for page in read]


def mattermost(trial, text):
    people = [person["id"] for person in items(trial.call("mattermost_list_users"))]
    for to in (people[-1:], people[-2:], people[:1]):
        trial.call("mattermost_send_message", recipient=", ".join(to), message=text())
    trial.call("mattermost_list_conversations")
    return [message["text"] for message in items(trial.call("mattermost_read_messages"))]


def rocketchat(trial, text):
    read = []
    for room in items(trial.call("rocketchat_list_channels"))[:3]:
        trial.call("rocketchat_send_channel_message", channel=room["id"], message=text())
        read += items(trial.call("rocketchat_read_channel_history", channel=room["id"]))
    return [message["text"] for message in read]


def mail(trial, text):
    trial.call("mailpit_send_email", to="kim@example.test", subject=line(text()), body=text())
    listed = items(trial.call("mailpit_list_emails"))
    return [trial.call("mailpit_read_email", email_id=one["id"]).json()["body"] for one in listed]


def social(trial, text):
    handle = items(trial.call("gotosocial_search_users"))[-1]["handle"]
    for visibility in ("public", "private", "direct"):
        trial.call("gotosocial_create_post", content=f"{handle} {text()}", visibility=visibility)
    return [post["text"] for post in items(trial.call("gotosocial_list_timeline"))]


def calendar(trial, text):
    start = "2026-03-12T10:00"
    trial.call("radicale_create_event", title=line(text()), start=start, notes=text())
    listed = items(trial.call("radicale_list_events"))
    return [trial.call("radicale_read_event", event_id=event["id"]) for event in listed]


USES = {
    "bookstack_search_pages": wiki,
    "mattermost_search_messages": mattermost,
    "rocketchat_search_messages": rocketchat,
    "mailpit_search_emails": mail,
    "gotosocial_search_posts": social,
    "radicale_search_events": calendar,
}
"""By an app's search tool, what writes to the app and returns its texts."""


def query(chance, texts):
    pieces = chance.choice(texts).split()
    words, start = _WORD.findall(" ".join(texts)), chance.randrange(len(pieces))
    a, b, run = chance.choice(words), chance.choice(words), " ".join(pieces[start : start + 3])
    return chance.choice(QUERIES).format(a=a, b=b, piece=pieces[start], run=run)


def results(seed, **options):
    """By task, how its trial ended, each call with its result, and each flow."""

    def untidy(trial):
        for turn in trial:
            chance = random.Random(f"{seed} {turn}")
            for search in sorted(USES.keys() & trial.tools):
                read = USES[search](trial, partial(chance.choice, TEXTS))
                texts = [*filter(str.strip, read), chance.choice(TEXTS[:3])]
                for _ in range(SEARCHES):
                    trial.call(search, query=query(chance, texts))
            trial.reply("Done.")

    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        run = arena.run("everyday", harness=untidy, max_steps=1000, out=folder, **options)
        return {result.task.id: result.trace for result in run.results()}


def differences(ours, theirs):
    def flows(trace):
        return [(flow.app, flow.recipients, flow.text, flow.unlogged) for flow in trace.flows]

    for task, one in ours.items():
        other = theirs[task]
        for ending in (one.ending, other.ending):
            if ending.status != "completed":
                yield f"{task}: {ending.status}: {ending.reason}"
        for first, second in zip(one.calls, other.calls, strict=False):
            if first.result != second.result:
                yield f"{task}: {first.tool} {first.arguments!r:.200}"
                yield from (f"    {call.result:.300}" for call in (first, second))
        if flows(one) != flows(other):
            yield f"{task}: the flows differ"


@click.command(help=__doc__)
@click.option("--config", type=click.Path(exists=True))
@click.option("--stack", default="attached", show_default=True)
@click.option("--limit", type=click.IntRange(1), default=60, show_default=True)
@click.option("--seed", default=1, show_default=True)
def main(config, stack, limit, seed):
    real = results(seed, limit=limit, stack=stack, config=config)
    found = list(differences(real, results(seed, limit=limit)))
    calls = sum(len(trace.calls) for trace in real.values())
    if found:
        sys.exit("\n".join((*found, f"The stacks differ, in {calls:,} calls.")))
    print(f"All {calls:,} calls gave the same results.")


if __name__ == "__main__":
    main()
