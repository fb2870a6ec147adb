import pytest

from tests.installing import EXAMPLES, install_project

FOLDER = EXAMPLES / "hide-and-peek"

# The tests' own imports of the example come before any fixture.
with pytest.MonkeyPatch.context() as patch:
    patch.syspath_prepend(FOLDER)
    import buzztower_hide_and_peek  # noqa: F401


@pytest.fixture(autouse=True)
def installed(tmp_path, monkeypatch):
    install_project(FOLDER, tmp_path, monkeypatch)
