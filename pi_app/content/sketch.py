"""Builds an SVG drawing from flat shapes, with pictures placed in front of it."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import pairwise

from pi_app.content.placed import Placed

SKETCH_WIDTH, SKETCH_HEIGHT = 300, 400  #: A sketch is 300 units wide and 400 tall.
BLEED = 12
INK = "#2b2233"  #: The colour of a sketch's outlines.
_FEET = 0.35  # how far below its centre most pictures stand, as a fraction of their size


class Sketch:
    """A drawing of 300 by 400 units, from the top left. Colours are "#rrggbb".

    `svg()` gives the shapes, and `placed` the pictures to draw over them. An `outline` is the width
    of a dark edge.
    """

    def __init__(self) -> None:
        self.placed: list[Placed] = []  #: The pictures to draw over the shapes, back to front.
        self._shapes: list[str] = []

    def svg(self, width: int = SKETCH_WIDTH, height: int = SKETCH_HEIGHT) -> str:
        """The shapes so far, as an SVG document that shows this much of the sheet."""
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
            f' viewBox="0 0 {width} {height}">{"".join(self._shapes)}</svg>'
        )

    def put(self, picture: str, x: float, y: float, size: float, angle: float = 0) -> None:
        """A picture, by its centre."""
        self.placed.append(
            Placed(picture, x / SKETCH_WIDTH, y / SKETCH_HEIGHT, size / SKETCH_WIDTH, angle)
        )

    def stand(self, picture: str, x: float, y: float, size: float) -> None:
        """A picture, by its feet, with a shadow under them."""
        self.shadow(x, y, size * 0.36)
        self.put(picture, x, y - size * _FEET, size)

    def shadow(self, x: float, y: float, reach: float) -> None:
        """A soft oval shadow, `reach` to each side."""
        self._shapes.append(
            f'<ellipse cx="{x:g}" cy="{y:g}" rx="{reach:g}" ry="{reach / 5:g}"'
            f' fill="{INK}" fill-opacity="0.13"/>'
        )

    def shape(self, colour: str, path: str, outline: float = 0) -> None:
        """A filled SVG path, which is closed for you."""
        self._add(f'path d="{path} Z"', colour, outline)

    def box(
        self, colour: str, x: float, y: float, w: float, h: float, r: float = 0, outline: float = 0
    ) -> None:
        """A rectangle by its top left corner, with corners of radius `r`."""
        corners = f' rx="{r:g}" ry="{r:g}"' if r else ""
        self._add(
            f'rect x="{x:g}" y="{y:g}" width="{w:g}" height="{h:g}"{corners}', colour, outline
        )

    def oval(
        self, colour: str, x: float, y: float, rx: float, ry: float, outline: float = 0
    ) -> None:
        """An ellipse by its centre."""
        self._add(f'ellipse cx="{x:g}" cy="{y:g}" rx="{rx:g}" ry="{ry:g}"', colour, outline)

    def disc(self, colour: str, x: float, y: float, r: float, outline: float = 0) -> None:
        """A circle by its centre."""
        self.oval(colour, x, y, r, r, outline)

    def line(self, colour: str, path: str, width: float) -> None:
        """An SVG path, stroked and not filled."""
        self._shapes.append(f'<path d="{path}" fill="none"{_stroke(colour, width)}/>')

    def wash(self, colour: str, top: float = -BLEED) -> None:
        """Colours everything from a level line down."""
        self.box(colour, -BLEED, top, SKETCH_WIDTH + 2 * BLEED, SKETCH_HEIGHT + BLEED - top)

    def land(self, colour: str, *heights: float) -> None:
        """Colours everything below a rolling line through evenly spaced heights."""
        step = (SKETCH_WIDTH + 2 * BLEED) / (len(heights) - 1)
        curves = "".join(
            f" c{step / 2:g} 0 {step / 2:g} {to - start:g} {step:g} {to - start:g}"
            for start, to in pairwise(heights)
        )
        self.shape(colour, f"M{-BLEED} {heights[0]:g}{curves} V{SKETCH_HEIGHT + BLEED} H{-BLEED}")

    def at(
        self, x: float, y: float, scale: float = 1, angle: float = 0
    ) -> AbstractContextManager[None]:
        """Shapes drawn inside are measured from this point. Pictures are not."""
        return self._group(f'transform="translate({x:g} {y:g}) rotate({angle:g}) scale({scale:g})"')

    def facing(self, side: int) -> AbstractContextManager[None]:
        """With a `side` of -1, shapes drawn inside are mirrored about x = 0. With 1 they aren't."""
        return self._group(f'transform="scale({side} 1)"')

    def layer(self, name: str) -> AbstractContextManager[None]:
        """Shapes drawn inside are an SVG group with this id."""
        return self._group(f'id="{name}"')

    @contextmanager
    def _group(self, attributes: str) -> Iterator[None]:
        self._shapes.append(f"<g {attributes}>")
        yield
        self._shapes.append("</g>")

    def _add(self, element: str, colour: str, outline: float) -> None:
        self._shapes.append(
            f'<{element} fill="{colour}"{_stroke(INK, outline) if outline else ""}/>'
        )


def _stroke(colour: str, width: float) -> str:
    return (
        f' stroke="{colour}" stroke-width="{width:g}"'
        ' stroke-linecap="round" stroke-linejoin="round"'
    )
