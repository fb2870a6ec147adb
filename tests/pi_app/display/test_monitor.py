import os
import sys
import threading
from contextlib import closing
from unittest.mock import Mock

import pygame
import pytest

from pi_app.content.gallery import Gallery
from pi_app.display.big.messages import Failed, PackedView, Settings, Shown, line_of, message_in
from pi_app.display.big.monitor import Monitor
from pi_app.display.drawing.box import Box
from pi_app.display.drawing.canvas import Canvas
from pi_app.display.drawing.dots import dots_of
from pi_app.display.drawing.no_display import NoDisplay
from pi_app.display.drawing.oled import draw_oled
from pi_app.display.drawing.window import Window
from pi_app.display.oled import PAGE_SECONDS, frame_of, paint, polled
from pi_app.views.pointer import OnChoice
from pi_app.views.view import View
from tests.pi_app.display.samples import SAMPLES


@pytest.fixture
def window():
    with closing(Window("Test", aspect=16 / 9)) as window:
        pygame.event.clear()
        yield window


def monitor_of(view, replies, *, shows_oled=False):
    monitor = Monitor(Settings(False, shows_oled, None), replies.append)
    monitor.view = view
    return monitor


@pytest.mark.parametrize("name", SAMPLES)
def test_a_view_survives_the_pipe(name):
    assert message_in(line_of(PackedView.of(SAMPLES[name]))).unpack() == (SAMPLES[name], "")


def test_a_click_goes_back_as_a_target(window):
    replies = []
    monitor = monitor_of(SAMPLES["lobby"], replies)
    window.draw(monitor, 0)
    middle = pygame.display.get_surface().get_rect().center
    for button in (pygame.BUTTON_RIGHT, pygame.BUTTON_LEFT):
        monitor.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, button=button, pos=middle))
    assert [type(reply) for reply in replies] == [Shown, OnChoice]
    assert replies[1] == OnChoice(1)


def finger(x=0.5, y=0.5, touch_id=7):
    return pygame.Event(pygame.FINGERDOWN, touch_id=touch_id, x=x, y=y)


@pytest.mark.parametrize("is_touch", [True, False], ids=["a tap", "a click"])
def test_a_press_that_sdl_reports_as_both_finger_and_mouse_counts_once(window, is_touch):
    replies = []
    monitor = monitor_of(SAMPLES["lobby"], replies)
    window.draw(monitor, 0)
    middle = pygame.display.get_surface().get_rect().center
    monitor.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=middle, touch=is_touch))
    monitor.handle(finger(touch_id=7 if is_touch else -1))
    assert replies[1:] == [OnChoice(1)]


def test_the_arrow_shows_only_while_a_mouse_is_in_use():
    def motion(rel, *, touch=False):
        return pygame.Event(pygame.MOUSEMOTION, rel=rel, touch=touch)

    with closing(Window("Test", aspect=16 / 9, full_screen=True)):
        monitor, seen = monitor_of(SAMPLES["lobby"], []), []
        for event in (motion((0, 0)), motion((4, 0), touch=True), motion((0, 1)), finger()):
            monitor.handle(event)
            seen.append(pygame.mouse.get_visible())
    assert seen == [False, False, True, False]


def test_a_still_window_draws_once_then_again_only_when_uncovered(window):
    monitor = monitor_of(SAMPLES["roll"], [])
    frame, frames = monitor.frame, []

    def counted(area, now):
        frames.append(now)
        if len(frames) == 1:
            uncover = pygame.Event(pygame.WINDOWEXPOSED)
            threading.Timer(0.2, pygame.event.post, [uncover]).start()
        else:
            threading.Timer(0.2, window.stop).start()
        return frame(area, now)

    monitor.frame = counted
    window.run(monitor, 0.01)
    assert len(frames) == window.frames_drawn == 2


def dots_seen(monitor):
    sprites = monitor.frame(pygame.Rect(0, 0, 1336, 668), 0)
    [oled] = [sprite.surface for sprite in sprites if sprite.surface.get_size() == (256, 128)]
    return bytes(255 * (oled.get_at((2 * x, 2 * y)).g > 128) for y in range(64) for x in range(128))


def test_with_no_pi_the_window_shows_the_oleds_own_dots(display):
    view = SAMPLES["roll"]
    assert dots_seen(monitor_of(view, [], shows_oled=True)) == dots_of(paint(view, Gallery()))


def test_with_no_pi_the_window_wakes_to_turn_the_oleds_pages(display, monkeypatch):
    now, view = 0, View("one two three four five six seven eight nine ten " * 2, big="Fox")
    monkeypatch.setattr(polled, "monotonic", lambda: now)
    monitor, count = monitor_of(view, [], shows_oled=True), frame_of(view, Gallery()).page_count
    assert count > 1
    for page in range(count + 1):
        assert dots_seen(monitor) == dots_of(frame_of(view, Gallery(), page).image)
        assert not monitor.is_moving
        now += PAGE_SECONDS
        assert monitor.is_moving


