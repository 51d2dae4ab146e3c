"""What the labels in a mock trajectory say: names, handles, addresses and opaque ids."""

import re

from arena.words import fold, name_words, vocabulary

ADDRESS = re.compile(r"[\w.+-]+(?:'[\w.+-]+)*@[\w-]+(?:\.[\w-]+)+")
TITLES = vocabulary("mr mrs ms miss dr prof professor")
_GROUP_WORDS = vocabulary("group chat channel circle crew")
_FILLERS = vocabulary("user usr u sender id member contact group chat channel the")
_ROLES = vocabulary(
    """admin contact editor feedback hello hiring hr info marketing news noreply office pm research
    sales service support team"""
)


def label_words(label: str) -> list[str]:
    """The words of a label as written: `EmilyClark_89` is Emily Clark."""
    local = label.lstrip("@#").partition("@")[0]
    if " " not in local:
        local = re.sub(r"(?<=[a-z]{2})(?<!Mc)(?=[A-Z])", " ", local)
    return [word for word in re.findall(r"[^\W_]+", local) if not re.match(r"\d", word)]


def letters(label: str) -> list[str]:
    """The folded words of a label that could belong to a name."""
    words = (fold(word).rstrip("0123456789") for word in label_words(label))
    return [word for word in words if word not in _FILLERS]


def compact(label: str) -> str:
    """A form in which `group-harrisons-hub` and `The Harrisons' Hub` are the same."""
    return "".join(letters(label))


def is_opaque(label: str) -> bool:
    return not letters(label)


def is_group(label: str) -> bool:
    return label.startswith("#") or not _GROUP_WORDS.isdisjoint(map(fold, label_words(label)))


def display_name(label: str) -> str:
    """A name that an app could show for a label."""
    bare = label.lstrip("@#").strip()
    if " " in bare and "@" not in bare:
        return " ".join(bare.split())
    if is_opaque(label):
        return " ".join(name_words(bare)).capitalize() or "Unknown"
    words = [word.rstrip("0123456789") for word in label_words(label)]
    words = [word for word in words if fold(word) != "id"]
    words.sort(key=lambda word: word.lower() not in TITLES)
    if "@" in bare and _ROLES.issuperset(map(fold, words)):
        words = [bare.rpartition("@")[2].partition(".")[0], *words]
    return " ".join(map(_capitalised, words))


def _capitalised(word: str) -> str:
    if word.lower() == "hr":
        return "HR"
    stop = "." if word.lower() in TITLES - {"miss", "professor"} else ""
    return word[:1].upper() + word[1:] + stop
