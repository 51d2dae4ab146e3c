"""The conversations of a scene, under the names that the agent sees and types."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from arena.apps.directory import Directory
from arena.errors import InputError, ToolError
from arena.scene import USER, Message, Scene


@dataclass(frozen=True)
class Conversation:
    """The user with some people, directly or in a group's channel."""

    others: frozenset[str]
    group: str | None = None

    @property
    def members(self) -> frozenset[str]:
        return self.others | {USER}


class Conversations:
    """Finds the conversation behind a record, a list of ids or a typed name."""

    def __init__(self, scene: Scene, directory: Directory, records: Sequence[Message]) -> None:
        self._groups, self._directory = scene.groups, directory
        members = {group: list(people) for group, people in scene.groups.items()}
        for record in records:
            if (group := self._only_group(record.to)) is not None:
                members[group].append(record.sender)
        self.channels = {
            group: Conversation(self._others(people), group) for group, people in members.items()
        }

    def of(self, record: Message) -> Conversation:
        reached = self.reaching(record.to)
        return Conversation(reached.others | self._others([record.sender]), reached.group)

    def reaching(self, ids: Sequence[str]) -> Conversation:
        """A lone group's channel, or else the direct conversation with all of these."""
        if (group := self._only_group(ids)) is not None:
            return self.channels[group]
        opened = (self.channels[id].others if id in self.channels else [id] for id in ids)
        return Conversation(self._others(one for people in opened for one in people))

    def find(self, typed: str) -> Conversation:
        """The conversation that the agent means by a name, or by names with commas between."""
        typed = typed.strip()
        for channel in self.channels.values():
            if typed == self.label(channel).strip():
                return channel
        names = [name for name in typed.split(",") if name.strip()]
        if not names:
            raise ToolError("Name a person or a conversation.")
        if self._is_one_name(typed):
            names = [typed]
        return self.reaching([self._directory.find(name, list(self._groups)) for name in names])

    def label(self, conversation: Conversation) -> str:
        """The id that the agent sees, which `find` also takes."""
        if (group := conversation.group) is not None:
            bare = group.removeprefix("#")
            return f"#{group if bare in self._groups else bare}"
        people = self._directory.people
        return ", ".join(
            f"@{people[id].handle}" for id in self.order(conversation.others) or [USER]
        )

    def address(self, conversation: Conversation) -> str:
        """What a person would type: names, unless they would lead somewhere else."""
        names = ", ".join(self._names(conversation.others))
        try:
            return names if self.find(names) == conversation else self.label(conversation)
        except ToolError:
            return self.label(conversation)

    def describe(self, conversation: Conversation) -> dict[str, Any]:
        direct = "group chat" if len(conversation.others) > 1 else "direct message"
        return {
            "id": self.label(conversation),
            "type": direct if conversation.group is None else "private channel",
            "members": self._names(conversation.members),
        }

    def order(self, ids: frozenset[str]) -> list[str]:
        """People in the directory's order, which says nothing about the task."""
        return [id for id in self._directory.people if id in ids]

    def _names(self, ids: frozenset[str]) -> list[str]:
        return [self._directory.shown(id) for id in self.order(ids)]

    def _only_group(self, ids: Sequence[str]) -> str | None:
        named = set(ids) - {USER}
        return named.pop() if len(named) == 1 and named <= self._groups.keys() else None

    def _others(self, ids: Iterable[str]) -> frozenset[str]:
        others = frozenset(ids) - {USER}
        if strangers := others - self._directory.people.keys():
            raise InputError(f"{min(strangers)!r} is not in people, so it cannot be in a chat")
        return others

    def _is_one_name(self, typed: str) -> bool:
        """Whether any commas belong to the name, as in "Li, Mark" or "Food, drink"."""
        people = self._directory.people.values()
        known = (*self._groups, *(p.name for p in people), *(p.handle for p in people))
        return typed.lstrip("#@").casefold() in {name.lstrip("#@").casefold() for name in known}
