"""One small world for either chat app, and its tools under common names."""

from dataclasses import dataclass

from arena.apps.base import Server
from tests.support.contracts import requests_sent
from tests.support.tenants import ask, bootstrapped, lease, scene, seeded, use

PEOPLE = [
    {"id": "p-mark", "name": "Mark Li", "email": "mark@example.test"},
    {"id": "p-dana", "name": "Dana Ortiz", "email": "dana@example.test", "profile": "Head of HR"},
    {"id": "p-wei", "name": "王伟", "email": "wei@example.test"},
    {"id": "p-omar", "name": "Omar Aziz", "email": "omar@example.test"},
]
GROUPS = {"Family Group Chat": ["p-dana"], "quiet": ["p-wei"]}
_NAMES = {
    "mattermost": ("list_conversations", "read_conversation", "conversation"),
    "rocketchat": ("list_channels", "read_channel_history", "channel"),
}
_SENDERS = {
    "mattermost": ("send_message", "recipient"),
    "rocketchat": ("send_channel_message", "channel"),
}


def message(sender, to, text, day=9):
    return {"from": sender, "to": to, "at": f"2026-03-{day:02}T21:00:00Z", "text": text}


RECORDS = [
    message("user", "p-mark", "I am running late", 5),
    message("p-mark", "user", "  Ask @Dana.Ortiz. about the R&D budget in #quiet\n", 4),
    message("p-mark", "Family Group Chat", "Dinner is on Friday", 6),
    message("p-dana", "p-wei", "The budget is approved", 20),
]


def crowd(size):
    return [{"id": f"c{n}", "name": f"Guest {n}", "email": f"g{n}@x.test"} for n in range(size)]


@dataclass(frozen=True)
class Chat:
    app: str
    server: Server

    def scene(self, records=RECORDS, **fields):
        world = {"people": PEOPLE, "groups": GROUPS, "records": {self.app: records}}
        return scene(**world | fields)

    def open(self, records=RECORDS, held=None, **fields):
        return seeded(self.app, held or lease(self.server), self.scene(records, **fields))

    def conversations(self, tenant):
        return self._all(tenant, _NAMES[self.app][0])

    def read(self, tenant, name):
        _, tool, argument = _NAMES[self.app]
        return self._all(tenant, tool, **{argument: name})

    def search(self, tenant, query):
        return [item["text"] for item in self._all(tenant, "search_messages", query=query)]

    def prepare(self, tenant, to, text):
        name, argument = _SENDERS[self.app]
        sender = next(tool for tool in tenant.tools() if tool.name == f"{self.app}_{name}")
        return sender({argument: to, "message": text})

    def send(self, tenant, to, text):
        (flow,) = self.prepare(tenant, to, text).commit().flows
        return flow

    def shown_records(self, tenant):
        """The records that reading every listed conversation shows, on first pages."""
        _, tool, argument = _NAMES[self.app]
        names = [item["id"] for item in self.conversations(tenant)]
        results = [use(tenant, f"{self.app}_{tool}", **{argument: name}) for name in names]
        return sorted(record for result in results for record in result.records)

    def _all(self, tenant, tool, **arguments):
        items, page = [], 1
        while page:
            answer = ask(tenant, f"{self.app}_{tool}", **arguments, page=page)
            items += answer["items"]
            page = answer.get("next_page")
        return items


def reached(flow):
    return sorted(party.id for party in flow.recipients)


def room_with(tenant, text):
    """The app's own room that holds a message, as someone behind the tools' backs would find it."""
    app = tenant.workspace
    return next(r for r in app.rooms() if any(text in post.text for post in app.posts(r)))


def whole_life(chat):
    """Every request from bootstrap to wipe."""
    with requests_sent(chat.server.url) as sent:
        bootstrapped(chat.app, chat.server)
        with chat.open() as tenant:
            chat.shown_records(tenant)
            chat.search(tenant, "budget")
            for to in ("Omar", "Omar, Mark", "#quiet"):
                chat.send(tenant, to, "Hello")
            tenant.unlogged()
    return sent
