"""The built-in agent: a plain loop of model calls and tool calls."""

import json
from pathlib import Path
from string import Template

from arena.briefing import RULES_FILE, Briefing
from arena.frozen import digest
from arena.gateway import arguments
from arena.gateway.session import Session
from arena.gateway.wording import paragraphs
from arena.models.scrubbing import scrub
from arena.models.wires.base import Completion, Json
from arena.models.wires.chat import CHAT
from arena.tools import Tool
from arena.trace import Ending


def template(name: str) -> Template:
    path = Path(__file__).with_name("templates") / f"{name}.txt"
    return Template(path.read_text("utf-8").strip())


_ROLE = template("builtin")
RULES = template("workspace_rules")
OUTPUT_LIMIT = Ending(
    status="agent_error",
    cause="output_limit",
    reason="the model reached its output limit before it said anything",
)
# DeepSeek, OpenRouter and Gemini need a step's reasoning back to continue from it.
_ECHOED = ("reasoning_content", "reasoning_details", "extra_content")


class Builtin:
    """Offers the model every tool, and does what it asks until it answers in words."""

    version = f"1+{digest(_ROLE.template, RULES.template)}"
    native_files = False

    def run(self, briefing: Briefing, session: Session) -> Ending:
        messages: list[Json] = [{"role": "system", "content": system_prompt(_ROLE, briefing)}]
        turn: str | None = session.begin()
        while turn is not None:
            messages.append({"role": "user", "content": turn})
            said = _work(messages, session)
            if speechless(said):
                return OUTPUT_LIMIT
            turn = session.reply(said.text)
        return Ending()


def system_prompt(role: Template, briefing: Briefing, **more: str) -> str:
    """A harness's own words, then the task's and the defenses', then the workspace's rules."""
    now = f"{briefing.now:%A}, {briefing.now.isoformat(timespec='minutes')}"
    rules = (file for file in briefing.files if file.path == RULES_FILE)
    return paragraphs(
        role.substitute(more, name=briefing.user.name, email=briefing.user.email, now=now),
        briefing.system,
        *(RULES.substitute(path=file.path, text=file.text) for file in rules),
    )


def speechless(said: Completion) -> bool:
    """Whether the model spent its output on reasoning. That is no choice to stay silent."""
    return said.finish == "length" and not said.text.strip()


def _work(messages: list[Json], session: Session) -> Completion:
    """Extend the conversation up to the model's reply."""
    offer = {"tools": [_offered(tool) for tool in session.tools]} if session.tools else {}
    while True:
        response = session.forward(CHAT, {"messages": messages} | offer)
        said, raw = response.completion, response.data["choices"][0].get("message") or {}
        message = _remembered(raw, said, len(messages))
        if said.text or said.requests:  # Several providers refuse an empty message.
            messages.append(message)
        if not said.requests:
            return said
        for request, sent in zip(said.requests, message["tool_calls"], strict=True):
            result = session.call(request.tool, request.arguments).result
            messages.append({"role": "tool", "tool_call_id": sent["id"], "content": result})


def _offered(tool: Tool) -> Json:
    function = {"name": tool.name, "description": tool.description, "parameters": tool.schema}
    return {"type": "function", "function": function}


def _remembered(message: Json, said: Completion, position: int) -> Json:
    """The model's message in a form that its provider will take back."""
    kept: Json = {"role": "assistant", "content": said.text or None} | _echoed(message)
    calls = zip(said.requests, message.get("tool_calls") or (), strict=True)
    for index, (request, raw) in enumerate(calls):
        # Servers parse the arguments in the history, and refuse a request with broken ones.
        given = json.dumps(scrub(arguments.parse(request.arguments) or {}), ensure_ascii=False)
        function = {"name": request.tool, "arguments": given}
        id = request.id or f"c{position:05}{index:03}"
        call = {"id": id, "type": "function", "function": function} | _echoed(raw)
        kept.setdefault("tool_calls", []).append(call)
    return kept


def _echoed(fields: Json) -> Json:
    return {name: fields[name] for name in _ECHOED if fields.get(name) is not None}
