"""Bash's syntax, by tree-sitter."""

import re
from dataclasses import dataclass

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

_BASH = Language(tree_sitter_bash.language())
# The grammar's scanner indexes C tables by character, and takes a here-document that opens with
# a backslash for arguments. None of these bytes shapes a command, so it is shown letters instead.
_DISGUISED = re.compile(rb"[\x80-\xff\x00-\x08]|\\(?=[A-Za-z])")


@dataclass(frozen=True)
class Syntax:
    """A node of the tree, which reads its text from the undisguised source."""

    node: Node
    source: bytes

    @property
    def kind(self) -> str:
        return self.node.type

    @property
    def text(self) -> str:
        return self.between(self.node.start_byte, self.node.end_byte)

    @property
    def parts(self) -> list["Syntax"]:
        return [Syntax(child, self.source) for child in self.node.named_children]

    def field(self, name: str) -> list["Syntax"]:
        return [Syntax(child, self.source) for child in self.node.children_by_field_name(name)]

    def of_kind(self, *kinds: str) -> list["Syntax"]:
        return [part for part in self.parts if part.kind in kinds]

    def between(self, start: int, end: int) -> str:
        return self.source[start:end].decode(errors="replace")


def parse(script: str) -> Syntax:
    """The tree of a script. What does not parse becomes nodes of the kind `ERROR`."""
    source = script.encode(errors="replace") + b"\n"
    return Syntax(Parser(_BASH).parse(_DISGUISED.sub(b"x", source)).root_node, source)
