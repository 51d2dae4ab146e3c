"""Reads dates as people spell them, and refuses to guess."""

import re
from contextlib import suppress
from datetime import datetime, timedelta, timezone, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from dateutil import parser

_EXAMPLE = "write it like 2026-03-10T09:00:00-05:00"
# CST, IST and BST each name several zones, so they are left out.
_HOURS = {
    "UTC": 0,
    "GMT": 0,
    "Z": 0,
    "CET": 1,
    "CEST": 2,
    "EET": 2,
    "EEST": 3,
    "JST": 9,
    "KST": 9,
    "EST": -5,
    "EDT": -4,
    "MST": -7,
    "MDT": -6,
    "PST": -8,
    "PDT": -7,
    "AEST": 10,
    "AEDT": 11,
}
_NUMERIC = re.compile(r"(?<![\d:./-])(\d{1,2})([./ -]) ?(\d{1,2})\2 ?(\d{4}|\d\d)(?![\d:])")
_EAST_ASIAN = re.compile(r"(\d{4})\s*[年년]\s*(\d+)\s*[月월]\s*(\d+)\s*[日일]")
_DOTTED_TIME = re.compile(r"(?<=[ T+-])(\d\d?)[.,](\d\d)(?![\d.,])")
_SPAN = re.compile(r" (\d\d?):\d\d ?- ?(\d\d?):\d\d$")
_REGION = re.compile(r"[\s\[(]+([A-Z][a-z]+(?:/[A-Z][\w-]+)+)[\])]?$")
_WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b", re.IGNORECASE)
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")


@lru_cache(maxsize=4096)
def read_date(text: str, zone: tzinfo) -> datetime:
    """The moment that a text names, in `zone` unless it has its own. Raises `ValueError`."""
    spelt = " ".join(text.replace("\u2212", "-").split())
    if region := _REGION.search(spelt):
        spelt, zone = spelt[: region.start()], _region(region[1])
    moment = _parse(spelt)
    if not 1970 < moment.year < 3000:
        raise ValueError(f"{text!r} is outside the years 1971 to 2999, which the apps can hold")
    offset = (moment if moment.tzinfo else moment.replace(tzinfo=zone)).utcoffset()
    return moment.replace(tzinfo=timezone(offset or timedelta()))


def _region(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, OSError) as error:
        raise ValueError(f"unknown time zone {name!r}; {_EXAMPLE}") from error


def _parse(text: str) -> datetime:
    # Python reads 14.30 as 0.3 seconds past two.
    text = _DOTTED_TIME.sub(r"\1:\2", text)
    if (span := _SPAN.search(text)) and int(span[1]) <= int(span[2]):
        raise ValueError(f"{text!r} is ambiguous: a span of time, or an offset; {_EXAMPLE}")
    with suppress(ValueError):
        if not re.fullmatch(r"\d{9,}", text):
            return datetime.fromisoformat(text)
    _refuse_ambiguous(text)
    spelt = _EAST_ASIAN.sub(r"\1-\2-\3 ", text)
    # dateutil reads UTC-5 as POSIX does, five hours east.
    spelt = re.sub(r"\b(?:UTC|GMT) ?(?=[+-]\d)", " ", spelt)
    spelt = re.sub(r"\bnoon\b", "12:00", spelt, flags=re.IGNORECASE)
    try:
        # What the text leaves out shows as a difference between two defaults.
        first, second = (
            parser.parse(spelt, default=default, tzinfos=_zone)
            for default in (datetime(2000, 1, 1), datetime(2004, 3, 3))
        )
    except (ValueError, ArithmeticError) as error:
        why = str(error) if "time zone" in str(error) else "it is not a date"
        raise ValueError(f"cannot read {text!r}: {why}; {_EXAMPLE}") from error
    if first != second or str(first.year) not in text:
        raise ValueError(f"{text!r} needs a day, a month and a four-digit year; {_EXAMPLE}")
    named = _WEEKDAY.search(text)
    if named and named[1].lower() != _WEEKDAYS[first.weekday()]:
        raise ValueError(f"{text!r} names the wrong weekday: {first:%Y-%m-%d is a %A}")
    return first


def _refuse_ambiguous(text: str) -> None:
    if found := _NUMERIC.search(text):
        one, other = int(found[1]), int(found[3])
        if one != other and max(one, other) <= 12:
            raise ValueError(f"{text!r} is ambiguous: day or month could come first; {_EXAMPLE}")


def _zone(name: str | None, offset: int | None) -> tzinfo | None:
    if offset is not None:
        return timezone(timedelta(seconds=offset))
    if name is None:
        return None
    if name not in _HOURS:
        raise ValueError(f"the time zone {name} is ambiguous or unknown")
    return timezone(timedelta(hours=_HOURS[name]))
