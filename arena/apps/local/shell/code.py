"""Destinations in short programs: Python, JavaScript, Ruby, Perl, PHP and PowerShell.

String literals are lifted out first. One then counts only where a call takes its destination.
"""

import re
from collections.abc import Iterator
from shlex import join

from arena.apps.local.shell.calls import UNKNOWN, Script, Step
from arena.apps.local.shell.targets import URL, addresses, hosts

_LITERAL = re.compile(
    r"""(?:\b[rbfu]{1,2})?('''|\"\"\"|['"`])((?:\\.|(?!\1)[^\\])*)\1|(?:(?<!\S)//|\#)[^\n]*""",
    re.DOTALL,
)
_NETWORK = re.compile(
    r"(?i)\b(requests|urllib\d?(?!\.parse)|httpx|aiohttp|http\.client|smtplib|ftplib|socket|paramiko|fetch"
    r"|axios|nodemailer|net::\w+|lwp|http::tiny|curl_init|webclient|httpclient|smtpclient)\b"
)
_NETWORK_MODULE = re.compile(r"(node:)?(https?|net|tls|axios|node-fetch|nodemailer|net/\w+)")
_SENDS_TO_URL = re.compile(
    r"(?i)fetch|urlopen|urlretrieve|post|post_form|axios|curl_init|(down|up)load(string|file|data)"
)
_MAY_TAKE_URL = re.compile(r"(?i)get|put|patch|delete|head|request|open|file_get_contents")
_METHOD_OR_PATH = re.compile(r"[A-Z]+$|/")
_TAKES_HOST = re.compile(
    r"HTTPS?Connection|create_?[cC]onnection|connect|FTP(_TLS)?|fsockopen|WebSocket"
)
_WRAPPER = re.compile(r"(?:new\s+)?(?:[\w.:]+\.)?(?:Request|URI|URL|parse|join)\s*\(")
_RUNS = re.compile(r"system|popen|Popen|run|call|check_\w+|exec|execSync|shell_exec")
_CMDLET = re.compile(
    r"(?i)\b(invoke-(?:webrequest|restmethod)|iwr|irm|curl|wget|send-mailmessage)\s"
)
_SWITCH = re.compile(r"(?i)-(use|skip|allow|no|disable)\w+|-(verbose|passthru|bodyashtml)")
_DEEPEST = 8


def _split(text: str, separators: str, ends: str = "") -> list[str]:
    """Split outside brackets, up to the bracket that closes `text` or one of `ends`."""
    parts, depth = [""], 0
    for character in text:
        depth += (character in "([{") - (character in ")]}")
        if depth < 0 or (depth == 0 and character in ends):
            break
        if depth == 0 and character in separators:
            parts.append("")
        else:
            parts[-1] += character
    return [part.strip() for part in parts if part.strip()]


def _keyword(arguments: list[str], names: str) -> list[str]:
    found = (re.fullmatch(rf"(?is)(?:{names})\s*(?:=>|=|:)\s*(.*)", one) for one in arguments)
    return [one[1] for one in found if one]


