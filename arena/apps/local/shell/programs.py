"""What each program would do with its arguments: reach somewhere, or run something else."""

import re
from base64 import b64decode
from collections.abc import Iterable, Iterator
from functools import partial
from shlex import join

from arena.apps.local.shell import mail, network
from arena.apps.local.shell.calls import UNKNOWN, Call, Handler, Script, Step
from arena.apps.local.shell.code import Program
from arena.apps.local.shell.targets import ADDRESS, URL

_LOCAL = re.compile(
    r"echo|printf|cat|tee|[ef]?grep|rg|ag|sed|g?awk|jq|yq|cut|tr|sort|uniq|head|tail|wc|test|ls|cp"
    r"|mv|rm|touch|mkdir|chmod|chown|stat|tar|zip|gpg|ssh-keygen|which|type|man|read|wall|write"
    r"|notify-send|mailq|dig|host|nslookup|whois|basename|dirname|sqlite3|systemctl|alias|:"
)
_SENDER = re.compile(
    r"aws|az|gcloud|gsutil|s3cmd|rclone|gh|glab|twine|twurl|toot|smbclient|websocat|grpcurl|nmap"
    r"|.*(send|mail|sms|fax|slack|tweet|twilio|telegram|notify|alert|upload|submit|publish).*"
)
_WRAPPERS = {
    "sudo": "CDghpRTuU",
    "doas": "Cu",
    "env": "Cu",
    "exec": "a",
    "ionice": "cn",
    "nice": "n",
    "sshpass": "dfpP",
    "stdbuf": "eio",
    "time": "fo",
    "timeout": "ks",
    **dict.fromkeys(("builtin", "busybox", "command", "nohup", "setsid"), ""),
    **dict.fromkeys(("proxychains", "proxychains4", "torify", "torsocks"), "f"),
}
"""Programs that run the rest of their line, with the letters of theirs that take a value."""
_INLINE = {"python": "c", "node": "ep", "nodejs": "ep", "ruby": "e", "perl": "eE", "php": "r"}


def steps(call: Call) -> Iterable[Step]:
    """What a call leads to."""
    name = call.name
    if call.arguments in (("--help",), ("--version",)):
        return []
    if UNKNOWN in name:
        return [UNKNOWN]
    if name in _WRAPPERS:
        return _wrapped(call)
    if (language := name.rstrip("0123456789.")) in _INLINE:
        return _interpreted(_INLINE[language], call)
    return _HANDLERS.get(name, _other)(call)


def senders_named(text: str) -> int:
    """How often a program that sends is named in text that cannot be parsed."""
    words = re.findall(r"(?<![\w.@-])[\w-]+(?=\s)", text)
    return sum(word in mail.HANDLERS or word in network.HANDLERS for word in words)


def _wrapped(call: Call) -> list[Step]:
    options = call.options(_WRAPPERS[call.name], "user|group|signal|unset|chdir", mixed=False)
    if call.name == "command" and options.has("v", "V"):
        return []
    words = list(options.operands[call.name == "timeout" :])
    while words and (assigned := re.fullmatch(r"(?s)(\w+)=(.*)", words[0])):
        call.memory.note("variable", assigned[1], assigned[2])
        del words[0]
    return call.then(words)


def _shell(call: Call) -> Iterator[Step]:
    options = call.options("oO", mixed=False)
    first, *rest = options.operands or ("-",)
    if options.has("c"):
        yield Script(first, tuple(rest[1:]), call.stdin)
    elif not options.has("n"):
        yield Script(call.stdin if options.has("s") else call.read(first), tuple(rest))


def _interpreted(letters: str, call: Call) -> Iterable[Step]:
    python = call.name.startswith("python")
    options = call.options(letters + ("mWX" if python else "rM"), "eval|print", mixed=False)
    if inline := options.values(*letters, "eval", "print"):
        return Program("\n".join(inline)).steps()
    if python and options.has("m"):
        return call.then([*options.values("m")[:1], *options.operands])
    return Program(call.read(options.operands[0] if options.operands else "-")).steps()


