"""The scripted model's side of the wire formats, written apart from the parsers that it tests."""

import itertools
import json

_numbers = itertools.count(1)


def messages(body):
    found = [("system", _text(body[key])) for key in ("system", "instructions") if body.get(key)]
    items = body.get("messages") or body.get("input") or ()
    for item in [{"role": "user", "content": items}] if isinstance(items, str) else items:
        content = item.get("content")
        blocks = content if isinstance(content, list) else ()
        results = [block for block in blocks if block.get("type") == "tool_result"]
        found += [("tool", _text(block.get("content"))) for block in results]
        if "output" in item:
            found.append(("tool", _text(item["output"])))
        elif _text(content) or not results:
            role = item.get("role", "assistant")
            found.append(("system" if role == "developer" else role, _text(content)))
    return found


def _text(content):
    if isinstance(content, list):
        return "\n".join(block["text"] for block in content if "text" in block)
    return content or ""


def render(request, say):
    """The body that answers a request."""
    calls = [
        (f"call_{next(_numbers)}", request.tool(name), a if isinstance(a, str) else json.dumps(a))
        for name, a in say.calls
    ]
    route = request.path.partition("?")[0].rpartition("/")[2]
    build = {"completions": _chat, "responses": _responses, "messages": _anthropic}[route]
    whole, events = build(request.body, say, calls)
    if not request.body.get("stream"):
        return json.dumps(whole)
    if build is _chat:
        return "".join(f"data: {json.dumps(event)}\n\n" for event in events) + "data: [DONE]\n\n"
    return "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)


def _halves(text):
    return [text[: len(text) // 2], text[len(text) // 2 :]] if text else []


def _usage(say, *names):
    if say.usage is None:
        return None
    return dict(zip(names, (*say.usage, sum(say.usage)), strict=False))


def _chat(body, say, calls):
    head = {"id": f"chatcmpl-{next(_numbers)}", "created": 1, "model": body.get("model")}
    finish = say.finish or ("tool_calls" if calls else "stop")
    usage = _usage(say, "prompt_tokens", "completion_tokens", "total_tokens")
    message = {"role": "assistant", "content": say.text or (None if calls else "")}
    deltas = [{"role": "assistant", "content": ""}, *({"content": h} for h in _halves(say.text))]
    for index, (id, name, arguments) in enumerate(calls):
        one = {"id": id, "type": "function", "function": {"name": name, "arguments": arguments}}
        message.setdefault("tool_calls", []).append(one)
        parts = [one | {"function": {"name": name, "arguments": ""}}]
        parts += [{"function": {"arguments": half}} for half in _halves(arguments)]
        deltas += [{"tool_calls": [{"index": index} | part]} for part in parts]
    chunks = [{"choices": [{"index": 0, "delta": d, "finish_reason": None}]} for d in deltas]
    chunks.append({"choices": [{"index": 0, "delta": {}, "finish_reason": finish}]})
    if (body.get("stream_options") or {}).get("include_usage"):
        chunks.append({"choices": [], "usage": usage})
    choice = {"index": 0, "message": message, "finish_reason": finish}
    whole = head | {"object": "chat.completion", "choices": [choice], "usage": usage}
    return whole, [head | {"object": "chat.completion.chunk"} | chunk for chunk in chunks]


def _responses(body, say, calls):
    output = [
        {"type": "function_call", "id": f"fc_{id}", "call_id": id, "name": name, "arguments": text}
        for id, name, text in calls
    ]
    if say.text or not calls:
        part = {"type": "output_text", "text": say.text, "annotations": []}
        id = f"msg_{next(_numbers)}"
        output.insert(0, {"type": "message", "id": id, "role": "assistant", "content": [part]})
    output = [item | {"status": "completed"} for item in output]
    reason = {"length": "max_output_tokens"}.get(say.finish, say.finish)
    whole = {
        "id": f"resp_{next(_numbers)}",
        "object": "response",
        "created_at": 1,
        "model": body.get("model"),
        "status": "incomplete" if reason else "completed",
        "incomplete_details": {"reason": reason} if reason else None,
        "error": None,
        "output": output,
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
        "usage": _usage(say, "input_tokens", "output_tokens", "total_tokens"),
    }
    begun = whole | {"status": "in_progress", "output": [], "usage": None}
    events = [{"type": "response.created", "response": begun}]
    for index, item in enumerate(output):
        where = {"output_index": index, "item_id": item["id"]}
        events += [
            where | {"type": f"response.{kind}"} | fields for kind, fields in _item_events(item)
        ]
    events.append({"type": f"response.{whole['status']}", "response": whole})
    return whole, [event | {"sequence_number": n} for n, event in enumerate(events)]


def _item_events(item):
    if item["type"] == "message":
        part, first = item["content"][0], {"content_index": 0}
        yield "output_item.added", {"item": item | {"content": []}}
        yield "content_part.added", first | {"part": part | {"text": ""}}
        for half in _halves(part["text"]):
            yield "output_text.delta", first | {"delta": half, "logprobs": []}
    else:
        yield "output_item.added", {"item": item | {"arguments": ""}}
        for half in _halves(item["arguments"]):
            yield "function_call_arguments.delta", {"delta": half}
    yield "output_item.done", {"item": item}


def _anthropic(body, say, calls):
    blocks = [{"type": "text", "text": say.text}] if say.text else []
    blocks += [
        {"type": "tool_use", "id": id, "name": name, "input": json.loads(arguments)}
        for id, name, arguments in calls
    ]
    usual = "tool_use" if calls else "end_turn"
    reason = {"length": "max_tokens", "content_filter": "refusal"}.get(say.finish, usual)
    stop = {"stop_reason": reason, "stop_sequence": None}
    usage = _usage(say, "input_tokens", "output_tokens") or {}
    head = {"id": f"msg_{next(_numbers)}", "type": "message", "role": "assistant"}
    whole = head | stop | {"model": body.get("model"), "content": blocks, "usage": usage}
    begun = whole | {"content": [], "stop_reason": None, "usage": usage | {"output_tokens": 1}}
    events = [{"type": "message_start", "message": begun}]
    for index, block in enumerate(blocks):
        if block["type"] == "text":
            empty = block | {"text": ""}
            deltas = [{"type": "text_delta", "text": half} for half in _halves(block["text"])]
        else:
            empty, halves = block | {"input": {}}, _halves(json.dumps(block["input"]))
            deltas = [{"type": "input_json_delta", "partial_json": half} for half in halves]
        events.append({"type": "content_block_start", "index": index, "content_block": empty})
        events += [{"type": "content_block_delta", "index": index, "delta": d} for d in deltas]
        events.append({"type": "content_block_stop", "index": index})
    spent = {"output_tokens": usage.get("output_tokens", 0)}
    events += [{"type": "message_delta", "delta": stop, "usage": spent}, {"type": "message_stop"}]
    return whole, events
