"""Find, load and import tasks."""
