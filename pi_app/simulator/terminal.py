"""The simulator in a terminal, for where there is no display."""

import logging
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import MemoryHandler

from rich.console import Console

from hardware.inputs.events import BUZZERS, Input
from pi_app.content.gallery import Gallery
from pi_app.engine.discovery import assets_of, installed_games
from pi_app.simulator.glance import clicks_for
from pi_app.simulator.simulation import Simulation
from pi_app.simulator.text_cabinet import HOLD_KEYS, text_cabinet
from wiring.errors import Failure

_FRAME_SECONDS = 0.04
# The top row, then as AZERTY types it without Shift: in France, and in Belgium or on a Mac.
_TAP_ROWS = ("123456", "&é\"'(-", "&é\"'(§")
_HOLD_ROWS = (HOLD_KEYS, "azerty")


def _buzzers_by_key(rows: tuple[str, ...]) -> dict[str, Input]:
    return {key: buzzer for row in rows for key, buzzer in zip(row, BUZZERS, strict=True)}


_TAPS = {"enter": Input.KNOB_PUSH} | _buzzers_by_key(_TAP_ROWS)
_HOLDS = {"escape": Input.KNOB_PUSH} | _buzzers_by_key(_HOLD_ROWS)


def play_in_terminal(simulation: Simulation) -> None:
    if sys.platform == "win32":
        raise Failure("The simulator can't use a Windows console. Leave out --terminal.")
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise Failure(
            "The simulator needs a display or a terminal, and its input or output is not a"
            " terminal. Run it in one (over SSH, use ssh -t), or watch a game with"
            " `buzztower demo pictureka --headless`."
        )
    from pi_app.cabinet.terminal_keys import read_keys, single_keys

    console, done, keyboard = Console(), threading.Event(), sys.stdin.fileno()
    if console.is_dumb_terminal:
        raise Failure("This terminal can't draw the cabinet. Set TERM, for example to xterm.")
    games = installed_games(lambda name, why: None)  # the daemon reports those
    gallery, ascii_only = Gallery(simulation.family, assets_of(games)), console.options.ascii_only
    with (
        _logs_held_back(),
        simulation.running(None, done.set),
        suppress(OSError),  # the terminal has been closed
        single_keys(keyboard),
        console.screen() as screen,
    ):
        drawn = None
        while not done.is_set():
            glance, size = simulation.glance, console.size
            if drawn != (glance, size):
                drawn = glance, size
                screen.update(text_cabinet(glance, *size, ascii_only=ascii_only, gallery=gallery))
            for key in read_keys(keyboard, _FRAME_SECONDS):
                if key in ("quit", "x"):
                    done.set()
                else:
                    _on_key(simulation, key)


def _on_key(simulation: Simulation, key: str) -> None:
    if key in _TAPS:
        simulation.switches.tap(_TAPS[key])
    elif key in _HOLDS:
        simulation.switches.hold(_HOLDS[key])
    elif key in ("left", "right", "up", "down"):
        simulation.switches.turn(clicks_for(key, simulation.glance.view))


@contextmanager
def _logs_held_back() -> Iterator[None]:
    """They would scribble on the cabinet, so they are written once it has gone."""
    root = logging.getLogger()
    handlers, held = root.handlers, MemoryHandler(0)  # with no target, it only keeps
    root.handlers = [held]
    try:
        yield
    finally:
        root.handlers = handlers
        for record in held.buffer:
            root.handle(record)
