"""Defenses that have an auditor rule on what an agent sends."""
