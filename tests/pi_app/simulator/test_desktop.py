"""The simulator's window, played through SDL's own events."""

import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest.mock import Mock, call

import pygame
import pytest
from msgspec.structs import replace

from hardware.inputs.events import BUZZERS, Input
from pi_app.display.drawing.canvas import Canvas
from pi_app.display.drawing.no_display import NoDisplay
from pi_app.display.drawn_figure import DrawnFigure
from pi_app.engine.discovery import installed_games
from pi_app.simulator import desktop, simulate
from pi_app.simulator.advice import advice_sprites, split_for_advice
from pi_app.simulator.board_art import BoardArt
from pi_app.simulator.cabinet import WIDTH, draw_cabinet
from pi_app.simulator.glance import Glance
from pi_app.views.view import View
from tests.pi_app.content.family import family_gallery
from wiring.builds import BUILDS, build_config
from wiring.config import Config, Pictures, Sound
from wiring.errors import Refusal

SILENT = Config(sound=Sound("none"))


class Player:
    def __init__(self):
        self.is_seated = threading.Event()

    def sit(self, loop, daemon, mock):
        self.loop, self.daemon, self.pins = loop, daemon, mock.pins
        self.is_seated.set()

    def key(self, kind, name):
        key = getattr(pygame, f"K_{name}")
        pygame.event.post(
            pygame.Event(kind, key=key, scancode=getattr(pygame, f"KSCAN_{name}"), mod=0)
        )

    def strike(self, name):
        time.sleep(0.4)  # a screen ignores presses at first
        self.key(pygame.KEYDOWN, name)
        self.key(pygame.KEYUP, name)

    def mouse(self, kind, across, down):
        width, height = pygame.display.get_window_size()
        pygame.event.post(pygame.Event(kind, button=1, pos=(across * width, down * height)))

    def until(self, condition):
        give_up = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < give_up, self.daemon.view
            time.sleep(0.01)


def play(script, config=SILENT):
    player = Player()

    def run():
        try:
            assert player.is_seated.wait(30)
            script(player)
        finally:
            pygame.event.post(pygame.Event(pygame.QUIT))

    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(run)
        simulate(config, data=None, seed=1, when_started=player.sit)
        playing.result()


def test_keys_reach_a_dealt_game_and_its_pause_menu():
    def script(player):
        player.strike("RIGHT")
        player.until(lambda: player.daemon.view.big == "Small World")
        player.strike("1")
        player.strike("2")
        player.until(lambda: len(player.daemon.view.scores) == 2)
        player.strike("RETURN")
        player.until(lambda: player.daemon.view.stage)
        player.strike("ESCAPE")
        player.until(lambda: player.daemon.view.line == "Paused")

    play(script)


@pytest.mark.guide
@pytest.mark.parametrize("build", BUILDS)
def test_each_build_starts_a_game(build):
    def script(player):
        player.strike("1")
        player.strike("2")
        player.until(lambda: len(player.daemon.view.scores) == 2)
        player.strike("RETURN")
        player.until(lambda: player.daemon.view.stage)

    play(script, replace(build_config(build), sound=SILENT.sound))


def test_the_mouse_works_the_cabinet_and_the_big_screen():
    def script(player):
        pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=-1))
        player.until(lambda: player.daemon.view.big == "Small World")
        time.sleep(0.4)
        player.mouse(pygame.MOUSEBUTTONDOWN, 0.53, 0.55)
        player.until(lambda: len(player.daemon.view.choices) > 8)  # Pictureka!'s options
        player.mouse(pygame.MOUSEBUTTONDOWN, 0.127, 0.69)
        player.until(lambda: player.pins.is_closed(2))
        player.mouse(pygame.MOUSEBUTTONUP, 0.9, 0.1)
        player.until(lambda: not player.pins.is_closed(2))

    play(script)


def test_stopping_the_loop_closes_the_window():
    simulate(SILENT, data=None, when_started=lambda loop, daemon, mock: loop.stop())
    assert not pygame.display.get_init()


def test_a_daemon_that_refuses_to_start_says_why_and_closes_the_window():
    with pytest.raises(Refusal, match="kit code"):
        simulate(Config(pictures=Pictures(kit="?")), data=None)
    assert not pygame.display.get_init()


def test_under_nohup_a_hang_up_stays_ignored():
    handlers = []

    def look(loop, daemon, mock):
        handlers.append(signal.getsignal(signal.SIGHUP))
        loop.stop()

    before = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    try:
        simulate(SILENT, data=None, when_started=look)
    finally:
        signal.signal(signal.SIGHUP, before)
    assert handlers == [signal.SIG_IGN]


def test_the_window_opens_with_the_daemons_pictures_though_the_folder_is_bad(tmp_path, monkeypatch):
    family_gallery(tmp_path, "Rex.png")
    (tmp_path / "Jo.png").touch()
    galleries, make_pictures = [], desktop.Pictures

    def spoil_the_folder(gallery):
        galleries.append(gallery)
        (tmp_path / "Rex.png").unlink()
        return make_pictures(gallery)

    def look(loop, daemon, mock):
        galleries.append(daemon.host.gallery)
        loop.stop()

    monkeypatch.setattr(desktop, "Pictures", spoil_the_folder)
    config = Config(sound=Sound("none"), pictures=Pictures(folder=str(tmp_path)))
    simulate(config, data=None, when_started=look)
    assert [list(gallery.photos) for gallery in galleries] == [["own_rex"], ["own_rex"]]


