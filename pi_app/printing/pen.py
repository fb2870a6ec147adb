"""Draws on a PDF page in millimetres, with y running down."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import pairwise
from typing import Final, Literal

from reportlab.pdfgen.canvas import Canvas

from pi_app.content.gallery import Gallery
from pi_app.content.placed import Placed
from pi_app.content.sketch import INK, SKETCH_WIDTH, Sketch
from pi_app.printing import lettering
from pi_app.printing.geometry import BLEED, Box
from pi_app.printing.lettering import LEADING
from pi_app.printing.low_ink import LARGE_AREA, is_light, paled
from pi_app.printing.palette import SOFT_INK, WHITE
from pi_app.printing.vectors import Vector, vector_of

Point = tuple[float, float]  #: An x and a y, in millimetres.
#: A function that draws on a `Sketch` about the origin, out to 50 units each way.
Art = Callable[[Sketch], None]
Align = Literal["left", "centre", "right"]

_SHARE_LEFT_OF_X = {"left": 0, "centre": 0.5, "right": 1}
_HALF_CAPITAL = 0.35  # of the font's size
_OUTLINED: Final = 1  # one of PDF's ways to draw text


class Pen:
    """Draws on one piece or page. Lengths are millimetres, and colours are "#rrggbb".

    For a low-ink kit it leaves grounds white and pales large shapes, but never a picture.
    It translates the words that it is given, and adds each letter that it writes to `letters`.
    """

    def __init__(
        self,
        canvas: Canvas,
        gallery: Gallery,
        *,
        low_ink: bool = False,
        letters: set[str] | None = None,
    ) -> None:
        self._letters = set() if letters is None else letters
        self._low_ink = low_ink
        self._canvas = canvas
        self._gallery = gallery

    def for_game(self, game: str) -> "Pen":
        """A pen on the same page, which finds that game's own pictures."""
        return Pen(
            self._canvas, self._gallery.for_game(game), low_ink=self._low_ink, letters=self._letters
        )

    @property
    def language(self) -> str:
        """The code of the kit's language."""
        return self._gallery.language

    def translate(self, words: str) -> str:
        """The words in the kit's language. `text`, `paragraph` and `label` do this themselves."""
        return lettering.translated(words, self._gallery)

    @contextmanager
    def at(self, x: float, y: float, angle: float = 0, scale: float = 1) -> Iterator[None]:
        """What is drawn inside is measured from this point, and turned clockwise about it."""
        self._canvas.saveState()
        self._canvas.translate(x, y)
        self._canvas.rotate(angle)
        self._canvas.scale(scale, scale)
        yield
        self._canvas.restoreState()

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """Hide what is drawn outside the box, within the block."""
        self._canvas.saveState()
        path = self._canvas.beginPath()
        path.rect(*box)
        self._canvas.clipPath(path, stroke=0)
        yield
        self._canvas.restoreState()

    def ground(self, colour: str, width: float, height: float) -> None:
        """Colours a whole piece, with its bleed."""
        self.box(WHITE if self._low_ink else colour, Box(0, 0, width, height).grown(BLEED))

    def box(
        self, colour: str, box: Box, radius: float = 0, outline: float = 0, ink: str = INK
    ) -> None:
        """Draw a filled rectangle. `outline` is the width of an edge in `ink`."""
        self._set_style(colour, ink, outline, box.width * box.height)
        if radius:
            self._canvas.roundRect(*box, radius, stroke=int(outline > 0), fill=1)
        else:
            self._canvas.rect(*box, stroke=int(outline > 0), fill=1)

    def disc(self, colour: str, x: float, y: float, radius: float, outline: float = 0) -> None:
        """Draw a filled circle by its centre."""
        self._set_style(colour, INK, outline, 4 * radius**2)
        self._canvas.circle(x, y, radius, stroke=int(outline > 0), fill=1)

    def polygon(self, colour: str, *corners: Point, outline: float = 0) -> None:
        """Draw a filled shape through these corners."""
        width, height = (max(axis) - min(axis) for axis in zip(*corners, strict=True))
        self._set_style(colour, INK, outline, width * height)
        path = self._canvas.beginPath()
        path.moveTo(*corners[0])
        for corner in corners[1:]:
            path.lineTo(*corner)
        path.close()
        self._canvas.drawPath(path, stroke=int(outline > 0), fill=1)

    def line(self, colour: str, width: float, *points: Point) -> None:
        """Draw a solid line through these points."""
        self._set_style(colour, colour, width)
        for start, end in pairwise(points):
            self._canvas.line(*start, *end)

    def fold(self, *points: Point) -> None:
        """A dashed line: here the paper is folded, where along a solid one it is cut."""
        with self.at(0, 0):
            self._canvas.setDash(1.2, 1.4)
            self.line(SOFT_INK, 0.2, *points)

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: float,
        colour: str = INK,
        align: Align = "centre",
        *,
        bold: bool = True,
        width: float = math.inf,
    ) -> None:
        """One line, whose capitals are centred on `y`, or more about `y` if it passes `width`."""
        lines = lettering.lines_of(self.translate(words), size, width, bold=bold)
        for index, line in enumerate(lines):
            down = (index - (len(lines) - 1) / 2) * size * LEADING
            self._write(line, x, y + down, size, colour, align, bold=bold)

    def paragraph(self, words: str, x: float, y: float, width: float, size: float) -> float:
        """Plain lines from their top left corner. Returns the y below them."""
        for line in lettering.wrapped(self.translate(words), size, width):
            self._write(line, x, y + size * LEADING / 2, size, INK, "left", bold=False)
            y += size * LEADING
        return y

    def label(
        self, words: str, box: Box, size: float, colour: str = INK, room: Box | None = None
    ) -> float:
        """Bold words in the middle of a box, shrunk if they would not fit.

        A translation spreads into `room`, a larger box, rather than be smaller than its English.
        Returns how far the words then rise above `box`. Raises `ValueError` if it has no height.
        """
        own = self.translate(words)
        lines, fitted = lettering.fitted(own, size, box.width, box.height)
        middle = box.y + box.height / 2
        if room and own != words and fitted < size:
            least = lettering.fitted(words, size, box.width, box.height)[1]
            own = lettering.loosened(own, least, room.width)
            # One more line is worth the full size. Any more are taken only to match the English.
            modest = min(room.height, box.height + size * LEADING)
            lines, fitted = lettering.fitted(own, size, room.width, modest)
            if fitted < least:
                lines, fitted = lettering.fitted(own, least, room.width, room.height)
            middle = min(middle, room.bottom - len(lines) * fitted * LEADING / 2)
        top = middle - len(lines) * fitted * LEADING / 2
        for index, line in enumerate(lines):
            y = top + (index + 0.5) * fitted * LEADING
            self._write(line, box.x + box.width / 2, y, fitted, colour, "centre", bold=True)
        return max(0, box.y - top)

    def width_of(self, words: str, size: float, *, bold: bool = True) -> float:
        """How wide `text` would be on one line."""
        return lettering.width_of(self.translate(words), size, bold=bold)

    def overflow(self, words: str, size: float, width: float, *, bold: bool = True) -> float:
        """How much deeper than one line `text` would be at this width."""
        lines = lettering.lines_of(self.translate(words), size, width, bold=bold)
        return (len(lines) - 1) * size * LEADING

    def dry(self) -> "Pen":
        """A pen that leaves no mark, to learn how far a painter would go."""
        return dry_pen(self._gallery)

    def art(self, art: Art, x: float, y: float, size: float, angle: float = 0) -> None:
        """Draw a function that takes a `Sketch` and reaches 50 units each way, by its centre."""
        sketch = Sketch()
        art(sketch)
        with self.at(x, y, angle):
            self.svg(sketch.svg(), size * SKETCH_WIDTH / 100)

    def svg(self, svg: str, width: float) -> None:
        """Draw an SVG document this wide, from the origin. Raises `ValueError` if it is not one."""
        self._draw(vector_of(svg, width if self._low_ink else 0), width)

    def picture(self, name: str, x: float, y: float, size: float, angle: float = 0) -> None:
        """Draw a picture by its centre. Raises `LookupError` if the gallery has none so named."""
        if name not in self._gallery:
            raise LookupError(f"there is no picture called {name!r}")
        path = self._gallery.colour(name)
        with self.at(x, y, angle):
            if path.suffix.lower() == ".svg":
                with self.at(-size / 2, -size / 2):
                    self._draw(vector_of(path.read_bytes()), size)
            else:
                with self._upright(-size / 2, size / 2):
                    self._canvas.drawImage(str(path), 0, 0, size, size, mask="auto")

    def place(self, placed: Placed, width: float, height: float) -> None:
        """Draw a placed picture on a face of this size."""
        name, x, y, size, angle = placed
        self.picture(name, x * width, y * height, size * width, angle)

    def _write(
        self, words: str, x: float, y: float, size: float, colour: str, align: Align, *, bold: bool
    ) -> None:
        self._letters.update(words)
        x -= _SHARE_LEFT_OF_X[align] * lettering.width_of(words, size, bold=bold)
        with self._upright(x, y + size * _HALF_CAPITAL):
            self._canvas.setFont(lettering.font(bold=bold).fontName, size)
            if self._low_ink and is_light(colour):
                with self.at(0, 0):
                    self._set_style(colour, INK, size / 8)
                    self._canvas.drawString(0, 0, words, mode=_OUTLINED)
            self._canvas.setFillColor(colour)
            self._canvas.drawString(0, 0, words)

    def _draw(self, vector: Vector, width: float) -> None:
        scale = width / vector.drawing.width
        with self._upright(0, scale * vector.drawing.height):
            self._canvas.scale(scale, scale)
            vector.draw_on(self._canvas)

    @contextmanager
    def _upright(self, x: float, y: float) -> Iterator[None]:
        with self.at(x, y):
            self._canvas.scale(1, -1)
            yield

    def _set_style(self, fill: str, ink: str, width: float, area: float = 0) -> None:
        self._canvas.setFillColor(paled(fill) if self._low_ink and area > LARGE_AREA else fill)
        self._canvas.setStrokeColor(ink)
        self._canvas.setLineWidth(width)
        self._canvas.setLineCap(1)
        self._canvas.setLineJoin(1)


def dry_pen(gallery: Gallery) -> Pen:
    """A pen on a page that is thrown away."""
    return Pen(Canvas(BytesIO()), gallery)
