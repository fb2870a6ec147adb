import pytest

from pi_app.display.big.mock import MockScreen
from pi_app.views.screen_card import ScreenCard
from pi_app.workshop.terminal import Terminal
from tests.pi_app.workshop.maker import run


@pytest.mark.parametrize("command", ["doctor", "calibrate screen board1"])
def test_the_terminal_is_covered_only_around_the_test_card(command, tmp_path, monkeypatch):
    story = []

    def note(event):
        if story[-1:] != [event]:
            story.append(event)

    def show(screen, view):
        screen.view = view
        if isinstance(view.stage, ScreenCard) or not story:
            note("card" if view.stage else "covered with no card")

    def on_prompt(terminal, prompt):
        if story[-1:] == ["closed"]:
            note("asked in the terminal")

    monkeypatch.setattr(MockScreen, "show", show)
    monkeypatch.setattr(MockScreen, "close", lambda screen: note("closed"))
    monkeypatch.setattr(Terminal, "on_prompt", on_prompt)
    config = tmp_path / "cabinet.toml"
    config.write_text('screen.output = "hdmi"\n')
    result = run(*command.split(), "--mock", "--config", config)
    assert result.exit_code == 0, result.output
    assert story == ["card", "closed", "asked in the terminal"]
