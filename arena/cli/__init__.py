"""The arena command."""

from arena.cli.root import main

__all__ = ["main"]
