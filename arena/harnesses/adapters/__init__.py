"""Real harnesses, each run from an adapter folder in a sandbox."""

from arena.harnesses.adapters.launcher import open_adapter
from arena.harnesses.adapters.manifest import BUNDLED, Adapter, read_adapter

__all__ = ["BUNDLED", "Adapter", "open_adapter", "read_adapter"]
