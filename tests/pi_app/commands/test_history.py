import json
import re
from unittest.mock import Mock

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from pi_app.commands import main
from pi_app.commands.history import _player_row
from pi_app.store.history import PastGame, rank_players
from tests.pi_app.store.games import HEADER, MOVES, OPEN, WON, Rig


def history(folder, *words):
    return CliRunner().invoke(main, ["history", "--data", str(folder), *words])


@pytest.fixture
def folder(tmp_path):
    """Owl wins twice, then a game is left open, with its daemon still running."""
    with Rig(tmp_path) as rig:
        rig.start_game()
        rig.win_game()
        rig.start_game()
        rig.store.append(MOVES[2], replace(WON, best_reactions_ms=(1500, 990)))
        rig.start_game()
        yield tmp_path


def test_it_lists_games_wins_and_best_reactions(folder):
    rows = [re.split(r"\s{2,}", line.strip()) for line in history(folder).stdout.splitlines()]
    assert [row[:1] + row[2:] for row in rows[1:4]] == [
        ["1", "pictureka", "Fox 0, Owl 1", "Owl won"],
        ["2", "pictureka", "Fox 0, Owl 1", "Owl won"],
        ["3", "pictureka", "Fox 0, Owl 0", "unfinished"],
    ]
    assert rows[-2:] == [["Owl", "2", "2", "0.812 s"], ["Fox", "2", "0", "1.500 s"]]


def test_json_holds_the_same(folder):
    report = json.loads(history(folder, "--json").stdout)
    assert [game["winners"] for game in report["games"]] == [[2], [2], []]
    assert report["players"][0] == {"name": "Owl", "games": 2, "wins": 2, "best_reaction_ms": 812}


@pytest.mark.parametrize(("wanted", "moves"), [("1", 3), ("3", 2), ("last", 2), ("LAST", 2)])
def test_it_exports_a_record_finished_or_not(folder, wanted, moves):
    assert history(folder, "--export", wanted).stdout.splitlines() == [HEADER, *MOVES[:moves]]


def test_an_export_as_json_is_one_value(folder):
    exported = json.loads(history(folder, "--export", "1", "--json").stdout)
    assert exported == [json.loads(line) for line in (HEADER, *MOVES)]


@pytest.mark.parametrize("wanted", ["0", "4", "first", "", "9" * 30])
def test_an_unknown_game_is_refused_with_the_ids_there_are(folder, wanted):
    result = history(folder, "--export", wanted)
    assert (result.exit_code, result.stdout) == (2, "")
    assert "from 1 to 3" in result.stderr


def test_looking_at_a_new_folder_does_not_make_it(tmp_path):
    assert "No games" in history(tmp_path / "new").stdout
    assert json.loads(history(tmp_path / "new", "--json").stdout) == {"games": [], "players": []}
    assert history(tmp_path / "new", "--export", "last").exit_code == 2
    assert not list(tmp_path.iterdir())


def test_the_database_in_place_of_its_folder_is_refused(folder):
    result = history(folder / "games.sqlite3")
    assert result.exit_code == 2
    assert "not a folder" in result.stderr


def test_a_name_stays_text(tmp_path):
    with Rig(tmp_path) as rig:
        rig.store.begin(HEADER, replace(OPEN, players=("[/bold]:fox:", "Zoë\x1b[2J")))
    assert r"[/bold]:fox: 0, Zoë\x1b[2J 0" in history(tmp_path).stdout


@pytest.mark.parametrize(("within_ms", "shown"), [(1, "0.812 s"), (8, "0.81 s"), (32, "0.8 s")])
def test_a_reaction_is_no_finer_than_its_buzzer_could_tell(within_ms, shown):
    standing = replace(WON, reactions_within_ms=within_ms)
    owl = rank_players([PastGame(1, "pictureka", 0, standing)])[0]
    assert _player_row(owl)[-1] == shown


def test_a_database_that_cannot_be_read_is_a_failure_with_its_cause(folder, monkeypatch):
    monkeypatch.setattr("pi_app.store.history.reading", Mock(side_effect=OSError(13, "Denied")))
    result = history(folder)
    assert (result.exit_code, "Denied. Check the disk" in result.stderr) == (1, True)