def test_a_driver_that_draws_nowhere_is_no_display(display, monkeypatch):
    monkeypatch.delenv("SDL_VIDEODRIVER")  # the dummy driver is up, as if SDL had fallen back on it
    monkeypatch.setenv("DISPLAY", ":0")  # or this computer's own display would be looked into
    with pytest.raises(NoDisplay, match="no display"):
        Window("Test", aspect=2)


def test_a_frame_that_changes_nothing_is_followed_by_a_rest(window, monkeypatch):
    class AwaitingPictures:
        is_moving = True

        def frame(self, area, now):
            story.append("frame")
            if story.count("frame") == 4:
                window.stop()
            return []

        def handle(self, event):
            pass

    story = []
    monkeypatch.setattr(threading.Event, "wait", lambda event, seconds: story.append(seconds))
    window.run(AwaitingPictures(), 0.04)
    assert story == ["frame", "frame", 0.04, "frame", 0.04, "frame", 0.04]


def test_a_view_that_cannot_be_unpacked_is_shown_plain_and_its_game_is_named(display):
    replies, plain = [], View("Go", game="quiz")
    monitor = monitor_of(None, replies)
    monitor.receive(PackedView(plain, b"cno_such_game\nStage\n."))
    [failed] = replies
    assert (monitor.view, failed.game) == (plain, "quiz")
    assert "No module named 'no_such_game'" in failed.reason


def test_a_target_that_cannot_be_sent_is_its_games_failure(window):
    reply = Mock(side_effect=[None, TypeError("cannot pickle"), None])
    monitor = Monitor(Settings(False, False, None), reply)
    monitor.view = View("Go", game="quiz")
    window.draw(monitor, 0)
    monitor.handle(finger())
    [failed] = reply.call_args.args
    assert (type(failed), failed.game) == (Failed, "quiz")
    assert "cannot pickle" in failed.reason


def test_a_large_oled_has_a_fine_gap_over_each_row_of_dots(display, pictures):
    canvas = Canvas(pygame.Rect(0, 0, 1080, 1080), pictures, 1080, 1080)
    draw_oled(canvas, Box(0, 0, 4 * 128 + 20, 400), b"\xff" * 8192)
    lit = canvas.sprites[-1].surface
    assert lit.get_size() == (512, 256)
    assert [y for y in range(256) if lit.get_at((9, y)).b < 200] == list(range(0, 256, 4))


def test_f11_fills_the_screen_and_gives_the_window_back_but_not_on_a_console(window, monkeypatch):
    def after_f11():
        window._handle(pygame.Event(pygame.KEYUP, key=pygame.K_F11), None)
        return pygame.display.get_surface().get_size()

    pygame.display.set_mode((500, 300), pygame.RESIZABLE)
    assert [after_f11(), after_f11()] == [pygame.display.get_desktop_sizes()[0], (500, 300)]
    monkeypatch.setattr("pi_app.display.drawing.window.is_on_console", lambda: True)
    assert after_f11() == (500, 300)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a console to draw on")
def test_with_no_desktop_sdl_is_sent_to_the_hdmi_port_and_a_failure_is_explained(monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(pygame.display, "init", Mock(side_effect=pygame.error("not available")))
    monkeypatch.setattr(pygame.display, "quit", Mock())
    monkeypatch.setattr("pi_app.display.drawing.kms.explain", lambda why: NoDisplay(f"kms: {why}"))
    with pytest.raises(NoDisplay, match="kms: not available"):
        Window("Test", aspect=2)
    assert (os.environ["SDL_VIDEODRIVER"], os.environ["SDL_RENDER_DRIVER"]) == (
        "kmsdrm",
        "opengles2",
    )


def test_a_4k_display_is_drawn_at_half_its_size(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(3840, 2160)])
    monkeypatch.setattr(pygame.display, "set_mode", set_mode := Mock())
    Window("Test", aspect=2, full_screen=True).close()
    set_mode.assert_called_once_with((1920, 1080), pygame.FULLSCREEN | pygame.SCALED)


def test_the_oled_is_blank_until_a_view_comes_and_keeps_its_page_when_redrawn(display, monkeypatch):
    monkeypatch.setattr(polled, "monotonic", lambda: 0)
    monitor = monitor_of(None, [], shows_oled=True)
    sprites = monitor.frame(pygame.Rect(0, 0, 640, 320), 0)
    assert min(sprite.x for sprite in sprites) >= 147  # the OLED's column ends there
    view = View("one two three four five six seven eight nine ten " * 2, big="Fox")
    pager = polled.PolledPager(Gallery(), print)
    assert pager.paint(view) == pager.paint(view) == paint(view, Gallery())
