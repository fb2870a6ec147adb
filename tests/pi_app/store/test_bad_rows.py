"""One bad row must not hide the other games, or cost the family its database."""

import json
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from pi_app.commands import main
from tests.pi_app.store.games import HEADER, MOVES, OPEN, Rig

HARMS = {
    "half a point": "UPDATE games SET standing = replace(standing, '[0,', '[0.5,') WHERE id = {}",
    "a true score": "UPDATE games SET standing = replace(standing, '[0,', '[true,') WHERE id = {}",
    "a garbled standing": "UPDATE games SET standing = '{{' WHERE id = {}",
    "a binary standing": "UPDATE games SET standing = CAST(x'ff00' AS TEXT) WHERE id = {}",
    "a date in words": "UPDATE games SET started_at = 'noon' WHERE id = {}",
    "a date out of range": "UPDATE games SET started_at = 9000000000000000000 WHERE id = {}",
    "no header": "DELETE FROM lines WHERE number = 0 AND game_id = {}",
    "binary lines": "UPDATE lines SET text = CAST(x'ff' AS TEXT) WHERE game_id = {}",
    "a move gone": "DELETE FROM lines WHERE number = 1 AND game_id = {}",
    "no lines": "DELETE FROM lines WHERE game_id = {}",
}


def harm(folder, script):
    with closing(sqlite3.connect(folder / "games.sqlite3")) as connection:
        connection.executescript(script)


def history(folder, *words):
    result = CliRunner().invoke(main, ["history", "--data", str(folder), *words])
    assert result.exit_code == 0, result.output
    return result


@pytest.fixture
def folder(tmp_path):
    """Owl has won games 1 and 2, and game 3 is unfinished."""
    with Rig(tmp_path) as rig:
        for _ in range(2):
            rig.start_game()
            rig.win_game()
        rig.start_game()
    return tmp_path


@pytest.mark.parametrize("bad", [1, 3])
@pytest.mark.parametrize("script", HARMS.values(), ids=HARMS)
def test_the_other_games_are_listed_and_kept(make_table, folder, script, bad):
    harm(folder, script.format(bad))
    table = make_table(data=folder)
    table.start("Small World")
    table.close()
    games = json.loads(history(folder, "--json").stdout)["games"]
    assert [game["id"] for game in games] == [1, 2, 3, 4]
    assert (games[1]["scores"], games[1]["winners"]) == ([0, 1], [2])
    assert "Fox 0, Owl 1" in history(folder).stdout
    assert history(folder, "--export", "2").stdout.splitlines() == [HEADER, *MOVES]
    assert not list(folder.glob("*set-aside*"))


def test_half_a_point_that_was_stored_is_shown_as_it_is(folder):
    harm(folder, HARMS["half a point"].format(1))
    assert "Fox 0.5, Owl 1" in history(folder).stdout


def test_an_unreadable_game_is_named_and_can_be_exported(folder):
    harm(folder, HARMS["a garbled standing"].format(1))
    result = history(folder)
    assert "unreadable" in result.stdout.splitlines()[1]
    assert "the scores of game 1 can't be read" in result.stderr
    assert history(folder, "--export", "1").stdout.splitlines() == [HEADER, *MOVES]


def test_a_game_whose_standing_is_garbled_resumes_from_its_moves(make_table, folder):
    with Rig(folder) as rig:
        header = json.dumps({**json.loads(HEADER), "buzzers": [[1], [2]]})
        rig.store.begin(header, OPEN)
        rig.store.append(MOVES[0], OPEN)
    harm(folder, HARMS["a garbled standing"].format(4))
    table = make_table(data=folder)
    table.choose("Resume")
    assert (table.standing.players, table.faults) == (("Fox", "Owl"), [])


@pytest.mark.parametrize("name", ["no header", "a move gone", "no lines"])
def test_a_game_that_has_lost_lines_is_not_resumed_as_if_whole(make_table, folder, name):
    harm(folder, HARMS[name].format(3))
    table = make_table(data=folder)
    assert "Resume" not in [choice.label for choice in table.view.choices]
    assert "game 3 has lost some of its lines" in table.faults[0]


@pytest.mark.parametrize("value", ["'{'", "'[1]'", "CAST(x'ff' AS TEXT)"])
def test_a_garbled_setting_falls_back_on_the_defaults(make_table, folder, value):
    harm(folder, f"REPLACE INTO settings VALUES ('options.small-world', {value})")
    table = make_table(data=folder)
    table.start("Small World")
    assert (json.loads(table.record[0])["ends_at"], table.faults) == (6, [])
