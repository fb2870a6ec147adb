"""Tunes the garbage collector and thread switching for low input latency."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from hardware.loop import Loop

# The longest that a busy worker holds the interpreter. Much less, and a worker would take it back
# before the loop had got from a press to the lamps.
THREAD_SWITCH_SECONDS = 0.00025
SETTLING_SECONDS = 10  # by then the workers have imported Pillow and pygame


@contextmanager
def starting_up(loop: Loop) -> Iterator[None]:
    """Make the daemon inside this block.

    A collection stops every thread. Most objects are made at start-up and never freed, so they are
    frozen, and later collections skip them.
    """
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
    gc.freeze()
    loop.call_later(SETTLING_SECONDS, gc.freeze)
