"""An added game can break only itself: by a raise, or a value of the wrong type, in any hook."""

import contextlib
import json
import sys

import pytest
from click.testing import CliRunner

from pi_app.commands import main
from pi_app.display.big.messages import PackedView
from pi_app.display.oled import figures
from pi_app.engine.errors import GAME_ERRORS
from pi_app.simulator.board_art import BoardArt
from pi_app.simulator.glance import Glance
from pi_app.simulator.text_cabinet import text_cabinet
from pi_app.store.history import past_games
from pi_app.views.view import View
from tests.installing import install_entry_points
from tests.pi_app.plugin import probe
from wiring.config import Config, Pictures, Sound


def fail():
    raise KeyError("the probe's slip")


WRONG = {
    "an object": object,
    "a fraction": lambda: 0.5,
    "None": lambda: None,
    "a list": lambda: [3.5],
}
COMMAND_HOOKS = {
    "demo probe --headless": ["ProbeBot.demo_options", "ProbeBot.act", "Step.view"],
    "replay game.jsonl": [
        "referee",
        "Referee.start",
        "Referee.apply",
        "Referee.standing",
        "Standing.details",
    ],
    "pictures": ["Reader.__init__", "Reader.listing"],
    "kit --out kit --paper a4 --game probe": ["kit", "paint_piece", "Reader.picture_set"],
}
ELSEWHERE = {
    *("ProbeBot.demo_options", "Standing.details", "Reader.listing", "Reader.picture_set"),
    *("kit", "paint_piece", "board_art", "Figure.words", "Referee.legal_moves"),
}
TABLE_HOOKS = sorted(probe.HOOKS - ELSEWHERE)
CONFIG = Config(pictures=Pictures(kit="00X5GJ"), sound=Sound(output="none"))


class Stopped(Exception):
    pass


def tour(table, tv):
    """Reaches every hook that a game meets at the table. It ends early if the game is stopped."""

    def do(gesture, *arguments):
        gesture(*arguments)
        if table.daemon.host.game_faults.stop_count:
            raise Stopped

    def draw():
        tv.painter.when_failed = table.screen.when_failed
        tv.show(PackedView.of(table.view).unpack()[0])
        return tv.painter.target_at((100, 100)) or probe.OnDisc()

    figures.draw_figure.cache_clear()
    do(table.choose, "Probe")
    for buzzer in (1, 2):
        do(table.tap, buzzer)
    for label in ("Size", "Large", "Start"):
        do(table.choose, label)
    do(table.point, draw())
    do(table.hold, 1)
    do(table.click)
    do(table.tap, 1)
    do(table.turn, 1)
    do(table.wait, 14)
    for labels in (
        ["Resume"],
        ["Fix a score", "Fox", "0"],
        ["Undo", "Play on"],
        ["Players", "Frog", "Play on"],
    ):
        do(table.wait, 3)
        do(table.pause)
        for label in labels:
            do(table.choose, label)
    do(table.finish_game)
    do(table.wait, 3)
    if not table.faults:  # a rematch would clear them
        do(table.tap, 1)


@pytest.fixture
def toured(make_table, make_tv, games, tmp_path):
    def run():
        table = make_table(CONFIG, data=tmp_path, big_screen=True, games=games, strict=False)
        # A hook that does nothing at all can leave the tour with no choice to make.
        with contextlib.suppress(Stopped, LookupError):
            tour(table, make_tv())
        table.wait(0.3)
        return table

    return run


def assert_all_else_works(table, make_table, games, data):
    if table.daemon.host.game is None:
        assert table.view.line == "Choose a game" or table.view.big == "Resume"
        table.choose("Small World")
    table.close()
    assert all(game.is_readable for game in past_games(data))
    table = make_table(CONFIG, data=data, games=games, strict=False)
    table.start("Pictureka!")
    table.tap(1)
    assert '"colour"' in table.record[-1]
    table.close()


def test_the_tour_reaches_every_hook_with_no_fault(toured):
    assert toured().faults == []
    assert probe.reached == set(TABLE_HOOKS)


