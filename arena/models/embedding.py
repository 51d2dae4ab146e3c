"""A local sentence embedding model: how alike two short texts are in meaning."""

import os
import threading
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from arena.models import hub

DEFAULT_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
VARIABLE = "ARENA_EMBEDDING_MODEL"


def embedding_model(name: str) -> "Embedding":
    """The process's one model. `name` is what asked for it. It loads when first used."""
    return _shared(hub.located(name, os.environ.get(VARIABLE) or DEFAULT_MODEL))


@cache
def _shared(source: str) -> "Embedding":
    return Embedding(source)


class Embedding:
    """An encoder whose tokens are averaged. Threads take turns, text by text."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.fingerprint = hub.fingerprint_of(source, hub.config_of(source))
        self._lock = threading.Lock()
        self._tokenizer: Any = None
        self._model: Any = None
        self._vector = lru_cache(maxsize=16384)(self._encode)

    def load(self) -> None:
        """Download and load the model now, unless that has been done."""
        with self._lock:
            if self._model is None:
                self._tokenizer, self._model = hub.loaded(self.source, "AutoModel")

    def likeness(self, text: str, others: Sequence[str]) -> list[float]:
        """The cosine between a text and each of the others. It reads a paragraph at most."""
        own = self._vector(text)
        return [float(own @ self._vector(other)) for other in others]

    def _encode(self, text: str) -> Any:
        import torch

        self.load()
        with self._lock, torch.inference_mode():
            tokens = self._tokenizer(text, truncation=True, return_tensors="pt")
            mean = self._model(**tokens).last_hidden_state[0].mean(0)
            return torch.nn.functional.normalize(mean, dim=0).numpy()
