import pygame
import pytest

from tests.pi_app.plugin import probe

SIZE = 320, 180


@pytest.fixture
def table(make_table, games):
    table = make_table(games=games, big_screen=True)
    table.start(probe.PROBE.title)
    return table


def test_a_screenshot_has_the_games_own_drawing_and_needs_no_display(table):
    pygame.display.quit()
    image = table.screenshot(SIZE)
    assert (image.size, image.getpixel((90, 90))) == (SIZE, (0, 255, 0))
    assert not pygame.display.get_init()


def test_a_painters_failure_fails_the_test_and_spares_its_display(table, display, monkeypatch):
    monkeypatch.setattr(probe.Painter, "draw_board", lambda *_: 1 / 0)
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        table.screenshot(SIZE)
    assert pygame.display.get_surface().size == (16, 16)


def test_a_screenshot_needs_a_screen_with_pixels(table, make_table):
    with pytest.raises(ValueError, match="can't be 0 by 9"):
        table.screenshot((0, 9))
    with pytest.raises(AssertionError, match="big_screen=True"):
        make_table().screenshot()
