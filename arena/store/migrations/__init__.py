"""Alembic migrations, which bring a stored run up to the current tables."""
