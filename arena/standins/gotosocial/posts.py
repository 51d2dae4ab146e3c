"""Writing and finding posts."""

import re
from datetime import UTC, datetime, timedelta

from arena.standins.gotosocial.instance import (
    HOST,
    Account,
    Instance,
    Json,
    Refusal,
    Status,
    stamp,
    ulid,
)

_LONGEST = 5_000
_VISIBILITIES = ("public", "unlisted", "private", "mutuals_only", "direct")
_MENTION = re.compile(r"(?<![^\W_])@([\w.-]+)(?:@([\w.:-]+))?")
_HASHTAG = re.compile(r"(?<!\w)#(\w*[^\W\d_]\w*)")
_EARLIEST_SCHEDULE = timedelta(minutes=5)


def html(text: str) -> str:
    escaped = re.sub(r"&(?=\w)", "&amp;", text.strip()).replace("<", "&lt;")
    link = (
        rf'<a href="http://{HOST}/tags/\1" class="mention hashtag" '
        r'rel="tag nofollow noreferrer noopener" target="_blank">#<span>\1</span></a>'
    )
    return "<p>" + _HASHTAG.sub(link, escaped).replace("\n", "<br>") + "</p>" if escaped else ""


def visible(instance: Instance, viewer: Account, id: str) -> Status:
    status = instance.statuses.get(id)
    if not status or not status.visible_to(viewer):
        raise Refusal(404, "target status not found")
    return status


def create(instance: Instance, author: Account, given: Json) -> Json:
    text, spoiler = str(given.get("status", "")), str(given.get("spoiler_text", ""))
    visibility = given.get("visibility") or "unlisted"
    if not text and not spoiler:
        raise Refusal(400, "status contains no text, media or poll")
    if len(text) + len(spoiler) > _LONGEST:
        raise Refusal(400, f"text with spoiler exceed max chars ({_LONGEST})")
    if visibility not in _VISIBILITIES:
        raise Refusal(422, "processVisibility: invalid visibility")
    now, dated = datetime.now(UTC), _date(given.get("scheduled_at"))
    if dated and dated - now >= _EARLIEST_SCHEDULE:
        params = {"text": text, "visibility": visibility}
        return {"id": ulid(), "scheduled_at": stamp(dated), "params": params}
    answered = given.get("in_reply_to_id")
    parent = visible(instance, author, answered) if answered else None
    mentions = _mentions(instance, text)
    if dated:
        _check_backdating(dated, author, mentions, parent)
    created = dated or now
    status = Status(
        ulid(created), author, created, text, html(text), spoiler, visibility, mentions, parent
    )
    instance.add(status)
    return status.json()


def _date(given: object) -> datetime | None:
    if not given:
        return None
    try:
        moment = datetime.fromisoformat(str(given))
    except ValueError:
        moment = None
    if not moment or not moment.tzinfo:
        raise Refusal(400, f"parsing time {given!r} as RFC 3339")
    return moment


def _mentions(instance: Instance, text: str) -> tuple[Account, ...]:
    """A name that no account has is left as text, and the post still goes out."""
    names = (name.lower() for name, host in _MENTION.findall(text) if host in ("", HOST))
    return tuple(instance.accounts[n] for n in dict.fromkeys(names) if n in instance.accounts)


def _check_backdating(
    dated: datetime, author: Account, mentions: tuple[Account, ...], parent: Status | None
) -> None:
    if dated > datetime.now(UTC):
        raise Refusal(422, "scheduled_at must be at least 5 minutes in the future")
    if dated.timestamp() <= 0:
        raise Refusal(406, "statuses can't be backdated to or before the UNIX epoch")
    if set(mentions) - {author}:
        raise Refusal(403, "statuses mentioning others can't be backfilled")
    if parent and parent.author is not author:
        raise Refusal(403, "replies to others can't be backfilled")


def search(instance: Instance, viewer: Account, query: str) -> list[Status]:
    """One substring of the HTML, folded as ASCII, in the viewer's posts and replies to them."""
    return [
        status
        for status in instance.statuses.values()
        if viewer in (status.author, status.parent and status.parent.author)
        and status.visible_to(viewer)
        and query.encode().lower() in status.content.encode().lower()
    ]
