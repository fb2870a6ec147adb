"""The quiz of docs/adding-a-game.md, found through its entry point like any installed game."""

import json
import sys
from dataclasses import replace

import pytest
from click.testing import CliRunner

from pi_app.commands import main
from pi_app.engine.discovery import check_game, installed_games
from tests.installing import EXAMPLES, install_entry_points, install_project


def test_the_quiz_is_played_resumed_undone_and_replayed(make_table, tmp_path, monkeypatch):
    install_project(EXAMPLES / "quiz", tmp_path, monkeypatch)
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


def test_a_broken_package_is_logged_and_left_out(tmp_path, monkeypatch, caplog):
    targets = {"missing": "no_such_module:GAME", "wrong": "json:dumps"}
    install_entry_points(targets, tmp_path, monkeypatch)
    assert list(installed_games()) == ["pictureka", "small-world"]
    assert "no_such_module:GAME could not be loaded" in caplog.text
    assert "json:dumps is not a Game" in caplog.text


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("import sys; sys.exit('no licence')", "SystemExit: no licence"),
        ("def broken(:", "SyntaxError"),
        ("from pi_app.games.pictureka.game import PICTUREKA as GAME", "already called 'pictureka'"),
    ],
)
def test_a_package_that_fails_to_load_is_a_fault(make_table, tmp_path, monkeypatch, source, reason):
    install_entry_points({"added": "added_game:GAME"}, tmp_path, monkeypatch)
    (tmp_path / "site" / "added_game.py").write_text(source)
    monkeypatch.delitem(sys.modules, "added_game", raising=False)
    table = make_table()
    assert [choice.label for choice in table.view.choices] == ["Pictureka!", "Small World"]
    assert (table.view.warning, reason in table.faults[0]) == ("Can't load added", True)


def test_our_games_come_first_and_a_demo_takes_any(tmp_path, monkeypatch):
    install_project(EXAMPLES / "quiz", tmp_path, monkeypatch)
    assert list(installed_games()) == ["pictureka", "small-world", "quiz"]
    demo = CliRunner().invoke(main, ["demo", "Quiz", "--headless", "--seed", "1"])
    (tmp_path / "quiz.jsonl").write_text(demo.stdout)
    replay = CliRunner().invoke(main, ["replay", str(tmp_path / "quiz.jsonl"), "--json"])
    assert max(json.loads(replay.stdout)["scores"]) == 5
    mistyped = CliRunner().invoke(main, ["demo", "quizz"])
    assert (mistyped.exit_code, "Did you mean quiz?" in mistyped.stderr) == (2, True)


def test_a_game_needs_a_title():
    with pytest.raises(TypeError, match="must not be empty"):
        check_game(replace(installed_games()["pictureka"], title=""), "untitled:GAME")