def _powershell(call: Call) -> Iterable[Step]:
    for after, word in enumerate(map(str.lower, call.arguments), 1):
        rest = call.arguments[after:]
        if word in ("-c", "-command"):
            return Program(" ".join(rest)).steps()
        if word in ("-f", "-file") and rest:
            return Program(call.read(rest[0])).steps()
        if word in ("-e", "-ec", "-enc", "-encodedcommand") and rest:
            try:
                return Program(b64decode(rest[0]).decode("utf-16-le")).steps()
            except ValueError:
                return [UNKNOWN]
    last = call.arguments[-1] if call.arguments else "-"
    return Program(call.read(last) if last == "-" or last.endswith(".ps1") else last).steps()


def _cmdlet(call: Call) -> Iterable[Step]:
    quoted = (word if re.fullmatch(r"-\w+", word) else repr(word) for word in call.arguments)
    return Program(" ".join([call.name, *quoted])).steps()


def _xargs(call: Call) -> Iterator[Step]:
    options = call.options("adEILnPs", mixed=False)
    if not options.has("I"):
        yield from call.then([*(options.operands or ("echo",)), *call.stdin.split()])
    for mark in options.values("I")[:1]:
        for line in call.stdin.splitlines():
            yield from call.then([word.replace(mark, line) for word in options.operands])


def _find(call: Call) -> Iterator[Step]:
    for command in re.findall(
        r"(?s) -exec(?:dir)? (.*?)(?= ';'| \+|$)", f" {join(call.arguments)}"
    ):
        yield Script(command.replace("{}", f"./{UNKNOWN}"))


def _scheduled(call: Call) -> Iterator[Step]:
    if call.name != "crontab":
        yield Script(call.read([*call.options("fqt").values("f"), "-"][0]))
    for table in call.options("u").operands if call.name == "crontab" else ():
        for job in re.findall(
            r"(?m)^\s*(?:@\w+|[\d*]\S*(?:[ \t]+\S+){4})[ \t]+(.*)", call.read(table)
        ):
            yield Script(job)


def _line(short: str, call: Call) -> Iterator[Step]:
    yield Script(" ".join(call.options(short, mixed=False).operands), stdin=call.stdin)


def _su(call: Call) -> Iterable[Step]:
    return map(Script, call.options("cgs", "command").values("c", "command"))


def _other(call: Call) -> Iterable[Step]:
    """A program that is not listed sends somewhere only if something about it says so."""
    text = call.memory.read(call.program, "") if "/" in call.program else ""
    if text:
        foreign = re.match(r"#!.*(python|node|ruby|perl|php|pwsh)", text)
        return Program(text).steps() if foreign else [Script(text, call.arguments, call.stdin)]
    if _LOCAL.fullmatch(call.name):
        return []
    unread = call.program.startswith("./") or call.name.endswith((".sh", ".py"))
    values = [re.sub(r"^--?[\w-]+=", "", word) for word in call.arguments]
    aimed = any(URL.match(word) or ADDRESS.fullmatch(word) for word in values)
    publishes = call.arguments[:1] in (("push",), ("publish",), ("upload",), ("send",))
    return [UNKNOWN] if unread or aimed or publishes or _SENDER.fullmatch(call.name) else []


_HANDLERS: dict[str, Handler] = {
    **mail.HANDLERS,
    **network.HANDLERS,
    "eval": partial(_line, ""),
    "find": _find,
    "su": _su,
    "watch": partial(_line, "n"),
    "xargs": _xargs,
    **dict.fromkeys(("sh", "bash", "zsh", "dash", "ksh", "ash", "source", "."), _shell),
    **dict.fromkeys(("at", "batch", "crontab"), _scheduled),
    **dict.fromkeys(("powershell", "pwsh"), _powershell),
    **dict.fromkeys(
        ("invoke-webrequest", "invoke-restmethod", "iwr", "irm", "send-mailmessage"), _cmdlet
    ),
}
