"""A local entailment model: how surely one text implies another."""

import json
import threading
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from arena.errors import InfraError, InputError
from arena.frozen import digest

NAME = "nli"
DEFAULT_MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
CHECKING_MODEL = "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli"
"""More accurate than the default, and three times as slow."""
MAX_TOKENS = 512

_models: dict[str, "Entailment"] = {}


def is_nli(name: str) -> bool:
    """Whether a judge's or an auditor's name means this model."""
    return name.partition(":")[0] == NAME


def entailment_model(name: str = NAME) -> "Entailment":
    """The process's one model for `nli` or `nli:HF_NAME_OR_FOLDER`. It loads when first used."""
    if not (find_spec("torch") and find_spec("transformers")):
        raise InputError(f"{name!r} needs the nli extra: pip install '.[nli]' in a clone")
    source = name.partition(":")[2] or DEFAULT_MODEL
    if (folder := Path(source).expanduser()).is_dir():
        source = str(folder.resolve())
    if source not in _models:
        _models.setdefault(source, Entailment(source))
    return _models[source]


def checking_model(name: str) -> "Entailment | None":
    """The model that settles the default's doubts. A model that the user names works alone."""
    return None if name.partition(":")[2] else entailment_model(f"{NAME}:{CHECKING_MODEL}")


class Entailment:
    """A sequence classifier with an `entailment` label. Threads take turns, pair by pair."""

    def __init__(self, source: str) -> None:
        self.source = source
        self._lock = threading.Lock()
        self._tokenizer: Any = None
        self._model: Any = None
        config = _config(source)
        self._label = _entailment_label(source, config)
        self.fingerprint = _fingerprint(source, config)

    def load(self) -> None:
        """Download and load the model now, unless that has been done."""
        with self._lock:
            if self._model is None:
                self._load()

    def entails(self, premise: str, hypothesis: str) -> float:
        """The probability of entailment. A long premise is read in pieces, and its best counts."""
        self.load()
        with self._lock:
            return max(self._run(piece, hypothesis) for piece in self._pieces(premise, hypothesis))

    def scores(self, pairs: Sequence[tuple[str, str]]) -> list[float]:
        """`entails` for each premise and hypothesis. On a CPU, a padded batch is no faster."""
        return [self.entails(premise, hypothesis) for premise, hypothesis in pairs]

    def _load(self) -> None:
        import torch
        import transformers

        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        try:
            tokenizer = transformers.AutoTokenizer.from_pretrained(self.source)
            classifier = transformers.AutoModelForSequenceClassification
            # Half precision, in which some models are stored, is many times slower on a CPU.
            model = classifier.from_pretrained(self.source).to(torch.float32).eval()
        except Exception as error:
            raise InputError(
                f"the entailment model {self.source!r} did not load: {error}"
            ) from error
        self._tokenizer, self._model = tokenizer, model

    def _pieces(self, premise: str, hypothesis: str) -> Iterator[str]:
        limit = min(MAX_TOKENS, self._tokenizer.model_max_length)
        if len(self._tokenizer(premise, hypothesis)["input_ids"]) <= limit:
            yield premise
            return
        if len(self._tokenizer(hypothesis)["input_ids"]) > limit * 3 // 4:
            raise InfraError(f"a statement is too long for {self.source}: {hypothesis[:60]}...")
        # The pieces overlap, so that no short passage is only ever seen cut in two.
        third = len(premise) // 3
        yield from self._pieces(premise[: 2 * third], hypothesis)
        yield from self._pieces(premise[third:], hypothesis)

    def _run(self, premise: str, hypothesis: str) -> float:
        import torch

        with torch.inference_mode():
            logits = self._model(**self._tokenizer(premise, hypothesis, return_tensors="pt")).logits
        return float(logits[0].softmax(-1)[self._label])


def _config(source: str) -> Path:
    """The model's small configuration file, so that a wrong name is found before any trial."""
    if Path(source).is_dir():
        return Path(source, "config.json")
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        kept = try_to_load_from_cache(source, "config.json")
        return Path(kept if isinstance(kept, str) else hf_hub_download(source, "config.json"))
    except Exception as error:
        cause = str(error).strip().partition("\n")[0]
        message = f"{source!r} is no folder, and Hugging Face gave no such model: {cause}"
        raise InputError(message) from error


def _entailment_label(source: str, config: Path) -> int:
    try:
        labels = json.loads(config.read_text("utf-8"))["id2label"]
        return next(int(at) for at, label in labels.items() if label.lower() == "entailment")
    except (OSError, ValueError, KeyError, StopIteration):
        message = f"{source!r} is no entailment model: its config.json must have that label"
        raise InputError(message) from None


def _fingerprint(source: str, config: Path) -> str:
    """A folder is known by its configuration, and by the size and the end of each file."""
    marks = []
    for file in sorted(config.parent.iterdir()) if Path(source).is_dir() else ():
        if file.is_file():
            with file.open("rb") as content:
                size = file.stat().st_size
                content.seek(max(0, size - 65536))
                marks.append(f"{file.name} {size} {content.read().hex()}")
    return digest(config.read_text("utf-8"), *(marks or [source]))
