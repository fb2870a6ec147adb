import pygame
import pytest

from pi_app.views.screen_card import CORNERS, OnScreenCard, ScreenCard
from pi_app.views.view import View
from pi_app.workshop.checks.screen import judge_touches
from pi_app.workshop.findings import Verdict
from pi_app.workshop.prompts import Cue
from tests.pi_app.workshop.maker import Maker, run, troubles
from wiring.config import Config, Screen
from wiring.load import load_config

HDMI = '[screen]\noutput = "hdmi"  # the TV\n'


@pytest.fixture
def maker(make_table):
    return Maker(make_table(Config(screen=Screen("hdmi")), big_screen=True))


def test_a_good_screen_and_its_touch_pass(maker):
    assert [finding.brief for finding in maker.test("Screen")] == ["Screen OK", "Touch OK"]


@pytest.mark.parametrize(
    ("answer", "brief", "remedy"),
    [
        ("Cut off", "Edges are cut off", "screen.margin"),
        ("Turned", "Picture is turned", "screen.rotate"),
        ("All dark", "The screen is dark", "cable"),
    ],
)
def test_what_the_maker_sees_gets_its_remedy(maker, answer, brief, remedy):
    maker.start("Test parts", "Screen").help(but=[Cue.TEST_CARD]).reach(Cue.TEST_CARD)
    maker.table.choose(answer)
    assert remedy in troubles(maker.finish())[brief]


def test_a_screen_that_is_lost_gives_its_fault(maker):
    maker.table.screen.board_px = 0
    maker.table.daemon.faults.report("big screen", "No big screen", "No display is connected.")
    assert troubles(maker.test("Screen")) == {"No big screen": "No display is connected."}


def test_having_no_touch_screen_is_no_failure(maker):
    maker.start("Test parts", "Screen").help(but=[Cue.CORNER]).reach(Cue.CORNER)
    maker.table.click()
    assert [finding.verdict for finding in maker.finish()] == [Verdict.OK, Verdict.SKIP]


def test_a_corner_that_gives_no_touch_is_named(maker):
    maker.start("Test parts", "Screen").help(but=[Cue.CORNER]).reach(Cue.CORNER)
    maker.table.point(OnScreenCard(*CORNERS["top left"]))
    assert "top right" in troubles(maker.finish())["A corner is dead"]


@pytest.mark.parametrize(
    ("landing", "brief"),
    [
        (lambda x, y: (x + 0.03, y - 0.03), "Touch OK"),
        (lambda x, y: (1 - x, y), "Touch is turned"),
        (lambda x, y: (y, x), "Touch is turned"),
        (lambda x, y: (x * 0.8, y), "Touch is off"),
    ],
)
def test_touches_are_judged_by_where_they_land(landing, brief):
    touches = {corner: OnScreenCard(*landing(*mark)) for corner, mark in CORNERS.items()}
    assert judge_touches(touches).brief == brief


@pytest.mark.parametrize("size", [(640, 360), (480, 360), (360, 640)])
@pytest.mark.parametrize("corner", CORNERS)
def test_the_cards_frame_is_on_the_very_edge_and_its_mark_is_where_it_says(make_tv, size, corner):
    tv = make_tv(size)
    tv.show(View("Touch", big="1 of 4", stage=ScreenCard(corner)))
    edges = (tv.area.midtop, tv.area.midleft, (size[0] - 1, 50), (50, size[1] - 1))
    assert {tuple(tv.surface.get_at(pixel)) for pixel in edges} == {tuple(pygame.Color("#ffc83d"))}
    ring = pygame.mask.from_threshold(tv.surface, "#ff6b5e", (4, 4, 4)).centroid()
    touch = tv.painter.target_at(ring)
    assert (touch.across, touch.down) == pytest.approx(CORNERS[corner], abs=0.01)


def test_the_picture_follows_the_knob_and_stays_as_it_is_confirmed(maker):
    table = maker.start("Calibrate", "Screen").reach(Cue.SCREEN_SETTING).table
    table.turn(3)
    assert (table.screen.rotate, table.view.big) == (270, "270°")
    table.click()
    table.turn(9)
    assert (table.screen.margin, table.screen.rotate) == (4.5, 270)
    table.click()
    assert [finding.brief for finding in maker.finish()] == ["Screen is set"]
    assert (table.screen.margin, table.screen.rotate) == (4.5, 270)


def test_leaving_half_way_puts_the_picture_back(maker):
    table = maker.start("Calibrate", "Screen").reach(Cue.SCREEN_SETTING).table
    table.turn(1)
    table.pause()
    assert (table.screen.margin, table.screen.rotate) == (0, 0)


def test_the_commands_test_and_save_the_screen(tmp_path):
    (path := tmp_path / "cabinet.toml").write_text(f"{HDMI}margin = 3.2\n")
    words = ["--mock", "--config", path, "screen"]
    doctor = run("doctor", *words)
    assert (doctor.exit_code, "all four corners" in doctor.output) == (0, True)
    assert run("calibrate", *words).exit_code == 0
    assert load_config(path).screen == Screen("hdmi", margin=3, rotate=0)
    assert "# the TV" in path.read_text()


@pytest.mark.parametrize("command", ["doctor", "calibrate"])
def test_a_cabinet_with_no_screen_refuses(tmp_path, command):
    (path := tmp_path / "cabinet.toml").write_text("")
    result = run(command, "--mock", "--config", path, "screen")
    assert (result.exit_code, "no screen" in result.stderr) == (2, True)


def test_skipping_puts_the_picture_back(maker):
    table = maker.start("Calibrate", "Screen").reach(Cue.SCREEN_SETTING).table
    table.turn(1)
    maker.runner.on_key("s")
    assert (list(troubles(maker.finish())), table.screen.rotate) == (["Screen: skipped"], 0)


def test_a_screen_that_is_lost_is_not_calibrated(maker):
    maker.table.screen.board_px = 0
    maker.table.daemon.faults.report("big screen", "No big screen", "No display is connected.")
    assert list(troubles(maker.start("Calibrate", "Screen").finish())) == ["No big screen"]


def test_walking_away_puts_the_picture_back(maker, monkeypatch):
    monkeypatch.setattr("pi_app.workshop.calibration.screen.PATIENCE_SECONDS", 2)
    table = maker.start("Calibrate", "Screen").reach(Cue.SCREEN_SETTING).table
    table.turn(1)
    assert (list(troubles(maker.finish())), table.screen.rotate) == (["Screen: skipped"], 0)
