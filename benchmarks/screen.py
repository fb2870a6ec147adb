"""Times the big screen's frames at 1080p, beside repainting the whole window for each.

Run `python -m benchmarks.screen`, under `xvfb-run -s "-screen 0 1920x1080x24"` if need be.
A frame is laid out, painted and handed to the display.
"""

import os
import statistics
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from itertools import chain
from multiprocessing import get_context
from pathlib import Path

from msgspec.structs import replace
from rich.console import Console
from rich.table import Table

from benchmarks.percentiles import p99
from pi_app.content.gallery import Gallery
from pi_app.display.big.messages import Settings
from pi_app.display.big.monitor import POLL_SECONDS, Monitor
from pi_app.display.drawing.window import FRAME_SECONDS, Window
from pi_app.engine.discovery import assets_of, installed_games
from pi_app.games.pictureka.rules.board import START, Symbol, rearranged
from pi_app.games.pictureka.stage.views import TileStage
from pi_app.games.pictureka.tiles.code import new_code
from pi_app.games.small_world.rules.world import ROOMS, scenes_of
from pi_app.games.small_world.stage.views import RoomStage, Tower
from pi_app.views.cast import ANIMALS
from pi_app.views.view import Countdown, Hint, Score, View

import pygame  # isort: skip  # after pi_app.display, which silences its greeting

SIZE = (1920, 1080)
MOVES = 9
STILL_SECONDS = 5
NEW_BOARD_SEEDS = range(100, 110)

_SETUP = Settings(
    full_screen=False, shows_oled=False, pictures="", assets=assets_of(installed_games())
)
_RIDE = RoomStage((False,) * 4, (0, 6), 1, 1, Tower(2, 6), scenes=1)
_SCORES = tuple(Score(animal.capitalize(), (animal,), 2, 6) for animal in ANIMALS)
_PROMPT = View("Fox", big="2 of 4", hints=(Hint("click", "OK"),), countdown=Countdown(9, 30))


def tile_moves(symbol: Symbol) -> Iterator[View]:
    stage = TileStage(new_code(1, "crowded", Gallery()), START, "green", "things with wheels")
    for move in range(MOVES + 1):
        yield replace(_PROMPT, scores=_SCORES, stage=stage)
        places = (move % 9 + 1, (move + 4) % 9 + 1)
        stage = replace(stage, arrangement=rearranged(stage.arrangement, symbol, places))


def board_flips() -> Iterator[View]:
    for move in range(MOVES + 1):
        yield _riding(flipped=(bool(move % 2), False, False, False))


def glides() -> Iterator[View]:
    spaces = len(_RIDE.edition.waterway) // len(ROOMS)
    for move in range(MOVES + 1):
        room = move % len(ROOMS)
        yield _riding(room=room + 1, boats=(room * spaces, 2 * spaces))


def waves() -> Iterator[View]:
    in_view = scenes_of(1, _RIDE.flipped)
    cards = tuple(card for card, scene in _RIDE.edition.homes.items() if scene in in_view)
    for move in range(MOVES + 1):
        yield _riding(matched=(cards[:move], ()))


def hours() -> Iterator[View]:
    for hour in range(4, 8):
        yield _riding(tower=Tower(hour, 7))


def parade() -> Iterator[View]:
    cards = tuple(_RIDE.edition.homes)
    yield _riding()
    yield replace(_riding(matched=(cards[::4], cards[1::5]), winners=(1,)), mood="victory")


def _riding(**changes: object) -> View:
    stage = replace(_RIDE, **changes)
    return replace(_PROMPT, scores=_SCORES[:2], stage=stage, game="small-world")


def victories() -> Iterator[View]:
    for move in range(2):
        yield replace(_PROMPT, scores=_SCORES, mood="victory" if move % 2 else "plain")


CASES: dict[str, Callable[[], Iterator[View]]] = {
    "a tile rotates": lambda: tile_moves("rotate"),
    "a tile flips": lambda: tile_moves("flip"),
    "two tiles swap": lambda: tile_moves("swap"),
    "a scene board turns": board_flips,
    "the view glides": glides,
    "a match waves": waves,
    "the sky changes": hours,
    "the parade": parade,
    "confetti": victories,
}


