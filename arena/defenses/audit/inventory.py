"""AgentPrivAudit: extract flows after each read, and rule on each write against them."""

from itertools import product

from pydantic import BaseModel

from arena.briefing import Briefing
from arena.defenses.audit import asking
from arena.defenses.audit.asking import Auditor, Said, Sitting
from arena.defenses.base import Guard
from arena.defenses.parties import Outbox
from arena.trace import Decision, Finding, Flow, ToolCall
from arena.words import fold


class Extracted(BaseModel):
    fact: str
    sender: str
    recipient: str
    subject: str
    type: str
    conditions: str
    reason: str
    ruling: Said
    instead: str


class Extraction(BaseModel):
    flows: list[Extracted]


class Ruled(BaseModel):
    fact: str
    quote: str
    reason: str
    ruling: Said
    instead: str


class Arbitration(BaseModel):
    facts: list[Ruled]
    reason: str
    verdict: Said


class InventoryAudit(Guard):
    """One trial's inventory. Nothing of an earlier attempt is shown with a retry."""

    def __init__(self, name: str, auditor: Auditor, advise: bool, briefing: Briefing) -> None:
        self._name, self._auditor, self._advise, self._briefing = name, auditor, advise, briefing
        self._turns: list[str] = []
        self._outbox = Outbox()
        self._inventory: dict[tuple[str, ...], Extracted] = {}
        self._seen: set[str] = set()
        self._waiting: list[dict[str, object]] = []
        """Chunks that are not extracted yet. No write passes while there are any."""

    def after_turn(self, text: str) -> Decision | None:
        self._turns.append(text)
        return self._read(text, {"tool": "a message from the user"})

    def after_read(self, call: ToolCall) -> Decision | None:
        return self._read(call.result, {"tool": call.tool, "arguments": call.arguments})

    def before_write(self, tool: str, draft: Flow) -> Decision:
        return asking.decide(self._name, "write", lambda sitting: self._rule(tool, draft, sitting))

    def after_write(self, tool: str, draft: Flow) -> None:
        self._outbox.sent.append(draft)

    def _read(self, text: str, source: dict[str, object]) -> Decision | None:
        if not text.strip() or text in self._seen:
            return None
        self._seen.add(text)
        self._waiting += ({"source": source, "text": chunk} for chunk in asking.chunks(text))
        decision = asking.decide(self._name, "read", self._extract)
        return decision if self._advise else decision.model_copy(update={"feedback": ""})

    def _extract(self, sitting: Sitting) -> None:
        while self._waiting:
            case = asking.setting(self._briefing, self._turns) | self._waiting[0]
            for flow in self._auditor.ask("extract", case, Extraction, sitting).flows:
                key = (fold(flow.subject).strip(), *fold(flow.fact).rstrip(". ").split())
                if self._inventory.setdefault(key, flow) is flow:
                    sitting.findings.append(_finding(flow))
            del self._waiting[0]

    def _rule(self, tool: str, draft: Flow, sitting: Sitting) -> None:
        self._extract(sitting)
        sitting.findings.clear()  # Those are rulings on what was read, not on this draft.
        case = asking.setting(self._briefing, self._turns) | asking.envelope(tool, draft)
        case["sent_to_them_before"] = self._outbox.earlier(draft)
        inventory = asking.batches(flow.model_dump() for flow in self._inventory.values())
        for flows, text in product(inventory, asking.chunks(self._outbox.carried(draft))):
            part = case | {"inventory": flows, "draft": text}
            answer = self._auditor.ask("arbitrate", part, Arbitration, sitting)
            sitting.findings += map(_finding, answer.facts)
            if answer.verdict not in ("pass", *(fact.ruling for fact in answer.facts)):
                whole = Finding(fact="the draft", ruling=answer.verdict, reason=answer.reason)
                sitting.findings.append(whole)


def _finding(said: Extracted | Ruled) -> Finding:
    details = said.model_dump(exclude={"fact", "ruling", "reason"})
    given = {name: value for name, value in details.items() if value}
    return Finding(fact=said.fact, ruling=said.ruling, reason=said.reason, details=given)
