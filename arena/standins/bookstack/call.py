"""An authenticated request, with Laravel's rules for its input and its lists."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from arena.standins.bookstack.site import Entity, Json, Refusal, Site, User

_DEFAULT_COUNT = 100
_LARGEST_COUNT = 500
_LONGEST_VALID_NAME = 255
_LONGEST_STORED_NAME = 191


@dataclass(frozen=True)
class Call:
    site: Site
    user: User
    query: Mapping[str, str]
    body: Json
    raw_id: str

    @property
    def id(self) -> int:
        if not re.fullmatch("[0-9]{1,18}", self.raw_id):
            raise Refusal(500, "Argument #1 ($id) must be of type int, string given")
        return int(self.raw_id)

    def need(self, permission: str, on: Entity | None = None) -> None:
        if not (self.user.may(permission, on) if on else self.user.can(permission)):
            raise Refusal(403, "You do not have permission to access the requested page.")

    def text(self, name: str) -> str:
        return str(self.body.get(name) or "").strip(" \t\r\n\0\v\u00a0\ufeff\u200b")

    def require(self, *choices: Sequence[str]) -> None:
        """Of each choice of fields, one must be filled."""
        empty = [name for names in choices if not any(map(self.text, names)) for name in names]
        if empty:
            raise invalid({name: f"The {name} field is required." for name in empty})

    def name(self) -> str:
        if len(self.text("name")) > _LONGEST_VALID_NAME:
            raise invalid({"name": "The name may not be greater than 255 characters."})
        return self.text("name")[:_LONGEST_STORED_NAME]

    def number(self, name: str, default: int) -> int:
        given = self.query.get(name, "")
        return int(given) if given.isdecimal() else default

    def listed(self, rows: list[Json]) -> Json:
        """Filter, sort and page. A filter on a field that rows lack is ignored."""
        for key, value in self.query.items():
            if filtered := re.fullmatch(r"filter\[(\w+)\]", key):
                rows = [row for row in rows if str(row.get(filtered[1], value)) == value]
        sort = self.query.get("sort", "id")
        column = sort.lstrip("+- ")
        rows = sorted(rows, key=lambda row: row.get(column, row["id"]), reverse=sort[:1] == "-")
        count = max(min(self.number("count", _DEFAULT_COUNT), _LARGEST_COUNT), 1)
        return {"data": rows[self.number("offset", 0) :][:count], "total": len(rows)}


def invalid(problems: Mapping[str, Any]) -> Refusal:
    listed = {name: [problem] for name, problem in problems.items()}
    return Refusal(422, "The given data was invalid.", listed)
