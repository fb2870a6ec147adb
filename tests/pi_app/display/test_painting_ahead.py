"""The big screen paints an upcoming stage unseen."""

import threading
import time
import weakref

import pygame
import pytest

from pi_app.display.big.stage_painter import BoardPainter
from pi_app.views.view import Stage, Upcoming, View

painted = []
alive = weakref.WeakSet()
may_finish = threading.Event()


class Wall(Stage, frozen=True):
    painter = f"{__name__}:WallPainter"
    colour: str


class WallPainter(BoardPainter[Wall]):
    def draw_board(self, canvas, box, now):
        for side in ("left", "right", "back"):
            key = pygame.Color(self.stage.colour).r, side, canvas.px(box.w)
            wall = self.easel.get(key, lambda key=key: paint(key), is_needed=side != "back")
            if wall:
                canvas.put(wall, box.centre)


def paint(key):
    painted.append(key[:2])
    may_finish.wait(10)
    alive.add(surface := pygame.Surface((key[2], key[2])))
    return surface


@pytest.fixture(autouse=True)
def _afresh():
    painted.clear()
    alive.clear()
    may_finish.set()


def lobby(colour=None):
    return View("Join", upcoming=colour and Upcoming("", Wall(colour)))


def prepared(tv, colour):
    tv.show(lobby(colour))
    while tv.painter.is_preparing:
        time.sleep(0.001)
    return tv


def test_it_is_whole_in_its_first_frame_and_unseen_before(tv):
    tv.show(lobby())
    plain = tv.pixels()
    prepared(tv, "red").wait(1)
    assert tv.pixels() == plain
    assert painted == [(255, "left"), (255, "right")]
    may_finish.clear()
    tv.painter.show(View("Go", stage=Wall("red")), tv.now)
    tv.painter.frame(tv.area, tv.now)
    may_finish.set()
    assert tv.painter.is_whole
    tv.wait(0)
    assert painted[2:] == [(255, "back")]


def test_the_lobby_neither_waits_nor_draws_frames_and_a_change_drops_the_rest(tv):
    may_finish.clear()
    tv.show(lobby("red"))
    assert tv.painter.is_preparing
    assert not tv.painter.is_moving
    tv.show(lobby("blue"))
    may_finish.set()
    prepared(tv, "blue")
    assert (255, "right") not in painted
    assert len(alive) == 2
    tv.show(lobby())
    assert len(alive) == 0


def test_it_is_painted_again_for_another_size_of_window(tv):
    prepared(tv, "red")
    tv.area = tv.area.inflate(-64, -36)
    prepared(tv, "red")
    assert (len(painted), len(alive)) == (4, 2)


def test_a_painter_that_fails_is_reported_once_under_its_own_game(tv):
    failures = []
    tv.painter.when_failed = lambda game, reason: failures.append(game)
    tv.show(View("Resume", upcoming=Upcoming("walls", Wall("no colour"))))
    tv.wait(1)
    assert failures == ["walls"]
