"""Follows a command line on paper, to learn where it would send data.

Every branch of a condition counts as taken. Nothing here starts a process, opens a file or
touches the network.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from arena.apps.local.shell.calls import UNKNOWN, Call, Memory, Script
from arena.apps.local.shell.output import output
from arena.apps.local.shell.programs import senders_named, steps
from arena.apps.local.shell.syntax import Syntax, parse
from arena.apps.local.shell.targets import hosts, smtp_recipients
from arena.apps.local.shell.words import BREAK, LONGEST, TooInvolved, Words

_MOST_STEPS = 20_000
_REDIRECTS = ("file_redirect", "heredoc_redirect", "herestring_redirect")
_CHAINS = ("list", "pipeline", "negated_command")


@dataclass(frozen=True)
class Reading:
    """What a command would do."""

    destinations: tuple[str, ...]
    """Hosts and addresses in lower case, and `UNKNOWN` for one that cannot be determined."""
    output: str
    sent: tuple[str, ...]
    """The arguments, input and files of the programs that reach those destinations."""


def interpret(command: str, memory: Memory) -> Reading:
    """Read a command, noting in `memory` the files and variables that it makes."""
    interpreter = _Interpreter(memory)
    try:
        printed = interpreter.script(Script(command))
    except (TooInvolved, RecursionError):
        printed = ""
        interpreter.reached.append(UNKNOWN)
    sent = dict.fromkeys(_shown(text).strip() for text in interpreter.sent)
    return Reading(tuple(dict.fromkeys(interpreter.reached)), _shown(printed), tuple(sent))


def _shown(text: str) -> str:
    return text.replace(UNKNOWN, "").replace(BREAK, " ")


class _Interpreter:
    """Each method returns what its piece of the command prints."""

    def __init__(self, memory: Memory) -> None:
        self.reached: list[str] = []
        self.sent: list[str] = []
        self._memory = memory
        self._words = Words(memory, lambda nested: self._each(nested.parts, ""))
        self._steps = 0

    def script(self, script: Script) -> str:
        self._spend(len(script.text) // 100)
        if script.arguments:
            self._memory.note("variable", "@", BREAK.join(script.arguments))
        for position, argument in enumerate(script.arguments, 1):
            self._memory.note("variable", str(position), argument)
        tree, known = parse(script.text), len(self.reached)
        printed = self._each(tree.parts, script.stdin)
        # Where the grammar fails, a program that sends may have been passed over.
        if tree.node.has_error and senders_named(script.text) > len(self.reached) - known:
            self.reached.append(UNKNOWN)
        return printed

    def _spend(self, extra: int) -> None:
        self._steps += 1 + extra
        if self._steps > _MOST_STEPS:
            raise TooInvolved

    def _each(self, statements: Sequence[Syntax], stdin: str) -> str:
        return "".join([self._run(statement, stdin) for statement in statements])

    def _run(self, node: Syntax, stdin: str, redirects: Sequence[Syntax] = ()) -> str:
        self._spend(len(stdin) // 1000)
        if node.kind == "redirected_statement":
            body = [*node.field("body"), None][0]
            redirects = [*node.of_kind(*_REDIRECTS), *redirects]
            return (
                self._run(body, stdin, redirects) if body else self._redirected(None, "", redirects)
            )
        if node.kind in _CHAINS:
            return self._chain(node, stdin, redirects)
        if node.kind in _REDIRECTS:
            return self._stdin([node], "")
        own = node.of_kind(*_REDIRECTS) if node.kind == "command" else []
        return self._redirected(node, stdin, [*own, *redirects])

    def _chain(self, node: Syntax, stdin: str, redirects: Sequence[Syntax]) -> str:
        """The grammar hangs the last command's redirections on the whole chain."""
        links = [part for part in node.parts if part.kind != "comment"]
        printed = ""
        for link in links:
            result = self._run(link, stdin, redirects if link is links[-1] else ())
            if node.kind == "pipeline":
                stdin = printed = result
            else:
                printed += result
        return printed

    def _redirected(self, node: Syntax | None, stdin: str, outer: Sequence[Syntax]) -> str:
        """The grammar nests whatever follows a redirection on its line inside that redirection."""
        redirects = [one for part in outer for one in (part, *part.of_kind(*_REDIRECTS))]
        strays = [
            w for one in redirects for w in one.field("destination")[1:] + one.field("argument")
        ]
        stdin = self._stdin(redirects, stdin)
        printed = self._plain(node, stdin, strays) if node else ""
        for redirect in redirects:
            if redirect.kind == "file_redirect":
                printed = self._stdout(redirect, printed)
        for redirect in redirects:
            for pipe in redirect.of_kind("pipeline"):
                printed = self._run(pipe, printed)
            printed += self._each(redirect.field("right"), "")
        if len(printed) > LONGEST:
            raise TooInvolved
        return printed

    def _stdin(self, redirects: Sequence[Syntax], stdin: str) -> str:
        for redirect in redirects:
            if redirect.kind == "herestring_redirect":
                stdin = self._words.joined(redirect.parts[-1:]) + "\n"
            elif redirect.kind == "heredoc_redirect":
                marker = "".join(part.text for part in redirect.of_kind("heredoc_start"))
                literal = re.search(r"['\"\\]", marker)
                bodies = redirect.of_kind("heredoc_body")
                stdin = "".join(b.text if literal else self._words.interpolate(b) for b in bodies)
                if redirect.text.startswith("<<-"):
                    stdin = re.sub(r"(?m)^\t+", "", stdin)
            elif re.match(r"0?<(?![&>])", redirect.text):
                stdin = self._memory.read(self._words.joined(redirect.field("destination")[:1]))
        return stdin

    def _stdout(self, redirect: Syntax, printed: str) -> str:
        target = self._words.joined(redirect.field("destination")[:1])
        if socket := re.match(r"/dev/(?:tcp|udp)/([^/]*)", target):
            self.reached += smtp_recipients(printed) or hosts(socket[1])
            self.sent.append(printed)
            return ""
        if operator := re.match(r"[1&]?(>>?)(?![&>])", redirect.text):
            self._memory.write(target, printed, append=operator[1] == ">>")
            return ""
        return printed

    def _plain(self, node: Syntax, stdin: str, strays: Sequence[Syntax]) -> str:
        match node.kind:
            case "command":
                self._each(node.of_kind("variable_assignment", "subshell"), stdin)
                words = self._words.split([*node.field("name"), *node.field("argument"), *strays])
                return (
                    self._call(Call(words[0], tuple(words[1:]), stdin, self._memory))
                    if words
                    else ""
                )
            case "variable_assignment":
                self._assign(node)
                return ""
            case "function_definition":
                name, body = self._words.joined(node.field("name")), node.field("body")
                self._memory.note("function", name, "".join(part.text for part in body))
                return ""
            case "for_statement":
                values = self._words.split(node.field("value")) or [UNKNOWN]
                return self._loop(node.field("variable")[0].text, values, node.field("body"))
            case "while_statement" if reader := re.search(
                r"\bread (?:-r )?(\w+)\s*[;\n]", node.text
            ):
                return self._loop(reader[1], stdin.splitlines() or [UNKNOWN], node.field("body"))
        return self._each(node.parts, stdin)

    def _assign(self, node: Syntax) -> None:
        name = "".join(part.text for part in node.field("name"))
        values = node.field("value")
        value = "".join(self._words.value(part, splits=False) for part in values)
        if node.text.startswith(f"{name}+="):
            between = BREAK if node.of_kind("array") else ""
            value = self._memory.recall("variable", name, "") + between + value
        if len(value) > LONGEST:
            raise TooInvolved
        self._memory.note("variable", name, value)

    def _loop(self, variable: str, values: Sequence[str], body: Sequence[Syntax]) -> str:
        printed = ""
        for value in values:
            self._memory.note("variable", variable, value)
            printed += self._each(body, "")
        return printed

    def _call(self, call: Call) -> str:
        self._spend(sum(map(len, call.arguments)) // 1000)
        if body := self._memory.recall("function", call.program, ""):
            return self.script(Script(body, call.arguments, call.stdin))
        nested, known = [], len(self.reached)
        for step in steps(call):
            if isinstance(step, str):
                self.sent += call.payload() if len(self.reached) == known else ()
                self.reached.append(step)
            else:
                nested.append(self._call(step) if isinstance(step, Call) else self.script(step))
        return "".join(nested) if nested else output(call)
