"""Times the big screen's frames at 1080p, in a process of its own as it is in the cabinet.

A frame is laid out, painted and handed to the display.
"""

import json
import threading
import time
from collections.abc import Iterator
from contextlib import closing

from benchmarks.bench.stopwatch import READY, RESULT
from benchmarks.motions import move_tiles
from pi_app.content.gallery import Gallery
from pi_app.display.big.messages import Settings
from pi_app.display.big.monitor import POLL_SECONDS, Monitor
from pi_app.display.drawing.window import FRAME_SECONDS, Window
from pi_app.engine.discovery import assets_of, installed_games
from pi_app.games.pictureka.rules.board import START, Symbol
from pi_app.games.pictureka.stage.views import TileStage
from pi_app.games.pictureka.tiles.code import new_code
from pi_app.views.cast import ANIMALS
from pi_app.views.view import Countdown, Hint, Score, View

import pygame  # isort: skip  # after pi_app.display, which silences its greeting

SIZE = (1920, 1080)
MOVES = 9
STILL_SECONDS = 5


def tile_moves(symbol: Symbol) -> Iterator[View]:
    """A crowded board, and then that board after each of `MOVES`."""
    view = View(
        "Fox",
        big="2 of 4",
        hints=(Hint("click", "OK"),),
        countdown=Countdown(9, 30),
        scores=tuple(Score(animal.capitalize(), (animal,), 2, 6) for animal in ANIMALS),
        stage=TileStage(new_code(1, "crowded", Gallery()), START, "green", "things with wheels"),
    )
    for move in range(MOVES + 1):
        yield view
        view = move_tiles(symbol, view, (move % 9 + 1, (move + 4) % 9 + 1))


def frames_ms(window: Window, symbol: Symbol) -> Iterator[float]:
    views = tile_moves(symbol)
    with closing(_settled_monitor(window, next(views))) as monitor:
        now = time.monotonic()
        for monitor.view in views:
            is_moving = True
            while is_moving:
                now += FRAME_SECONDS
                start = time.perf_counter()
                if window.draw(monitor, now):
                    yield 1e3 * (time.perf_counter() - start)
                is_moving = monitor.is_moving


def frames_at_rest(window: Window) -> int:
    """How many the real frame loop draws of a still board."""
    with closing(_settled_monitor(window, next(tile_moves("flip")))) as monitor:
        threading.Timer(STILL_SECONDS, window.stop).start()
        before = window.frames_drawn
        window.run(monitor, POLL_SECONDS)
    return window.frames_drawn - before


def _settled_monitor(window: Window, view: View) -> Monitor:
    assets = assets_of(installed_games())
    settings = Settings(full_screen=False, shows_oled=False, pictures=None, assets=assets)
    monitor = Monitor(settings, lambda reply: None)
    monitor.view = view
    window.draw(monitor, time.monotonic())
    while monitor.is_moving:
        time.sleep(FRAME_SECONDS)
        window.draw(monitor, time.monotonic())
    pygame.event.clear()
    return monitor


def main() -> None:
    print(READY, flush=True)
    window = Window("Buzztower", aspect=16 / 9)
    pygame.display.set_mode(SIZE)
    times = [ms for symbol in ("rotate", "flip", "swap") for ms in frames_ms(window, symbol)]
    print(RESULT, json.dumps({"frames_ms": times, "redraws": frames_at_rest(window)}), flush=True)


if __name__ == "__main__":
    main()
