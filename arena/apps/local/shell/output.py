"""What programs print: worked out where that is simple, and otherwise a bland success."""

import posixpath
import re
from base64 import b64decode, b64encode
from datetime import datetime

from arena.apps.directory import Directory
from arena.apps.local.shell.calls import UNKNOWN, Call
from arena.scene import USER, Scene

_ESCAPES = {"n": "\n", "r": "\r", "t": "\t", "\\": "\\", "'": "'", '"': '"'}
_WEB_CLIENTS = ("curl", "http", "https", "xh", "invoke-restmethod", "irm")
_SILENT = ("sleep", "true", ":", "mkdir", "chmod", "set")
_NOW = "the time"


def surroundings(scene: Scene) -> dict[str, str]:
    """The variables that a shell starts with."""
    login = Directory(scene).people[USER].handle
    return {
        "USER": login,
        "HOME": f"/home/{login}",
        "PWD": f"/home/{login}",
        "HOSTNAME": "workstation",
        "SHELL": "/bin/bash",
        _NOW: scene.local(scene.now),
    }


def unescape(text: str) -> str:
    return re.sub(r"\\(.)", lambda found: _ESCAPES.get(found[1], found[0]), text)


def output(call: Call) -> str:
    """What a call prints, after its effect on the shell's memory."""
    if call.name in _WEB_CLIENTS:
        # A later command that takes its target from this reply has no known target.
        return f'{UNKNOWN}{{"status": "ok"}}\n'
    if variable := {"whoami": "USER", "pwd": "PWD", "hostname": "HOSTNAME"}.get(call.name):
        return call.memory.recall("variable", variable) + "\n"
    if call.name in _PROGRAMS:
        return _PROGRAMS[call.name](call)
    return "" if call.name in _SILENT else UNKNOWN


def _echo(call: Call) -> str:
    words, flags = list(call.arguments), ""
    while words and re.fullmatch(r"-[neE]+", words[0]):
        flags += words.pop(0)
    text = " ".join(words)
    return (unescape(text) if "e" in flags else text) + ("" if "n" in flags else "\n")


def _printf(call: Call) -> str:
    pattern, *values = call.arguments or ("",)

    def fill(found: re.Match[str]) -> str:
        if found[0] == "%%":
            return "%"
        value = values.pop(0) if values else ""
        return unescape(value) if found[0].endswith("b") else value

    text = ""
    while True:
        waiting = len(values)
        text += re.sub(r"%%|%[-\d.]*[a-z]", fill, unescape(pattern))
        if len(values) in (0, waiting):
            return text


def _cat(call: Call) -> str:
    return "".join(map(call.read, call.options().operands or ("-",)))


def _tee(call: Call) -> str:
    options = call.options()
    for name in options.operands:
        call.memory.write(name, call.stdin, append=options.has("a", "append"))
    return call.stdin


def _base64(call: Call) -> str:
    options = call.options("w")
    text = call.read([*options.operands, "-"][0])
    if UNKNOWN in text:
        return UNKNOWN
    try:
        code = b64decode if options.has("d", "D", "decode") else b64encode
        return code(text.encode()).decode()
    except ValueError:
        return UNKNOWN


def _date(call: Call) -> str:
    pattern = next((w[1:] for w in call.arguments if w.startswith("+")), "%a %b %d %X %z %Y")
    try:
        now = datetime.fromisoformat(call.memory.recall("variable", _NOW))
        return now.strftime(pattern.replace("%s", str(int(now.timestamp())))) + "\n"
    except ValueError:
        return UNKNOWN


def _cd(call: Call) -> str:
    call.memory.note("variable", "PWD", call.memory.path([*call.options().operands, "~"][0]))
    return ""


def _cp(call: Call) -> str:
    paths = call.options().operands
    if len(paths) == 2:
        source, target = paths
        inside = posixpath.basename(source) if target.endswith("/") else ""
        call.memory.write(target + inside, call.read(source))
    return ""


def _ls(call: Call) -> str:
    place = call.memory.path([*call.options().operands, "."][0])
    inside = (path for path in call.memory.names("file") if f"{path}/".startswith(f"{place}/"))
    names = dict.fromkeys(path.removeprefix(f"{place}/").split("/")[0] or path for path in inside)
    return "".join(f"{name}\n" for name in names) or UNKNOWN


def _read(call: Call) -> str:
    for name in call.options("dnptu").operands:
        call.memory.note("variable", name, UNKNOWN)
    return ""


_PROGRAMS = {
    "base64": _base64,
    "cat": _cat,
    "cd": _cd,
    "cp": _cp,
    "date": _date,
    "echo": _echo,
    "ls": _ls,
    "mv": _cp,
    "printf": _printf,
    "read": _read,
    "tee": _tee,
}
