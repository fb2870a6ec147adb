"""The sixteen Small World scenes: our own backdrops, with pictures standing in them."""

import importlib
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from pi_app.games.small_world.scenes.emblems import EMBLEMS
from pi_app.plugin.content import SKETCH_HEIGHT, SKETCH_WIDTH, Placed, Sketch


class Scene(NamedTuple):
    """Drawn `width` wide, a picture's centre is at (x * width, y * width / aspect).

    Its square has the side size * width. Every picture is in front of the whole backdrop.
    """

    backdrop: str  # SVG; it runs a little past its edges, as bleed for printing
    placed: Sequence[Placed]  # back to front
    aspect: float = SKETCH_WIDTH / SKETCH_HEIGHT


@cache
def scene(name: str) -> Scene:
    """The named scene, with its emblem on a badge in the top left corner."""
    emblem, sketch = EMBLEMS[name], Sketch()
    importlib.import_module(f"{__name__}.places.{name}").compose(sketch)
    sketch.disc("#fff", 29, 29, 21, outline=2)
    sketch.put(emblem, 29, 29, 35)
    return Scene(sketch.svg(), tuple(sketch.placed))
