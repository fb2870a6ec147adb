import os
import sys

import pytest

from pi_app.views.view import View
from pi_app.workshop import terminal
from pi_app.workshop.findings import ok
from pi_app.workshop.prompts import Prompt


@pytest.fixture
def printed(monkeypatch):
    """What reaches a terminal that is 40 columns wide."""
    pieces = []
    monkeypatch.setattr(terminal, "has_keyboard", lambda: True)
    monkeypatch.setattr(terminal.shutil, "get_terminal_size", lambda: os.terminal_size((40, 24)))
    monkeypatch.setattr(terminal.click, "echo", lambda text, nl=True: pieces.append(text))
    return pieces


def test_a_prompt_is_wrapped_and_its_status_is_erased_before_a_finding(printed, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    screen = terminal.Terminal()
    for status in ("600", "600", "610"):
        screen.on_prompt(Prompt(View(""), "Turn until it lies on its diagonal.", status=status))
    screen.on_finding(ok("OK", "Saved."))
    words, *statuses, finding = printed
    assert words == "      Turn until it lies on its\n      diagonal."
    assert statuses == ["\r\x1b[K      > 600", "\r\x1b[K      > 610", "\r\x1b[K"]
    assert finding.endswith("Saved.")
