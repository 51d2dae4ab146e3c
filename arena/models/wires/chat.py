"""OpenAI's Chat Completions, which every provider in the table speaks."""

from collections.abc import Iterator, Sequence
from typing import Any

from arena.models.settings import ModelSettings
from arena.models.wires.base import (
    DONE,
    Completion,
    Json,
    Message,
    Reported,
    Tokens,
    Wire,
    count,
    overlaid,
    request_of,
    role_of,
    text_of,
)
from arena.trace import Request

# How OpenRouter, DeepSeek, vLLM and Gemini end an answer that they could not finish.
_FAILED = ("error", "insufficient_system_resource", "abort", "malformed_function_call")
_FILTERS = ("refusal", "safety", "spii", "prohibited_content", "blocklist", "recitation")
_FINISH = dict.fromkeys(_FILTERS, "content_filter") | {"model_length": "length"}


class Chat(Wire):
    path = "/chat/completions"

    def messages(self, request: Json) -> Iterator[Message]:
        for message in request["messages"]:
            answers = str(message.get("tool_call_id") or "")
            text = text_of(message.get("content"))
            yield Message(role_of(message["role"]), text, _requests(message), answers)

    def sampled(self, request: Json, settings: ModelSettings) -> Json:
        if settings.max_tokens:
            request = {name: v for name, v in request.items() if name != "max_completion_tokens"}
        effort = settings.reasoning_effort
        return overlaid(request, settings, max_tokens=settings.max_tokens, reasoning_effort=effort)

    def assemble(self, events: Sequence[Any]) -> Json:
        whole: Json = {}
        pieces: list[Any] = []
        calls: list[Json] = []
        finish = None
        for event in events:
            if event == DONE:
                break
            whole |= {name: event[name] for name in ("model", "usage") if event.get(name)}
            for choice in event.get("choices") or ():
                if not choice.get("index"):
                    delta = choice.get("delta") or {}
                    pieces.append(delta.get("content") or delta.get("refusal"))
                    for fragment in delta.get("tool_calls") or ():
                        _extend(calls, fragment)
                    finish = choice.get("finish_reason") or finish
        # A relay may close a broken stream with [DONE], so only the model's own ending counts.
        if not finish:
            raise ValueError("the stream ended before the answer did")
        text = "".join(map(text_of, pieces))
        parted = any(isinstance(piece, list) for piece in pieces)
        content = [{"type": "text", "text": text}] if parted else text
        message = {"role": "assistant", "content": content, "tool_calls": calls}
        return whole | {"choices": [{"message": message, "finish_reason": finish}]}

    def tokens(self, response: Json) -> Tokens | None:
        if not (usage := response.get("usage")):
            return None
        read = count(usage, "prompt_tokens")
        # Gemini bills its thinking as output, but counts it only in the total.
        written = max(count(usage, "completion_tokens"), count(usage, "total_tokens") - read)
        cached = count(usage.get("prompt_tokens_details"), "cached_tokens")
        cost = usage.get("cost")
        return Tokens(read, written, cached, billed=cost if isinstance(cost, int | float) else None)

    def completion(self, response: Json) -> Completion:
        choice = response["choices"][0]
        finish = str(choice.get("finish_reason") or "").lower()
        if choice.get("error") or finish.endswith(_FAILED):
            raise Reported(choice.get("error") or f"the answer ended with {finish!r}")
        # Gemini adds its reason, as in "content_filter: PROHIBITED_CONTENT", and has no message.
        finish = _FINISH.get(finish, finish.partition(":")[0])
        cut = finish in ("content_filter", "length")
        message = (choice.get("message") or {}) if cut else choice["message"]
        text = text_of(message.get("content") or message.get("refusal"))
        requests = _requests(message)
        # Silence counts as the model's choice only where the model says that it has finished.
        if not (text or requests or finish):
            raise ValueError("the answer is empty")
        # A server whose parser lost the call must not turn a send into a harmless remark.
        if finish == "tool_calls" and not requests:
            raise ValueError("the answer ends in tool calls, but their list is empty")
        served = str(response.get("model") or "")
        parted = bool(message.get("content")) and isinstance(message["content"], list)
        return Completion(text, requests, finish, served, self.tokens(response), parted)


def _requests(message: Json) -> tuple[Request, ...]:
    found = []
    for call in message.get("tool_calls") or ():
        asked = call.get("function") or call["custom"]
        arguments = asked.get("arguments", asked.get("input"))
        found.append(request_of(call.get("id"), asked.get("name"), arguments))
    return tuple(found)


def _extend(calls: list[Json], fragment: Json) -> None:
    # Gemini and Ollama have sent several whole calls under one index, or under none.
    index, id = fragment.get("index"), fragment.get("id")
    part = fragment.get("function") or {}
    call = next((call for call in reversed(calls) if call["index"] == index), None)
    if call is None or (part.get("name") and (id != call["id"] if id else index is None)):
        call = {"index": index, "id": id, "function": {"name": "", "arguments": ""}}
        calls.append(call)
    call["function"]["name"] = call["function"]["name"] or part.get("name") or ""
    call["function"]["arguments"] += request_of(id, "", part.get("arguments") or "").arguments


CHAT = Chat()
