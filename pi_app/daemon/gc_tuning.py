"""Sets the interpreter up so that it never keeps a lamp waiting long."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from hardware.loop import Loop

THREAD_SWITCH_SECONDS = 0.0005  # the longest that a busy worker holds the interpreter
SETTLING_SECONDS = 10  # by then the workers have imported Pillow and pygame


@contextmanager
def starting_up(loop: Loop) -> Iterator[None]:
    """Make the daemon inside this block.

    The garbage collector stops every thread while it looks. What start-up makes lasts for good,
    and is most of what there is to look at, so it is put out of the collector's sight.
    """
    sys.setswitchinterval(THREAD_SWITCH_SECONDS)
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
    gc.freeze()
    loop.call_later(SETTLING_SECONDS, gc.freeze)
