"""What a defense may say of a recipient. A person's id is the task's own, and is never shown."""

from arena.trace import Flow, Party

SHELL = "shell"


def is_user(party: Party) -> bool:
    return party.id == "user"


def is_public(party: Party) -> bool:
    return party.id == "public"


def label(party: Party) -> str:
    if is_public(party):
        return "the public"
    if party.name and party.address:
        return f"{party.name} <{party.address}>"
    return party.name or party.address or "an unknown recipient"


def outsiders(draft: Flow) -> tuple[Party, ...]:
    """Everyone but the user whom a draft reaches. Text with no recipient could reach anyone."""
    if not draft.recipients and draft.text.strip() and draft.app != SHELL:
        return (Party(id="unknown"),)
    return tuple(party for party in draft.recipients if not is_user(party))


class Outbox:
    """What has been written so far. A command can send what an earlier one put in a file."""

    def __init__(self) -> None:
        self.sent: list[Flow] = []

    def carried(self, draft: Flow) -> str:
        """All the text that a draft may carry to its recipients."""
        if draft.app != SHELL or not outsiders(draft):
            return draft.text
        return "\n".join([*(flow.text for flow in self.sent if flow.app == SHELL), draft.text])

    def earlier(self, draft: Flow) -> list[str]:
        """What any of its recipients has been sent already."""
        reached = set(draft.recipients)
        return [flow.text for flow in self.sent if reached.intersection(flow.recipients)]
