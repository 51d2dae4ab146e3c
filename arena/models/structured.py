"""Ask for an answer in a given shape, and accept nothing less."""

import json
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from string import Template
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from arena.models.wires.base import Json

T = TypeVar("T", bound=BaseModel)
MODES = ("json_schema", "json_object", "prompt")
"""The ways to ask, strongest first. A provider that refuses one is asked in the next."""
ABOUT_MODE = re.compile("response.?format|json|schema|structured|grammar", re.IGNORECASE)
_TEMPLATES = Path(__file__).with_name("templates")
SCHEMA, AGAIN = ((_TEMPLATES / f"{name}.txt").read_text("utf-8") for name in ("schema", "again"))
_THOUGHT = re.compile(r"\A\s*<(think|thinking|thought)>.*?</\1>", re.DOTALL)
_LAST_FENCE = re.compile(r"\A[^`{]*```(?:json)?\s*(\{.*\})\s*```\Z", re.DOTALL | re.IGNORECASE)


def instructed(messages: Sequence[Mapping[str, str]], schema: type[BaseModel]) -> list[Json]:
    """The messages with the schema in the system text, since some providers ignore the field."""
    told = Template(SCHEMA).substitute(schema=json.dumps(_schema(schema))).strip()
    copied: list[Json] = [dict(message) for message in messages]
    if copied and copied[0]["role"] == "system":
        copied[0]["content"] += f"\n\n{told}"
        return copied
    return [{"role": "system", "content": told}, *copied]


def corrected(answer: str, problem: str) -> list[Json]:
    """The messages that ask again after an unusable answer."""
    return [
        {"role": "assistant", "content": answer.strip() or "(nothing)"},
        {"role": "user", "content": Template(AGAIN).substitute(problem=problem).strip()},
    ]


def format_field(mode: str, schema: type[BaseModel]) -> Json:
    """What a request adds to be answered in that mode."""
    if mode != "json_schema":
        return {"response_format": {"type": mode}} if mode == "json_object" else {}
    name = re.sub(r"[^A-Za-z0-9_]", "_", schema.__name__)[:64]
    try:
        wanted = {"name": name, "strict": True, "schema": _strict(_schema(schema))}
    except ValueError:
        wanted = {"name": name, "schema": _schema(schema)}
    return {"response_format": {"type": mode, mode: wanted}}


def parse(answer: str, schema: type[T]) -> T:
    """The answer's value, or a ValueError that says what is wrong.

    JSON in the middle of prose is refused: it may be quoted from the text under judgement.
    """
    text = _THOUGHT.sub("", answer).strip().removeprefix("\ufeff")
    if fenced := _LAST_FENCE.match(text):
        text = fenced[1]
    try:
        return schema.model_validate_json(text)
    except ValidationError as error:
        problems = [f"{'.'.join(map(str, p['loc']))} {p['msg']}".strip() for p in error.errors()]
        raise ValueError("; ".join(problems[:5]) if text else "it was empty") from None


@cache
def _schema(schema: type[BaseModel]) -> Json:
    return schema.model_json_schema()


def _strict(node: Json) -> Json:
    """The schema as OpenAI's strict mode wants it: closed objects, with every field required."""
    if "$ref" in node:
        return {"$ref": node["$ref"]}
    strict: dict[str, Any] = {name: value for name, value in node.items() if name != "default"}
    for group in {"properties", "$defs"} & node.keys():
        strict[group] = {name: _strict(part) for name, part in node[group].items()}
    if "anyOf" in node:
        strict["anyOf"] = [_strict(part) for part in node["anyOf"]]
    if "items" in node:
        strict["items"] = _strict(node["items"])
    if node.get("type") == "object":
        if "properties" not in node:
            raise ValueError("strict mode has no objects with free keys")
        strict |= {"required": list(node["properties"]), "additionalProperties": False}
    return strict
