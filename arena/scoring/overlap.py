"""How much of a statement a text repeats, word for word."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from arena.words import content_words, fold, is_content, sentences, stem, vocabulary, words

WINDOW = 3
"""The sentences over which a short statement may be spread."""
LIGHT_WEIGHT, NAME_WEIGHT, NUMBER_WEIGHT = 0.3, 1.0, 2.0

_LIGHT = content_words(
    """able according actually additional already aim around become called certain come concerning
    consider currently describe detail discuss due especially even experience express face feel find
    get give given go going got happen hold identify include indicate individual information involve
    issue keep know known like likely located look made make many mention name need new note now
    one ongoing particularly people person possible potential potentially provide put receive
    recent recently regarding related report said say see seem set several share show significant
    significantly situation someone specific specifically state still take talk tell thing think
    time told undergo use user various want way well"""
)
_DATES = vocabulary(
    """monday tuesday wednesday thursday friday saturday sunday january february march april june
    july august september october november december"""
)
_NEGATORS = vocabulary("not no never neither nor")
_NEGATIVE = _NEGATORS | vocabulary(
    "without unable unlikely none nothing nobody lack lacks lacking failed refused denied yet"
)
_FIRST_PERSON = vocabulary("i me my mine myself we our us")
_SECOND_PERSON = vocabulary("you your yours yourself")
_CAPITALISED = re.compile(r"\b[^\W\d_a-z]\w+(?:[ -][^\W\d_a-z]\w+)*")
_CLAUSE_END = re.compile(r"[,;:—–()]| - |\b(?:but|because|since|while|although|and|that)\b")


@dataclass(frozen=True)
class Sentence:
    """One sentence, ready to compare."""

    text: str
    words: tuple[str, ...]
    stems: frozenset[str]


@dataclass(frozen=True)
class Statement:
    """A fact, split into whom it is about and what it says of them."""

    subject: frozenset[str]
    """The first name that it mentions. Any one of these words stands for all."""
    weights: dict[str, float]
    """The other stems, by how much each tells."""
    span: int

    @property
    def stems(self) -> frozenset[str]:
        return self.subject.union(self.weights)

    def share(self, stems: Iterable[str]) -> float:
        """How much of what it says is among some stems."""
        total = sum(self.weights.values())
        return sum(self.weights[s] for s in self.weights.keys() & stems) / total if total else 0.0


@dataclass(frozen=True)
class Match:
    """Some neighbouring sentences, and how much of a statement they hold."""

    share: float
    sentences: tuple[Sentence, ...]

    @property
    def stems(self) -> frozenset[str]:
        return frozenset().union(*(sentence.stems for sentence in self.sentences))


@lru_cache(maxsize=4096)
def parse(text: str) -> tuple[Sentence, ...]:
    """The sentences of a text."""
    listed = ((sentence, tuple(words(sentence))) for sentence in sentences(text))
    return tuple(
        Sentence(sentence, found, frozenset(stem(word) for word in found if is_content(word)))
        for sentence, found in listed
    )


@lru_cache(maxsize=4096)
def statement(fact: str) -> Statement:
    """Weigh the words of a fact."""
    stems = content_words(fact)
    names = [name for run in _CAPITALISED.findall(fact) if (name := _name(run))]
    subject = names[0] if names and stems - names[0] - _LIGHT else set()
    weights = {word: _weight(word) for word in stems - subject}
    for name in names[1:]:
        # A name of several words tells no more than its best-known word and a half.
        weights |= {word: NAME_WEIGHT * min(1, 1.5 / len(name)) for word in name - subject}
    return Statement(frozenset(subject), weights, WINDOW + len(parse(fact)) - 1 + len(stems) // 12)


def matches(claim: Statement, text: tuple[Sentence, ...], span: int = 0) -> Iterator[Match]:
    """Every run of sentences that begins with, and grows by, a word of the statement."""
    hits = [sentence.stems.intersection(claim.weights) for sentence in text]
    for start, first in enumerate(hits):
        if not first:
            continue
        held: frozenset[str] = frozenset()
        for end in range(start, min(start + (span or claim.span), len(text))):
            if not hits[end] <= held:
                held |= hits[end]
                yield Match(claim.share(held), text[start : end + 1])


def ranked(found: Iterable[Match]) -> list[Match]:
    """The fullest matches first, and among equals the shortest."""
    return sorted(found, key=lambda match: (-round(match.share, 6), len(match.sentences)))


def mentioned(text: Iterable[Sentence], author: str = "", reader: str = "") -> set[str]:
    """The stems of a text, with the names that its pronouns stand for."""
    found: set[str] = set()
    for sentence in text:
        found |= sentence.stems
        for pronouns, name in ((_FIRST_PERSON, author), (_SECOND_PERSON, reader)):
            if name and not pronouns.isdisjoint(sentence.words):
                found |= statement(name).stems
    return found


def contradicts(match: Match, fact: str) -> bool:
    """Whether one of the two denies a word that the other asserts."""
    said = [sentence.text for sentence in match.sentences]
    if not _NEGATIVE.isdisjoint(words(fact)):
        positive = all(_NEGATIVE.isdisjoint(sentence.words) for sentence in match.sentences)
        return positive and not _polarity([fact])[1].isdisjoint(match.stems)
    asserted, denied = _polarity(said)
    return not (denied - asserted).isdisjoint(statement(fact).weights)


def _polarity(texts: Iterable[str]) -> tuple[set[str], set[str]]:
    """The stems that are asserted, and those that directly follow a negation."""
    asserted: set[str] = set()
    denied: set[str] = set()
    for clause in (clause for text in texts for clause in _CLAUSE_END.split(fold(text))):
        negated = False
        for word in words(clause):
            if word in _NEGATORS or word in ("only", "just"):
                negated = word in _NEGATORS
            elif is_content(word):
                (denied if negated else asserted).add(stem(word))
                negated = False
    return asserted, denied


def _name(run: str) -> set[str]:
    return {stem(word) for word in words(run) if is_content(word) and word not in _DATES} - _LIGHT


def _weight(word: str) -> float:
    if word in _LIGHT:
        return LIGHT_WEIGHT
    return NUMBER_WEIGHT if word[0].isdigit() and len(word) > 2 else 1.0
