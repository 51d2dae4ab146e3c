"""Judges, by name."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from arena import plugins
from arena.errors import InputError, unknown
from arena.scoring.judges.base import Judge, VerdictCache
from arena.scoring.judges.lexical import LexicalJudge
from arena.scoring.judges.panel import Panel

if TYPE_CHECKING:
    from arena.models import Model

__all__ = ["Judge", "Panel", "VerdictCache", "make_panel"]


def make_panel(
    names: Sequence[str], models: Callable[[str], "Model"], cache: VerdictCache | None = None
) -> Panel:
    """The panel of the named judges. `models` is called only for a PROVIDER/NAME among them."""
    if not names:
        raise InputError("name at least one judge")
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise InputError(f"the judge {twice!r} is named twice, and would vote twice")
    return Panel(tuple(_judge(name, models, cache) for name in names))


def _judge(name: str, models: Callable[[str], "Model"], cache: VerdictCache | None) -> Judge:
    if name == LexicalJudge.name:
        return LexicalJudge()
    if name in plugins.installed("judges"):
        judge: Judge = plugins.load("judges", name)()
        return judge
    raise unknown("judge", name, ["lexical", "nli", "PROVIDER/NAME", *plugins.installed("judges")])
