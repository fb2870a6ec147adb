import pytest


@pytest.fixture
def no_graphviz(monkeypatch):
    """The harness sheets are slow to draw, and have their own tests."""
    monkeypatch.setenv("PATH", "")