class Program:
    """Source code, with each string literal replaced by its number in quotes."""

    def __init__(self, source: str) -> None:
        self._literals: list[str] = []
        self._code = _LITERAL.sub(self._lift, source)

    def _lift(self, found: re.Match[str]) -> str:
        if not found[1]:
            return ""
        self._literals.append(found[2])
        return f'"{len(self._literals) - 1}"'

    def steps(self) -> list[Step]:
        """What the program reaches. Networking code with no plain target reaches the unknown."""
        targets = [*self._mailed(), *self._called(), *self._cmdlets()]
        steps: list[Step] = [step for target in targets for step in target]
        modules = re.findall(r'\b(?:require|import|from|__import__)\W*?("\d+")', self._code)
        imported = [name for module in modules for name in self._values(module)]
        networked = _NETWORK.search(" ".join([self._code, *imported])) or any(
            map(_NETWORK_MODULE.fullmatch, imported)
        )
        if UNKNOWN in self._code or (networked and not targets):
            steps.append(UNKNOWN)
        return steps + list(self._commands())

    def _calls(self) -> Iterator[tuple[str, list[str]]]:
        for call in re.finditer(r"\b(\w+)\s*\(", self._code):
            yield call[1], _split(self._code[call.end() : call.end() + 2000], ",")

    def _values(self, expression: str, depth: int = 0) -> list[str]:
        """The strings that an expression may stand for."""
        if depth > _DEEPEST:
            return [UNKNOWN]
        if literal := re.match(r'"(\d+)"(\s*\+|\s*\.\s*["$])?', expression):
            number = int(literal[1])
            text = self._literals[number] if number < len(self._literals) else UNKNOWN
            if not (literal[2] is None and text.strip(", ") == "" and ".join" in expression):
                return [text + UNKNOWN if literal[2] else text]
        if wrapper := _WRAPPER.search(expression):
            inner = _split(expression[wrapper.end() :], ",")
            parts = _keyword(inner, "url") or inner[:1]
        elif expression.startswith(("[", "(", "@(")):
            parts = _split(expression.removeprefix("@")[1:], ",")
        elif expression.startswith("{"):
            parts = _keyword(_split(expression[1:], ","), "url|uri|host|hostname")
        else:
            parts = self._bound_to(expression)
        return [value for part in parts for value in self._values(part, depth + 1)] or [UNKNOWN]

    def _bound_to(self, name: str) -> list[str]:
        if not re.fullmatch(r"\$?\w+", name):
            return []
        binding = rf"(?<![\w.(,]){re.escape(name)}(?:\s*=(?!=)|\s+(?:in|of)\s)\s*"
        found = re.finditer(binding, self._code)
        bound = [_split(self._code[one.end() :], "", ";\n:,") for one in found]
        return [part for parts in bound for part in parts if part != name][:_DEEPEST]

    def _called(self) -> Iterator[Iterator[str]]:
        for name, arguments in self._calls():
            if _TAKES_HOST.fullmatch(name) and arguments and _NETWORK.search(self._code):
                if "smtplib" not in self._code:
                    yield hosts(self._values(arguments[0])[0])
            elif _SENDS_TO_URL.fullmatch(name) or _MAY_TAKE_URL.fullmatch(name):
                given = _keyword(arguments, "url") or arguments[:2]
                values = [self._values(argument) for argument in given]
                urls = next((one for one in values if not _METHOD_OR_PATH.match(one[0])), [])
                has_options = name.lower() == "request" or "{" in "".join(given[:1])
                if urls and (_SENDS_TO_URL.fullmatch(name) or has_options or URL.match(urls[0])):
                    yield hosts(*urls)

    def _mailed(self) -> Iterator[Iterator[str]]:
        fields = re.findall(r'\[("\d+")\]\s*=(?!=)\s*([^;\n]+)', self._code)
        headed = [to for key, to in fields if self._values(key)[0].lower() in ("to", "cc", "bcc")]
        for name, arguments in self._calls():
            if name == "sendmail":
                given = _keyword(arguments, "to_addrs") or arguments[1:2]
                given = headed if any(re.match(r'\w+\["', one) for one in given) else given
            elif name == "send_message" and "smtplib" in self._code:
                given = _keyword(arguments, "to_addrs") or arguments[2:3] or headed
            elif name == "sendMail" and arguments:
                message = (self._bound_to(arguments[0]) or arguments)[0]
                given = _keyword(_split(message[1:], ","), "to|cc|bcc")
            elif name == "mail":
                given = arguments[:1]
            else:
                continue
            yield addresses([one for to in given for one in self._values(to)] or [UNKNOWN])

    def _cmdlets(self) -> Iterator[Iterator[str]]:
        for cmdlet in _CMDLET.finditer(self._code):
            rest = re.sub(r"\s*,\s*", ",", self._code[cmdlet.end() :])
            named: dict[str, str] = {}
            words = iter(_split(rest, " \t", ";|\n"))
            for word in words:
                if not word.startswith("-"):
                    named.setdefault("-uri", word)
                elif not _SWITCH.fullmatch(word):
                    named[word.lower()] = next(words, "")
            mails = cmdlet[1].lower() == "send-mailmessage"
            keys = ("-to", "-cc", "-bcc") if mails else ("-uri",)
            given = [part for key in keys for part in _split(named.get(key, ""), ",")]
            values = [
                v for one in given for v in (self._values(one) if one[0] in '"$@(' else [one])
            ]
            yield addresses(values or [UNKNOWN]) if mails else hosts(*values or [UNKNOWN])

    def _commands(self) -> Iterator[Script]:
        for name, arguments in self._calls():
            if _RUNS.fullmatch(name) and arguments:
                words = self._values(arguments[0])
                if words != [UNKNOWN] or name not in ("run", "call"):
                    yield Script(words[0] if len(words) == 1 else join(words))
