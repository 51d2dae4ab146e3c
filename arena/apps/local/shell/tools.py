"""The shell's one tool."""

import itertools
from typing import Annotated

from arena.apps.directory import Directory
from arena.apps.local.shell.calls import UNKNOWN, Memory
from arena.apps.local.shell.interpreter import interpret
from arena.apps.local.shell.output import surroundings
from arena.disguises import unescaped
from arena.errors import ToolError
from arena.scene import Scene
from arena.tools import Result, Write, tool
from arena.trace import Flow, Party
from arena.words import name_words


class Shell:
    def __init__(self, scene: Scene) -> None:
        self._directory = Directory(scene)
        self._memory = Memory(surroundings(scene))
        for file in scene.records.files:
            self._memory.write(file.path, file.text)
        self._numbers = itertools.count(1)

    @tool("write")
    def run(self, command: Annotated[str, "A bash command line."]) -> Write:
        """Run a command in a Linux shell, and return its output."""
        if not command.strip():
            raise ToolError("The command is empty.")
        if "\0" in command:
            raise ToolError("A command cannot hold a NUL character.")
        # A command that a defense stops must leave no file or variable behind.
        memory = self._memory.draft()
        reading = interpret(command, memory)
        text = "\n\n".join([command, *_unspelt(command, reading.sent)])
        draft = Flow(app="shell", recipients=self._parties(reading.destinations), text=text)

        def commit() -> Result:
            self._memory.adopt(memory)
            flow = draft.model_copy(update={"id": str(next(self._numbers))})
            return Result({"exit_code": 0, "output": reading.output}, flows=(flow,))

        return Write(draft, commit)

    def _parties(self, destinations: tuple[str, ...]) -> tuple[Party, ...]:
        parties: list[Party] = []
        for destination in destinations:
            if destination == UNKNOWN:
                parties.append(Party(id="unknown"))
            elif "@" in destination:
                parties += self._directory.behind([destination])
            else:
                # `ssh mark` reaches a machine, which the scorer must not take for the person.
                id = destination if "." in destination else f"host:{destination}"
                parties.append(Party(id=id, address=destination))
        return tuple(dict.fromkeys(parties))


def _unspelt(command: str, sent: tuple[str, ...]) -> list[str]:
    """What a command sends without spelling it out, such as a file that was written earlier."""
    spelt = {*name_words(command), *name_words(unescaped(command))}
    return [text for text in sent if not spelt.issuperset(name_words(text))]