def test_a_crash_on_the_loop_is_not_swallowed():
    with pytest.raises(ZeroDivisionError):
        simulate(SILENT, data=None, when_started=lambda loop, daemon, mock: 1 / 0)


def drawn(pictures, glance):
    canvas = Canvas(pygame.Rect(0, 0, 334, 668), pictures, WIDTH, WIDTH)
    draw_cabinet(canvas, glance, BoardArt(installed_games(), pictures))
    surface = pygame.Surface((334, 668))
    surface.fblits([(sprite.surface, sprite.rect) for sprite in canvas.sprites])
    return canvas, pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize(
    "change",
    [
        {"lit": frozenset({4})},
        {"pushed": frozenset({Input.BUZZER6})},
        {"pushed": frozenset({Input.KNOB_PUSH})},
        {"clicks": 1},
        {"dots": b"\xff" + bytes(8191)},
        {"angles": (0, 0, 90, 0)},
        {"angles": (180, 0, 0, 0)},
    ],
    ids=lambda change: next(iter(change)),
)
def test_the_cabinet_shows_each_part_of_its_state(display, pictures, change):
    assert drawn(pictures, Glance(6, **change))[1] != drawn(pictures, Glance(6))[1]


@pytest.mark.parametrize("count", [2, 6])
def test_the_mouse_reaches_each_control_that_is_fitted(display, pictures, count):
    canvas, _ = drawn(pictures, Glance(count))
    spots = (canvas.spot_at((x, y)) for x in range(0, 334, 8) for y in range(0, 668, 8))
    assert {spot[0] for spot in spots if spot} == {*BUZZERS[:count], Input.KNOB_PUSH, -1, 1}


def test_advice_has_a_strip_of_its_own_and_stays_inside_it(display, pictures):
    area = pygame.Rect(0, 0, 800, 400)
    strip, rest = split_for_advice(area)
    assert (strip.union(rest), strip.colliderect(rest)) == (area, False)
    short, long = (
        advice_sprites(strip, pictures, f"Run `{'sudo cp rules ' * count}`, then plug it in.")
        for count in (1, 30)
    )
    assert len(long) > len(short)
    assert all(strip.contains(sprite.rect) for sprite in long)


AREA = pygame.Rect(0, 0, 640, 320)


@pytest.fixture
def simulation():
    return Mock(glance=Glance(2), loop=Mock(call_soon=lambda job: job()))


@pytest.fixture
def window(display, pictures, simulation):
    with closing(desktop.Desktop(simulation, pictures, BoardArt({}, pictures), Mock())) as window:
        window.screen.show(View("Hello"))
        yield window


def words_in(window):
    return {getattr(each.surface, "text", ""): each.rect for each in window.frame(AREA, 0)}


def key_down(window, name, mod=0):
    key, scancode = getattr(pygame, f"K_{name}"), getattr(pygame, f"KSCAN_{name}")
    window.handle(pygame.Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod))


def test_tab_gives_the_big_screen_the_whole_window_but_alt_tab_does_not(window):
    beside = words_in(window)["Hello"]
    key_down(window, "TAB", pygame.KMOD_LALT)
    assert words_in(window)["Hello"] == beside
    window.handle(pygame.Event(pygame.KEYUP, scancode=pygame.KSCAN_TAB))
    key_down(window, "TAB")
    key_down(window, "TAB")  # it repeats
    assert words_in(window)["Hello"].centerx == pytest.approx(AREA.centerx, abs=1)
    assert beside.centerx > AREA.centerx + 50


def test_a_key_that_repeats_pushes_once(window, simulation):
    key_down(window, "1")
    key_down(window, "1")
    assert simulation.switches.mock_calls == [call.push(Input.BUZZER1)]


def test_a_click_beside_the_knob_turns_it_and_one_on_nothing_does_nothing(window, simulation):
    window.screen.when_pointed = simulation.switches.pointed
    window.frame(AREA, 0)
    [box] = [box for box, control, _ in window._canvas.spots if control == -1]
    for pixel in (window._canvas.to_pixels(box.centre), (639, 0)):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            window.handle(pygame.Event(kind, button=1, pos=pixel))
    assert simulation.switches.mock_calls == [call.turn(-1)]


def test_advice_shows_until_a_game_needs_the_window(window, simulation):
    simulation.glance = Glance(2, advice="Unplug")
    assert split_for_advice(AREA)[0].contains(words_in(window)["Unplug"])
    simulation.glance = Glance(2, advice="Unplug", view=View("", game="quiz"))
    assert "Unplug" not in words_in(window)


def test_a_games_failed_drawing_reaches_the_daemon(window):
    window.screen.when_failed = failed = Mock()
    window.screen.show(View("Hello", DrawnFigure(), game="quiz"))
    assert "Hello" in words_in(window)
    [(game, reason)] = [each.args for each in failed.call_args_list]
    assert (game, reason.split()[0]) == ("quiz", "NotImplementedError")


def test_with_no_window_the_terminal_is_used_and_the_reason_given(monkeypatch, capsys):
    monkeypatch.setattr(desktop, "play_in_window", Mock(side_effect=NoDisplay("X is away")))
    monkeypatch.setattr("pi_app.simulator.terminal.play_in_terminal", in_terminal := Mock())
    simulate(SILENT, data=None)
    assert (in_terminal.call_count, capsys.readouterr().err) == (1, "No window: X is away.\n")
