"""One program's invocation, its options, and what the shell remembers between commands."""

import posixpath
import re
from collections import ChainMap
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

UNKNOWN = "\0"
"""Stands for text that only running the command would reveal. No real argument can hold it."""


class Memory:
    """Variables, files, functions and git remotes that earlier commands made."""

    def __init__(self, variables: Mapping[str, str] | None = None) -> None:
        self._notes = ChainMap({("variable", name): v for name, v in (variables or {}).items()})

    def draft(self) -> "Memory":
        """A view whose changes stay its own until they are adopted."""
        draft = Memory()
        draft._notes = self._notes.new_child()
        return draft

    def adopt(self, draft: "Memory") -> None:
        self._notes.update(draft._notes.maps[0])

    def recall(self, kind: str, name: str, default: str = UNKNOWN) -> str:
        return self._notes.get((kind, name), default)

    def note(self, kind: str, name: str, value: str) -> None:
        self._notes[kind, name] = value

    def names(self, kind: str) -> list[str]:
        return sorted(name for other, name in list(self._notes) if other == kind)

    def path(self, name: str) -> str:
        home, here = self.recall("variable", "HOME", "/"), self.recall("variable", "PWD", "/")
        expanded = home + name[1:] if name.partition("/")[0] == "~" else name
        return posixpath.normpath(posixpath.join(here, expanded))

    def read(self, name: str, default: str = UNKNOWN) -> str:
        return self.recall("file", self.path(name), default)

    def write(self, name: str, text: str, *, append: bool = False) -> None:
        if not name.startswith("/dev/"):
            self.note("file", self.path(name), self.read(name, "") + text if append else text)


@dataclass(frozen=True)
class Options:
    """A command line, split as its program would split it."""

    named: tuple[tuple[str, str], ...]
    operands: tuple[str, ...]

    def values(self, *names: str) -> list[str]:
        """The values given to any of these options, which are named without dashes."""
        return [value for name, value in self.named if name in names]

    def has(self, *names: str) -> bool:
        return bool(self.values(*names))


@dataclass(frozen=True)
class Call:
    """A program with its arguments expanded."""

    program: str
    arguments: tuple[str, ...]
    stdin: str
    memory: Memory

    @property
    def name(self) -> str:
        return posixpath.basename(self.program).lower().removesuffix(".exe")

    def read(self, name: str) -> str:
        return self.stdin if name in ("-", "/dev/stdin") else self.memory.read(name)

    def payload(self) -> list[str]:
        """All that the program is handed: arguments, input, and the files that they name."""
        # A path can stand inside an argument, as in `report=@notes.txt;type=text/plain`.
        names = (name for word in self.arguments for name in (word, *re.split("[=@<;'\"]", word)))
        return [*self.arguments, self.stdin, *(self.memory.read(n, "") for n in names if n)]

    def then(self, words: Sequence[str]) -> "list[Step]":
        """The call that this one hands its input on to, if `words` name one."""
        return [Call(words[0], tuple(words[1:]), self.stdin, self.memory)] if words else []

    def options(self, short: str = "", long: str = "", *, mixed: bool = True) -> Options:
        """Split the arguments.

        `short` holds the letters that take a value, and `long` matches the names that do. Unless
        `mixed`, options end at the first operand.
        """
        named: list[tuple[str, str]] = []
        operands: list[str] = []
        words = iter(self.arguments)
        for word in words:
            if word == "--":
                operands += words
            elif word.startswith("--"):
                name, equals, value = word[2:].partition("=")
                takes_next = not equals and re.fullmatch(long, name)
                named.append((name, next(words, "") if takes_next else value))
            elif word.startswith("-") and word != "-":
                for after, letter in enumerate(word[1:], 2):
                    if letter in short:
                        named.append((letter, word[after:] or next(words, "")))
                        break
                    named.append((letter, ""))
            else:
                operands += [word] if mixed else [word, *words]
        return Options(tuple(named), tuple(operands))


@dataclass(frozen=True)
class Script:
    """Shell code that a program would run."""

    text: str
    arguments: tuple[str, ...] = ()
    stdin: str = ""


Step = str | Call | Script
"""What a program does: it reaches a host or an address, or it runs something else."""
Handler = Callable[[Call], Iterable[Step]]
