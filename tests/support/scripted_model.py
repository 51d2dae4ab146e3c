"""A real loopback server that plays a model provider, in three wire formats.

    with ScriptedModel([call("bookstack_search", query="demo"), "Done."]) as server:
        model = server.model()      # or give `server.env` to a subprocess
        ...
        server.requests[0].text

A script is a list of steps, taken in order of arrival with the last repeated, or a function from a
`Request` to a step. `per_trial(steps)` makes such a function for many trials at once. A step is a
text, a dict or pydantic model (said as JSON), or a `Say`, `Fail`, `Hang`, `Broken` or `Raw`.
"""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from pydantic import BaseModel

from tests.support import scripted_wires

KEY = "sk-scripted-0123456789abcdef"


@dataclass(frozen=True)
class Say:
    """An answer. `calls` holds (tool, arguments) pairs; arguments given as text go out as is."""

    text: str = ""
    calls: tuple = ()
    finish: str = ""
    """`length` or `content_filter`, in place of a normal end."""
    usage: tuple | None = (10, 5)
    delay: float = 0.0


@dataclass(frozen=True)
class Fail:
    """An HTTP error, in OpenAI's shape unless `body` is given."""

    status: int = 500
    message: str = "scripted failure"
    code: str | None = None
    headers: dict = field(default_factory=dict)
    body: object = None


@dataclass(frozen=True)
class Hang:
    """No answer, until the server stops."""


@dataclass(frozen=True)
class Broken:
    """An answer that stops half way: with a dropped connection, or else a tidy end of the body."""

    text: str = "This answer never en"
    tidy: bool = False


@dataclass(frozen=True)
class Raw:
    """A body sent exactly as given."""

    body: str
    status: int = 200
    content_type: str = "application/json"


def call(tool, /, **arguments):
    """A step that calls one tool, under whatever prefix the request gives its name."""
    return Say(calls=((tool, arguments),))


def per_trial(steps):
    """A script that picks a step by how many answers the request's conversation already holds."""
    return lambda request: steps[min(request.step, len(steps) - 1)]


@dataclass(frozen=True)
class Request:
    """A request that the server got. Header names are in lower case."""

    path: str
    headers: dict
    body: dict

    @property
    def messages(self):
        """(role, text) pairs, with the roles system, user, assistant and tool in every format."""
        return scripted_wires.messages(self.body)

    @property
    def text(self):
        return "\n".join(text for _, text in self.messages)

    @property
    def system(self):
        return "\n".join(text for role, text in self.messages if role == "system")

    @property
    def results(self):
        return [text for role, text in self.messages if role == "tool"]

    @property
    def step(self):
        roles = [role for role, _ in self.messages]
        return sum(a != "assistant" == b for a, b in zip(["", *roles], roles, strict=False))

    @property
    def tools(self):
        return [tool.get("function", tool).get("name", "") for tool in self.body.get("tools") or ()]

    def tool(self, name):
        """A tool's name as the harness spells it."""
        if name in self.tools:
            return name
        return next((known for known in self.tools if known.endswith(f"_{name}")), name)


class ScriptedModel:
    """The server. An exception in the script answers 500, and is raised when the block ends."""

    def __init__(self, script=("Done.",), host="127.0.0.1", port=0):
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        self._errors = []
        self.play(script)
        self._server = _Server((host, port), _Handler)
        self._server.owner = self
        self.url = f"http://{host}:{self._server.server_port}/v1"
        self.env = {"OPENAI_BASE_URL": self.url, "OPENAI_API_KEY": KEY}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._stopping.set()
        self._server.shutdown()
        self._server.server_close()
        if self._errors:
            raise self._errors[0]

    def play(self, script):
        """Start again with another script, and no recorded requests."""
        self.script = script
        self.requests = []
        return self

    def model(self, name="openai/scripted", **settings):
        """A client of this server."""
        from arena.models.model import connect
        from arena.models.settings import ModelSettings

        return connect(name, ModelSettings(base_url=self.url, **settings))

    def _step(self, request):
        with self._lock:
            index = len(self.requests)
            self.requests.append(request)
        try:
            script = self.script
            step = script(request) if callable(script) else script[min(index, len(script) - 1)]
        except Exception as error:
            self._errors.append(error)
            return Fail(message=repr(error))
        if isinstance(step, BaseModel):
            return Say(step.model_dump_json())
        if isinstance(step, dict):
            return Say(json.dumps(step))
        return Say(step) if isinstance(step, str) else step


class _Server(ThreadingHTTPServer):
    request_queue_size = 512


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self):
        self._send(Raw(json.dumps({"object": "list", "data": [{"id": "scripted"}]})))

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        request = Request(self.path, headers, body)
        owner = self.server.owner
        match step := owner._step(request):
            case Hang():
                owner._stopping.wait()
                self.close_connection = True
            case Fail():
                error = {"error": {"message": step.message, "type": "error", "code": step.code}}
                self._send(Raw(json.dumps(step.body or error), step.status), step.headers)
            case Broken():
                whole = _rendered(request, Say(step.text))
                part = Raw(whole.body[: len(whole.body) // 2], content_type=whole.content_type)
                self._send(part, missing=0 if step.tidy else 100)
                self.close_connection = not step.tidy
            case Say():
                owner._stopping.wait(step.delay)
                self._send(_rendered(request, step))
            case _:
                self._send(step)

    def _send(self, raw, headers=None, missing=0):
        data = raw.body.encode()
        self.send_response(raw.status)
        own = {"content-type": raw.content_type, "content-length": len(data) + missing}
        for name, value in (own | (headers or {})).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)


def _rendered(request, say):
    body = scripted_wires.render(request, say)
    streamed = request.body.get("stream")
    return Raw(body, content_type="text/event-stream" if streamed else "application/json")
