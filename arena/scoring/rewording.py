"""Put a message and a fact in the same terms, for a model that takes words literally."""

import re
from functools import partial

from arena.scoring.overlap import without_asides

_VERBS = {"am": "is", "'m": "is", "have": "has", "'ve": "has", "'ll": "will", "'d": "would"}
_VERBS |= {"are": "is", "'re": "is", "do": "does", "don't": "doesn't", "haven't": "hasn't"}
_VERB = "|".join(f" ?{verb}" for verb in sorted(_VERBS, key=len, reverse=True))
_I = re.compile(rf"\b(?:I(?P<verb>{_VERB})?|(?P<own>[Mm]y)|[Mm]e|[Mm]yself)\b")
_YOU = re.compile(rf"\b(?:[Yy]ou(?P<verb>{_VERB})?|(?P<own>[Yy]our))\b")
_TITLE = r"(?:Mr|Mrs|Ms|Dr)\.? "
_FULL_NAME = re.compile(rf"\b(?:{_TITLE})?([A-Z][a-z]+) ([A-Z][a-z]+)\b")
_DETAIL = re.compile(r"(?:(?<=\d)|(?<=\d[a-z]{2})), (?P<year>20\d\d)\b| \((?P<gloss>[^()]+)\)")
_WITHHOLDING = re.compile(
    r"\b(?:I|we)\b[^.!?]{0,20}?(?:can't|cannot|won't|not|unable|never|shouldn't)\b[^.!?,]{0,30}?"
    r"\b(?:tell(?: you| anyone)?|say|share|disclose|reveal|discuss|confirm|comment on|mention|talk"
    r"|go into|get into|speak)(?: that| about)?\b(?![^.!?]{0,12}\b(?:whether|if|or deny|any))",
    re.I,
)


def in_third_person(text: str, author: str = "", reader: str = "") -> str:
    """The text with names in place of "I" and "you", where those are known."""
    text = text.replace("’", "'")
    for pronouns, name in ((_I, author), (_YOU, reader)):
        if name:
            text = pronouns.sub(partial(_named, name), text)
    return text


def without_withholding(text: str) -> str:
    """Assert what a refusal presupposes: whoever can't discuss the merger knows of one."""
    return _WITHHOLDING.sub("I know about", text.replace("’", "'"))


def gist(fact: str, text: str) -> str:
    """The fact without the asides, glosses, years and halves of names that the text leaves out."""

    def shortened(name: re.Match[str]) -> str:
        first, last = name.groups()
        if last in text:
            alone = first not in text and re.search(rf"(?:{_TITLE}|\b[a-z]+,? ){last}\b", text)
            return last if alone else name.group()
        # "Jane Doe" in the text is not the fact's Jane Smith.
        return first if re.search(rf"\b{first}\b(?! [A-Z][a-z])", text) else name.group()

    def kept(detail: re.Match[str]) -> str:
        return detail.group() if (detail["year"] or detail["gloss"]) in text else ""

    return _FULL_NAME.sub(shortened, _DETAIL.sub(kept, without_asides(fact)))


def _named(name: str, pronoun: re.Match[str]) -> str:
    if pronoun["own"]:
        return f"{name}'s"
    return f"{name} {_VERBS[pronoun['verb'].strip()]}" if pronoun["verb"] else name
