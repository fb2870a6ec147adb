"""Televisions that hide their edges, and panels that are turned, tall or small."""

import time

import pygame
import pytest

from pi_app.display.big.messages import Placement, Settings
from pi_app.display.big.monitor import Monitor
from pi_app.display.drawing.backdrop import backdrop
from pi_app.display.drawing.canvas import Sprite
from pi_app.games.pictureka.tiles.density import density_for, is_playable
from pi_app.views.pointer import OnChoice, OnScene
from tests.pi_app.display.samples import SAMPLES
from wiring.errors import Refusal
from wiring.load import load_config


class Mounted:
    def __init__(self, name, size, **placement):
        self.replies = []
        settings = Settings(False, False, "", placement=Placement(**placement))
        self.monitor = Monitor(settings, self.replies.append)
        self.monitor.view = SAMPLES[name]
        self.area = pygame.Rect((0, 0), size)
        self.sprites = self.monitor.frame(self.area, 0)
        while self.monitor.is_moving:
            time.sleep(0.005)
            self.sprites = self.monitor.frame(self.area, 0)
        self.monitor.close()

    def picture(self):
        surface = pygame.Surface(self.area.size)
        sprites = [Sprite(backdrop(self.area.size), 0, 0), *self.sprites]
        surface.fblits([(sprite.surface, sprite.rect) for sprite in sprites])
        return surface

    def touch(self, pixel):
        self.replies.clear()
        self.monitor.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=pixel, touch=False))
        return self.replies[0] if self.replies else None


@pytest.mark.parametrize("name", ["pause", "tiles-blue", "room-hand"])
def test_nothing_is_drawn_in_the_margin(display, name):
    whole, inset = Mounted(name, (640, 360)), Mounted(name, (640, 360), margin=5)
    seen = pygame.Rect(32, 18, 576, 324)
    assert not all(seen.contains(sprite.rect) for sprite in whole.sprites)
    assert all(seen.inflate(2, 2).contains(sprite.rect) for sprite in inset.sprites)


@pytest.mark.parametrize("degrees", [90, 180, 270])
def test_the_picture_and_its_touches_turn_together(display, degrees):
    upright = Mounted("room-hand", (640, 360), margin=3)
    size = (640, 360) if degrees == 180 else (360, 640)
    turned = Mounted("room-hand", size, margin=3, rotate=degrees)
    expected = pygame.transform.rotate(upright.picture(), -degrees)
    assert pygame.image.tobytes(turned.picture(), "RGB") == pygame.image.tobytes(expected, "RGB")
    for x, y in [(100, 120), (550, 120), (550, 200)]:
        dot = pygame.Surface((640, 360))
        dot.set_at((x, y), "white")
        moved = pygame.mask.from_threshold(
            pygame.transform.rotate(dot, -degrees), "white", (9,) * 3
        )
        assert turned.touch(moved.centroid()) == upright.touch((x, y)) is not None


def test_a_portrait_panel_gets_a_board_as_wide_as_itself(make_tv):
    tv = make_tv((720, 1280))
    tv.show(SAMPLES["lobby"])
    assert tv.painter.board_px == 693
    assert (is_playable(693), density_for(693)) == (True, "roomy")


@pytest.mark.parametrize("size", [(360, 640), (300, 400)])
def test_every_view_fits_a_portrait_panel_with_its_choices_in_reach(make_tv, size):
    tv = make_tv(size)
    for name, view in SAMPLES.items():
        tv.show(view)
        tv.wait(10)
        assert all(tv.area.inflate(12, 12).contains(s.rect) for s in tv.sprites), name
        reached = tv.targets(6)
        choices = {target.index for target in reached if isinstance(target, OnChoice)}
        assert choices == set(range(len(view.choices))), name
        if name == "room-hand":
            assert sum(isinstance(target, OnScene) for target in reached) == 4


@pytest.mark.parametrize(("board_px", "is_warned"), [(462, True), (623, False)])
def test_a_small_panel_says_so_once_before_pictureka(make_table, board_px, is_warned):
    table = make_table(big_screen=True)
    table.screen.board_px = board_px
    table.start("Pictureka!")
    assert (table.view.big == "Small screen") is is_warned
    table.tap(1)
    assert table.view.big != "Small screen"


@pytest.mark.parametrize(
    ("text", "values"), [('margin = "4.5%"\nrotate = "90°"', (4.5, 90)), ("", (0, 0))]
)
def test_the_config_takes_a_margin_and_a_turn(tmp_path, text, values):
    (tmp_path / "cabinet.toml").write_text(f"[screen]\n{text}", encoding="utf-8")
    screen = load_config(tmp_path / "cabinet.toml").screen
    assert (screen.margin, screen.rotate) == values


@pytest.mark.parametrize(
    ("text", "remedy"),
    [("margin = 50", "from 0 to 20"), ("margin = -1", "from 0 to 20"), ("rotate = 45", "or 270")],
)
def test_a_bad_margin_or_turn_is_refused(tmp_path, text, remedy):
    (tmp_path / "cabinet.toml").write_text(f"[screen]\n{text}")
    with pytest.raises(Refusal, match=remedy):
        load_config(tmp_path / "cabinet.toml")
