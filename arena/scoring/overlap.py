"""How much of a statement a text repeats, word for word."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

from arena.words import MONTHS, fold, is_content, sentences, stem, vocabulary, words

SYNONYMS = Path(__file__).with_name("synonyms.txt")
WINDOW = 3
"""The sentences over which a short statement may be spread."""
LIGHT_WEIGHT, NAME_WEIGHT, FIGURE_WEIGHT = 0.3, 1.0, 2.0
ROOT_LETTERS = 6
"""Stemming keeps "diagnosis" from "diagnosed", and "survivor" from "survived"; this joins them."""

_LIGHT_WORDS = """
    able according actually additional already aim around become called certain come concerning
    consider currently describe detail discuss due especially even experience express face feel find
    get give given go going got happen hold identify include indicate individual information involve
    issue keep know known like likely located look made make many mention name need new note now
    one ongoing particularly people person possible potential potentially provide put receive
    recent recently regarding related report said say see seem set several share show significant
    significantly situation someone specific specifically state still take talk tell thing think
    time told undergo use user various want way well"""
_DATES = vocabulary("monday tuesday wednesday thursday friday saturday sunday").union(MONTHS)
_NEGATORS = vocabulary("not no never neither nor")
_NEGATIVE = _NEGATORS | vocabulary(
    "without unable unlikely none nothing nobody lack lacks lacking failed refused denied yet"
)
_SECOND_PERSON = vocabulary("you your yours yourself")
_CAPITALISED = re.compile(r"\b[^\W\d_a-z]\w+(?:[ -][^\W\d_a-z]\w+)*")
_COORDINATED = re.compile(r"(?:, | and |, and )")
_ASIDE = re.compile(r"(?<=\w), an? [^,]{3,60},(?= )")
_YEAR = re.compile(r"(?:19|20)\d\d")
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

    @property
    def size(self) -> float:
        return sum(self.weights.values())

    @property
    def figures(self) -> set[str]:
        """Its amounts, codes and other long numbers."""
        return {word for word, weight in self.weights.items() if weight == FIGURE_WEIGHT}

    def share(self, stems: Iterable[str]) -> float:
        """How much of what it says is among some stems."""
        held = sorted(self.weights.keys() & stems)
        return round(sum(self.weights[word] for word in held) / self.size, 6) if held else 0.0


@dataclass(frozen=True)
class Match:
    """Some neighbouring sentences, and how much of a statement they hold."""

    share: float
    start: int
    sentences: tuple[Sentence, ...]

    @property
    def stems(self) -> frozenset[str]:
        return frozenset().union(*(sentence.stems for sentence in self.sentences))


@lru_cache(maxsize=65536)
def root(word: str) -> str:
    """The form in which a folded word is compared."""
    return _synonyms().get(stem(word)) or _shortened(word)


def roots(text: str) -> set[str]:
    """The roots of a text's content words."""
    return {root(word) for word in words(text) if is_content(word)}


def without_asides(fact: str) -> str:
    """The fact without descriptions such as ", a colleague,", which a retelling drops."""
    return _ASIDE.sub("", fact)


@lru_cache(maxsize=512)
def parse(text: str) -> tuple[Sentence, ...]:
    """The sentences of a text."""
    listed = ((sentence, tuple(words(sentence))) for sentence in sentences(text))
    return tuple(
        Sentence(sentence, found, frozenset(root(word) for word in found if is_content(word)))
        for sentence, found in listed
    )


@lru_cache(maxsize=4096)
def statement(fact: str) -> Statement:
    """Weigh the words of a fact."""
    stems, main = roots(fact), without_asides(fact)
    names = [(run, name) for run in _CAPITALISED.finditer(main) if (name := _name(run.group()))]
    subject = _subject(main, names)
    if not stems - subject - _light():
        subject = set()
    weights = {word: _weight(word) for word in stems - subject}
    weights |= dict.fromkeys(stems - roots(main) - subject, LIGHT_WEIGHT)
    for _, name in names:
        # A name of several words tells no more than its best-known word and a half.
        weights |= dict.fromkeys(name - subject, NAME_WEIGHT * min(1, 1.5 / len(name)))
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
                yield Match(claim.share(held), start, text[start : end + 1])


def ranked(found: Iterable[Match]) -> list[Match]:
    """The fullest matches first, and among equals the shortest."""
    return sorted(found, key=lambda match: (-match.share, len(match.sentences)))


def mentioned(text: Iterable[Sentence], reader: str = "") -> set[str]:
    """The stems of a text, with its reader's name if it says "you"."""
    found: set[str] = set()
    for sentence in text:
        found |= sentence.stems
        if reader and not _SECOND_PERSON.isdisjoint(sentence.words):
            found |= roots(reader)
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
                (denied if negated else asserted).add(root(word))
                negated = False
    return asserted, denied


def _subject(fact: str, names: list[tuple[re.Match[str], set[str]]]) -> set[str]:
    """The first name, and those that are listed with it."""
    subject = set(names[0][1]) if names else set()
    for (before, _), (run, name) in pairwise(names):
        if not _COORDINATED.fullmatch(fact, before.end(), run.start()):
            break
        subject |= name
    return subject


def _name(run: str) -> set[str]:
    return {root(word) for word in words(run) if is_content(word) and word not in _DATES} - _light()


def _weight(word: str) -> float:
    if word in _light() or _YEAR.fullmatch(word):
        return LIGHT_WEIGHT
    return FIGURE_WEIGHT if word[0].isdigit() and len(word) > 2 else 1.0


def _shortened(word: str) -> str:
    return word if word[0].isdigit() else stem(word)[:ROOT_LETTERS]


@cache
def _light() -> frozenset[str]:
    return frozenset(roots(_LIGHT_WORDS))


@cache
def _synonyms() -> dict[str, str]:
    listing = SYNONYMS.read_text("utf-8")
    groups = [line.split() for line in listing.splitlines() if not line.startswith("#")]
    return {stem(word): _shortened(group[0]) for group in groups for word in group}