@pytest.mark.parametrize("hook", TABLE_HOOKS)
def test_a_raise_is_a_fault_that_names_the_game(toured, slips, hook, make_table, games, tmp_path):
    slips[hook] = fail
    table = toured()
    assert any("Probe" in fault and "the probe's slip" in fault for fault in table.faults)
    assert table.view.warning or table.daemon.host.game is not None
    assert_all_else_works(table, make_table, games, tmp_path)


@pytest.mark.parametrize("hook", TABLE_HOOKS)
def test_a_wrong_value_does_no_harm_beyond_the_game(
    toured, slips, hook, make_table, games, tmp_path, monkeypatch
):
    monkeypatch.setattr("pi_app.bots.autoplay.LONGEST_GAME_SECONDS", 20)
    for value in WRONG.values():
        slips[hook] = value
        table = toured()
        assert all("Probe" in fault for fault in table.faults)
        assert_all_else_works(table, make_table, games, tmp_path)


@pytest.mark.parametrize(
    "hook", ["Step.on_tap", "Referee.apply", "Painter.draw", "Figure.draw_oled"]
)
def test_sys_exit_ends_only_the_game(toured, slips, hook):
    slips[hook] = sys.exit
    assert "SystemExit" in toured().faults[0]


@pytest.mark.parametrize("hook", ["Step.on_tap", "new_setup", "Painter.draw", "Figure.draw_oled"])
def test_a_strict_table_raises(make_table, make_tv, games, slips, hook):
    slips[hook] = fail
    with pytest.raises(GAME_ERRORS, match="the probe's slip"):
        tour(make_table(CONFIG, big_screen=True, games=games), make_tv((480, 270)))


@pytest.fixture
def buzztower(tmp_path, monkeypatch):
    install_entry_points({"probe": f"{probe.__name__}:PROBE"}, tmp_path, monkeypatch)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("pi_app.bots.autoplay.LONGEST_GAME_SECONDS", 20)
    lines = [{"game": "probe", "players": ["Fox", "Owl"]}, {"move": "point"}]
    (tmp_path / "game.jsonl").write_text("\n".join(map(json.dumps, lines)))
    return lambda words: CliRunner().invoke(main, words.split(), catch_exceptions=False)


@pytest.mark.parametrize(
    ("command", "hook"),
    [(command, hook) for command, hooks in COMMAND_HOOKS.items() for hook in hooks],
)
def test_a_command_names_the_game_that_failed(buzztower, slips, command, hook, caplog):
    assert buzztower(command).exit_code == 0
    slips[hook] = fail
    result = buzztower(command)
    assert result.exit_code == 1
    assert "probe" in result.stderr.lower()
    assert "the probe's slip" in result.stderr + caplog.text
    for value in WRONG.values():
        slips[hook] = value
        result = buzztower(command)
        assert result.exit_code == 0 or "probe" in result.stderr.lower()


@pytest.mark.guide
def test_the_other_games_are_still_listed_and_printed(buzztower, slips, tmp_path):
    slips.update({"Reader.listing": fail, "paint_piece": fail})
    assert "things with wheels" in buzztower("pictures").stdout
    result = buzztower("kit --out kit --paper a4 --game probe --game small-world")
    assert (result.exit_code, "The kit is made without it" in result.stderr) == (1, True)
    assert sorted(path.name for path in (tmp_path / "kit").iterdir())[3:] == [
        "a4-4-small-world-boards.pdf",
        "a4-5-small-world-cards.pdf",
        "a4-6-pieces.pdf",
    ]


@pytest.mark.parametrize("slip", [fail, *WRONG.values()])
def test_the_simulator_draws_plain_boards_and_words(display, pictures, slips, slip):
    slips.update({"board_art": slip, "Figure.words": slip})
    art, failures = BoardArt({"probe": probe.PROBE}, pictures), []
    art.when_failed = lambda game, reason: failures.append(game)
    assert art.side(art.owner("probe"), 1, False, (60, 40)).get_size() == (60, 40)
    assert (failures, art.owner("probe")) == (["probe"], "")
    glance = Glance(2, view=View("Probing", probe.Figure()))
    assert "Probing" in text_cabinet(glance, 80, 9, ascii_only=True).renderables[0].renderable.plain
