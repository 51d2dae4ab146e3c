"""Deterministic rules from a file."""
