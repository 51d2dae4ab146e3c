"""Drivers and agent tools for each app."""
