"""Fixtures for tests of the model client and the gateway. Import them into a conftest."""

import pytest

from arena.gateway.gateway import Gateway
from arena.models import caller
from tests.support.scripted_model import ScriptedModel


@pytest.fixture
def provider(monkeypatch):
    """A scripted provider, and retries that hardly wait."""
    monkeypatch.setattr(caller, "FIRST_BACKOFF", 0.001)
    with ScriptedModel() as running:
        yield running


@pytest.fixture(scope="module")
def gateway():
    with Gateway() as running:
        yield running
