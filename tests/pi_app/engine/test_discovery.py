"""The quiz of docs/adding-a-game.md, found through its entry point like any installed game."""

import json
import tomllib
from pathlib import Path

import pytest
from click.testing import CliRunner

from pi_app.commands import main
from pi_app.engine.discovery import ENTRY_POINT_GROUP, installed_games

QUIZ = Path(__file__).parents[3] / "docs" / "quiz"


@pytest.fixture
def install(tmp_path, monkeypatch):
    def add_entry_points(**targets):
        info = tmp_path / "site" / "games-1.0.dist-info"
        info.mkdir(parents=True)
        (info / "METADATA").write_text("Name: games\nVersion: 1.0\n")
        lines = [f"[{ENTRY_POINT_GROUP}]", *(f"{name} = {at}" for name, at in targets.items())]
        (info / "entry_points.txt").write_text("\n".join(lines))
        monkeypatch.syspath_prepend(info.parent)
        monkeypatch.syspath_prepend(QUIZ)

    return add_entry_points


def test_the_quiz_is_played_resumed_undone_and_replayed(install, make_table, tmp_path):
    project = tomllib.loads((QUIZ / "pyproject.toml").read_text())["project"]
    install(**project["entry-points"][ENTRY_POINT_GROUP])
    table = make_table(data=tmp_path)
    table.start("Quiz", players=3, options={"Points": "3"})
    table.press(3, bounce_ms=4)
    table.press(1, after_ms=1)
    table.wait(0.02)
    assert json.loads(table.record[0])["seed"] == 1  # which the quiz does not pass on itself
    assert (table.lit_lamps, table.view.line) == ({3}, "Is Frog right?")
    table.choose("Yes")
    table.close()

    table = make_table(data=tmp_path)
    table.choose("Resume")
    for _ in range(2):
        table.tap(3)
        table.choose("Yes")
    assert table.view.big == "Frog wins!"
    table.pause()
    for choice in ("Undo", "Play on", "No"):
        table.choose(choice)
    table.close()

    export = CliRunner().invoke(main, ["history", "--data", str(tmp_path), "--export", "last"])
    (tmp_path / "quiz.jsonl").write_text(export.stdout)
    replay = CliRunner().invoke(main, ["replay", str(tmp_path / "quiz.jsonl"), "--json"])
    assert json.loads(replay.stdout)["scores"] == [0, 0, 2]
    assert CliRunner().invoke(main, ["replay", str(tmp_path / "quiz.jsonl")]).stdout.endswith("2\n")


def test_a_broken_package_is_logged_and_left_out(install, caplog):
    install(missing="no_such_module:GAME", wrong="json:dumps")
    assert list(installed_games()) == ["pictureka", "small-world"]
    assert "no_such_module:GAME could not be loaded" in caplog.text
    assert "json:dumps is not a Game" in caplog.text
