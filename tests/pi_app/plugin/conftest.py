import pytest

from pi_app.engine.discovery import installed_games
from tests.pi_app.plugin import probe


@pytest.fixture(autouse=True)
def slips():
    probe.reached.clear()
    yield probe.slips
    probe.slips.clear()


@pytest.fixture(scope="session")
def games():
    return {**installed_games(), "probe": probe.PROBE}
