import pytest

from tests.installing import EXAMPLES, install_project


@pytest.fixture(autouse=True)
def _with_the_quiz(tmp_path, monkeypatch):
    install_project(EXAMPLES / "quiz", tmp_path, monkeypatch)