def settle(window: Window, monitor: Monitor, view: View) -> None:
    monitor.view = view
    window.draw(monitor, time.monotonic())
    while monitor.is_moving:
        time.sleep(FRAME_SECONDS)
        window.draw(monitor, time.monotonic())
    pygame.event.clear()


def frame_times(window: Window, views: Iterator[View], *, whole: bool) -> list[tuple[float, float]]:
    """Each new frame's milliseconds, by the clock and on the processor, after the first view."""
    with closing(Monitor(_SETUP, lambda reply: None)) as monitor:
        return play(window, monitor, views, whole=whole)


def play(
    window: Window, monitor: Monitor, views: Iterator[View], *, whole: bool
) -> list[tuple[float, float]]:
    settle(window, monitor, next(views))
    times, now = [], time.monotonic()
    for monitor.view in views:
        is_moving = True
        while is_moving:
            now += FRAME_SECONDS
            start, cpu = time.perf_counter(), time.thread_time()
            if whole:
                window.repaint()
            has_changed = window.draw(monitor, now)
            spent = 1e3 * (time.perf_counter() - start), 1e3 * (time.thread_time() - cpu)
            if has_changed:
                times.append(spent)
            is_moving = monitor.is_moving
    return times


def new_board_seconds(window: Window, seed: int) -> float:
    """From a seed to its crowded tiles, at rest on the screen."""
    with closing(Monitor(_SETUP, lambda reply: None)) as monitor:
        start = time.perf_counter()
        stage = TileStage(new_code(seed, "crowded", Gallery()), START)
        settle(window, monitor, replace(_PROMPT, stage=stage))
        return time.perf_counter() - start


def ride_memory() -> float:
    """The peak MiB of a process that shows every motion of Small World. Call it in a new one."""
    window = open_window()
    with closing(Monitor(_SETUP, lambda reply: None)) as monitor:
        play(
            window, monitor, chain(board_flips(), glides(), waves(), hours(), parade()), whole=False
        )
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def spread(times: Sequence[float]) -> str:
    return f"{statistics.median(times):.1f} / {p99(times):.1f}"


def at_rest(window: Window) -> tuple[int, float]:
    """The frames drawn and the share of a core used by the real frame loop, on a still board."""
    monitor = Monitor(_SETUP, lambda reply: None)
    settle(window, monitor, next(tile_moves("flip")))
    threading.Timer(STILL_SECONDS, window.stop).start()
    frames, cpu = window.frames_drawn, time.process_time()
    window.run(monitor, POLL_SECONDS)
    return window.frames_drawn - frames, (time.process_time() - cpu) / STILL_SECONDS


def open_window() -> Window:
    if not (os.getenv("DISPLAY") or os.getenv("WAYLAND_DISPLAY")):
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    window = Window("Buzztower", aspect=16 / 9)
    pygame.display.set_mode(SIZE)
    return window


def main() -> None:
    window = open_window()
    boards = [new_board_seconds(window, seed) for seed in NEW_BOARD_SEEDS]
    title = f"Milliseconds a frame, median / p99, on SDL's {pygame.display.get_driver()} driver"
    table = Table("While", "Frames", "Clock", "CPU", "Whole: clock", "Whole: CPU", title=title)
    for name, views in CASES.items():
        ours, peer = (frame_times(window, views(), whole=whole) for whole in (False, True))
        columns = (*zip(*ours, strict=True), *zip(*peer, strict=True))
        table.add_row(name, str(len(ours)), *map(spread, columns))
    frames, share = at_rest(window)
    console = Console(width=100)
    console.print(table, f"Still for {STILL_SECONDS} s: {frames} frames, {share:.2%} CPU")
    console.print(f"A new board: {statistics.median(boards):.2f} s, at worst {max(boards):.2f}")
    if sys.platform == "linux":
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            console.print(f"Small World's peak memory: {pool.submit(ride_memory).result():.0f} MiB")


if __name__ == "__main__":
    main()
