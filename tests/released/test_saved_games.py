"""Games that a release saved must open, resume and replay alike in every later one.

Each folder is named after the release's commit. Never regenerate one: families have the like.
"""

import json
import shutil
from pathlib import Path

import msgspec
import pytest
from click.testing import CliRunner

from pi_app.commands import main
from pi_app.content.gallery import Gallery
from pi_app.games.pictureka.tiles.tile_set import tile_set
from wiring.load import load_config

HERE = Path(__file__).parent
SAVED = sorted(path.parent for path in HERE.glob("*/*/expected.json"))
UNFINISHED = [folder for folder in SAVED if folder.name.endswith("-unfinished")]
DEALT = [folder for folder in SAVED if '"deal":true' in (folder / "record.jsonl").read_text()]


def each(folders):
    return pytest.mark.parametrize("saved", folders, ids=lambda f: f"{f.parent.name}-{f.name}")


def expected_of(saved):
    return json.loads((saved / "expected.json").read_text())


def config_of(saved):
    return saved.parent / expected_of(saved)["config"]


def buzztower(*words, status=0):
    result = CliRunner().invoke(main, list(map(str, words)))
    assert result.exit_code == status, result.output
    return result.output


def as_json(value):
    return json.loads(msgspec.json.encode(value))


@pytest.fixture
def data(saved, tmp_path):
    return shutil.copytree(saved, tmp_path / "data")


@pytest.fixture
def resumed(saved, data, make_table):
    expected = expected_of(saved)
    table = make_table(load_config(config_of(saved)), data=data, big_screen=expected["big_screen"])
    table.wait(8)
    assert list(table.board_angles) == expected["board_angles"]
    table.choose("Resume")
    return table


def test_no_kind_of_game_is_missing():
    assert (len(SAVED), len(UNFINISHED), len(DEALT)) == (16, 8, 10)


@each(SAVED)
def test_its_record_replays(saved):
    words = "replay", saved / "record.jsonl", "--config", config_of(saved), "--json"
    assert json.loads(buzztower(*words)).items() >= expected_of(saved)["standing"].items()


@each(DEALT)
def test_a_dealt_record_is_still_checked_card_by_card(saved, tmp_path):
    header, *moves = (saved / "record.jsonl").read_text().splitlines()
    reshuffled = json.dumps({**json.loads(header), "seed": 1})
    (tmp_path / "game.jsonl").write_text("\n".join([reshuffled, *moves]))
    words = "replay", tmp_path / "game.jsonl", "--config", config_of(saved)
    assert "illegal move" in buzztower(*words, status=2)


@each(SAVED)
def test_its_database_lists_and_exports(saved, data):
    [game] = json.loads(buzztower("history", "--data", data, "--json"))["games"]
    for key in ("players", "scores", "over", "winners", "best_reactions_ms"):
        assert game[key] == expected_of(saved)["standing"][key]
    exported = buzztower("history", "--data", data, "--export", "last")
    assert exported == (saved / "record.jsonl").read_text()


@each(UNFINISHED)
def test_it_resumes_with_the_same_cards_and_time(saved, resumed):
    expected, sitting = expected_of(saved), resumed.daemon.host.sitting
    assert as_json(resumed.standing) == expected["standing"]
    assert sitting.seconds_left == expected["seconds_left"]
    referee = sitting.record.referee
    moves = [msgspec.json.encode(move).decode() for move in referee.legal_moves(sitting.state)]
    assert moves[:12] == expected["legal_moves"]
    if "sure" in expected:
        assert sorted(as_json(referee.answers(sitting.state))) == expected["sure"]
        accepted = referee.answers(sitting.state, arguable=True)
        assert sorted(as_json(accepted)) == expected["accepted"]


@each(UNFINISHED)
def test_it_plays_on_to_the_end_in_the_same_record(saved, resumed, data):
    if saved.name.startswith("quiz"):
        resumed.choose("No")
        resumed.tap(3)
        resumed.choose("Yes")
    resumed.finish_game()
    assert (resumed.standing.over, resumed.faults) == (True, [])
    resumed.close()
    exported = buzztower("history", "--data", data, "--export", "1")
    assert exported.startswith((saved / "record.jsonl").read_text())
    (data / "whole.jsonl").write_text(exported)
    words = "replay", data / "whole.jsonl", "--config", config_of(saved), "--json"
    assert json.loads(buzztower(*words))["scores"] == list(resumed.standing.scores)


@pytest.mark.parametrize("layout", sorted(HERE.glob("*/kit-*.json")), ids=lambda path: path.stem)
def test_a_kit_code_gives_the_same_tiles_and_cards(layout):
    tiles = tile_set(layout.stem.removeprefix("kit-"), Gallery(layout.parent / "family"))
    faces = {
        f"{n}{'AB'[side]}": tiles.face(n, side) for n in range(1, 10) for side in (False, True)
    }
    assert as_json({**faces, **tiles.decks}) == json.loads(layout.read_text())
