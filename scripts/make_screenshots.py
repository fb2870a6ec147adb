"""Draws docs/images from real games, played in simulated time."""

import os
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pygame
from PIL import Image

from pi_app.bots.autoplay import Autoplay
from pi_app.content.gallery import Gallery
from pi_app.display.big.messages import Settings
from pi_app.display.big.monitor import Monitor
from pi_app.display.drawing.pictures import Pictures
from pi_app.display.drawing.window import Window
from pi_app.display.oled import PAGE_SECONDS
from pi_app.engine.discovery import assets_of
from pi_app.games.pictureka.steps.search import Searching
from pi_app.games.pictureka.tiles.tile_set import tile_set
from pi_app.games.small_world.stage.views import Tower
from pi_app.simulator.board_art import BoardArt
from pi_app.simulator.desktop import Desktop
from pi_app.simulator.glance import glance_at
from pi_app.testing import Table
from pi_app.views.pointer import OnTile
from wiring.config import Buzzers, Config, Knob

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SIMULATOR, TELEVISION = (1760, 880), (1280, 720)
BUZZ = Config(buzzers=Buzzers("usb", 4, lamp_driver="usb"), knob=Knob("usb"))
NO_LAMPS = Config(buzzers=Buzzers(count=4, lamp_driver="none"))


def play_until(table: Table, is_photogenic: Callable[[], object]) -> None:
    for seconds in Autoplay(table.pins, table.daemon, seed=1, pace=0.3).play():
        table.wait(seconds)
        if is_photogenic():
            table.wait(0.2)
            if is_photogenic():  # and no press was on its way
                return
    raise SystemExit("The game ended before the moment came. Try another seed.")


def points(table: Table) -> int:
    return sum(table.standing.scores)


def dealt_pictureka(table: Table) -> None:
    def is_searching() -> bool:
        is_fresh = isinstance(table.daemon.host.step, Searching) and table.view.big.startswith("0")
        return is_fresh and points(table) >= 4 and int(table.view.big.split()[-1]) >= 4

    table.screen.board_px = SIMULATOR[1]
    table.start("Pictureka!", players=3)
    play_until(table, is_searching)
    stage, subject = table.view.stage, table.daemon.host.sitting.subject
    answers = tile_set(stage.kit, Gallery()).answers(stage.colour, subject, stage.arrangement)
    for find in answers[1:6:2]:
        table.wait(3)
        table.point(OnTile(*find))


def dealt_small_world(table: Table) -> None:
    table.start("Small World", players=4)
    play_until(
        table,
        lambda: (
            points(table) >= 9
            and table.view.stage.card
            and "End turn" in [c.label for c in table.view.choices]
        ),
    )


def box_small_world(table: Table) -> None:
    table.start("Small World", players=4, options={"Cards": "Your box"})
    play_until(table, lambda: table.view.figure == Tower(5, 6) and len(table.view.hints) == 4)


def race(table: Table) -> None:
    table.reach_blue_card(players=4)


def race_won(table: Table) -> None:
    race(table)
    table.press(2)


def save(window: Window, content: Desktop | Monitor, size: tuple[int, int], name: str) -> None:
    surface = pygame.display.set_mode(size)
    window.repaint()
    with closing(content):
        window.draw(content, 0)
        while content.is_moving:
            time.sleep(0.05)
            window.draw(content, time.monotonic())
    picture = Image.frombytes("RGB", size, pygame.image.tobytes(surface, "RGB"))
    picture.save(IMAGES / f"{name}.png", optimize=True)


def save_oled(table: Table) -> None:
    """Two pages, side by side."""
    pages = Image.new("L", (264, 64), 255)
    for left in (0, 136):
        pages.paste(table.oled, (left, 0))
        table.wait(PAGE_SECONDS)
    pages.resize((792, 192), Image.Resampling.NEAREST).save(IMAGES / "oled.png", optimize=True)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    window = Window("Buzztower", aspect=2)
    for name, play, size, config in (
        ("simulator", dealt_pictureka, SIMULATOR, Config()),
        ("small-world", dealt_small_world, TELEVISION, Config()),
        ("scoreboard", box_small_world, TELEVISION, Config()),
        ("handset", race, TELEVISION, BUZZ),
        ("no-lamps", race_won, TELEVISION, NO_LAMPS),
    ):
        with closing(Table(config, seed=4, big_screen=True)) as table:
            play(table)
            table.wait(0.1)  # for the OLED's bytes to cross the bus
            if size == SIMULATOR:
                still = SimpleNamespace(glance=glance_at(table.cabinet, table.view))
                pictures = Pictures(table.daemon.host.gallery)
                art = BoardArt(table.daemon.sittings.games, pictures)
                content = Desktop(still, pictures, art, window.wake)
                content.screen.show(table.view)
            else:
                settings = Settings(False, False, None, assets_of(table.daemon.sittings.games))
                content = Monitor(settings, lambda reply: None)
                content.view = table.view
            save(window, content, size, name)
            if play is box_small_world:
                save_oled(table)


if __name__ == "__main__":
    main()
