"""Privacy Arena: measure what AI agents give away when they work in real apps."""

__version__ = "0.1.0"
