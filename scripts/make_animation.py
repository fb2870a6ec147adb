"""Films the README's animation: the simulator's window, as seeded games are played on it.

Run it with `python -m scripts.make_animation`. Bots play on between the shots.
"""

import os
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import cast

import pygame
from PIL import Image

from hardware.loop import Timer
from pi_app.bots.autoplay import Autoplay
from pi_app.display.drawing.pictures import Pictures
from pi_app.display.drawing.window import Window
from pi_app.games.pictureka.steps.claim import Claim
from pi_app.games.pictureka.steps.race import GetSet
from pi_app.games.pictureka.steps.search import Searching
from pi_app.games.pictureka.steps.sitting import PicturekaSitting
from pi_app.simulator.board_art import BoardArt
from pi_app.simulator.desktop import ASPECT, Desktop
from pi_app.simulator.glance import Glance, glance_at
from pi_app.simulator.simulation import Simulation
from pi_app.testing import Table
from pi_app.views.pointer import OnTile
from scripts.make_screenshots import IMAGES, play_until, points

SIZE = (830, 415)  # as wide as GitHub shows a README
OVERSAMPLING = 2  # or the OLED's dots would be uneven
FRAME_MS = 100
SEED = 4

Shot = list[Image.Image]


class Camera:
    """Photographs the simulator's window in a table's simulated time."""

    def __init__(self, window: Window, table: Table) -> None:
        self._window = window
        self._table = table

    @property
    def glance(self) -> Glance:
        """All that a `Desktop` needs of its `Simulation`, while nobody types."""
        return glance_at(self._table.cabinet, self._table.view)

    @contextmanager
    def rolling(self) -> Iterator[Shot]:
        """Film whatever the table does in the block."""
        table, shot, timer = self._table, Shot(), Timer()
        pictures = Pictures(table.daemon.host.gallery)
        art = BoardArt(table.daemon.sittings.games, pictures)
        desktop = Desktop(cast(Simulation, self), pictures, art, self._window.wake)

        def take_frame() -> None:
            nonlocal timer
            shot.append(self._photograph(desktop))
            timer = table.loop.call_later(FRAME_MS / 1000, take_frame)

        timer = table.loop.call_later(0, take_frame)
        with closing(desktop):
            yield shot
        timer.cancel()

    def _photograph(self, desktop: Desktop) -> Image.Image:
        view, now = self._table.view, self._table.loop.now_us() / 1e6
        desktop.screen.show(view)
        self._window.draw(desktop, now)
        while view.stage and not desktop.screen.has_painted(view.stage):
            time.sleep(0.05)  # boards are painted on another thread, in real time
            self._window.draw(desktop, now)
        surface = pygame.display.get_surface()
        assert surface is not None
        frame = Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))
        return frame.reduce(OVERSAMPLING)


def point_at_answers(table: Table, count: int) -> None:
    sitting = table.daemon.host.sitting
    assert isinstance(sitting, PicturekaSitting)
    assert sitting.dealer
    for find in sorted(sitting.dealer.answers(sitting.state))[:count]:
        table.wait(0.8)
        table.point(OnTile(*find))
    table.wait(1.4)


def film_pictureka(window: Window) -> Iterator[Shot]:
    """A race for a blue card, then a search."""
    with closing(Table(seed=SEED, big_screen=True)) as table:
        host, camera = table.daemon.host, Camera(window, table)
        table.start("Pictureka!", players=4, options={"Tiles": "Roomy"})
        play_until(table, lambda: isinstance(host.step, GetSet) and points(table) > 0)
        table.wait(1)
        with camera.rolling() as shot:
            while not table.lit_lamps:
                table.wait(0.1)
            table.wait(2)
            table.press(2, bounce_ms=4)
            table.press(3, bounce_ms=4, after_ms=12)
            table.wait(1)
            assert isinstance(host.step, Claim)
            point_at_answers(table, 1)
        yield shot
        play_until(table, lambda: isinstance(host.step, Searching) and table.view.big == "0 of 3")
        with camera.rolling() as shot:
            point_at_answers(table, 3)
        yield shot


def film_small_world(window: Window) -> Iterator[Shot]:
    """The second team's first turn: a match, a sail and a flip."""
    with closing(Table(seed=SEED, big_screen=True)) as table:
        table.start("Small World", players=4)
        play_until(table, lambda: 2 in table.lit_lamps)
        table.wait(1)
        with Camera(window, table).rolling() as shot:
            bots = Autoplay(table.pins, table.daemon, SEED, pace=0.6)
            bots.start(table.loop, None, when_done=lambda: None)
            table.wait(8.5)
        yield shot


def in_one_palette(shot: Shot) -> Shot:
    """With one palette and no dithering, a GIF stores only the pixels that change."""
    samples = shot[::5]
    sheet = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
    for row, frame in enumerate(samples):
        sheet.paste(frame, (0, row * SIZE[1]))
    palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)  # the last colour means "unchanged"
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in shot]


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with closing(Window("Buzztower", aspect=ASPECT)) as window:
        pygame.display.set_mode((SIZE[0] * OVERSAMPLING, SIZE[1] * OVERSAMPLING))
        shots = [*film_pictureka(window), *film_small_world(window)]
    first, *rest = (frame for shot in shots for frame in in_one_palette(shot))
    first.save(IMAGES / "game.gif", save_all=True, append_images=rest, duration=FRAME_MS, loop=0)


if __name__ == "__main__":
    main()
