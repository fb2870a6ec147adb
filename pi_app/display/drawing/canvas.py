"""Collects a frame as a list of sprites, laid out in units that suit any size of screen."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from pygame import Rect, Surface

from pi_app.display.drawing import surfaces
from pi_app.display.drawing.box import Box, Point
from pi_app.display.drawing.lettering import fitted_px, held_lettering, lettering, narrowing_for
from pi_app.display.drawing.palette import PAPER, SHADE
from pi_app.display.drawing.pictures import Pictures
from pi_app.display.drawing.surfaces import Size
from pi_app.display.drawing.translation import Translation, english_of
from wiring.config import ENGLISH

HEIGHT = 1080  # units: one is a pixel at 1080p

Spot = TypeVar("Spot")


class Sprite(NamedTuple):
    surface: Surface  # equal only to itself, which is how an unchanged sprite is known
    x: int
    y: int

    @property
    def rect(self) -> Rect:
        return Rect((self.x, self.y), self.surface.get_size())


class Canvas(Generic[Spot]):
    """One frame, 1080 units on its short side whatever the screen's size.

    `box` is the frame, which `is_portrait` or wide. `bounds` is the display, which may be larger.
    Later drawing covers earlier. Colours are "#rrggbb" or "#rrggbbaa". Equal calls reuse their
    surfaces, and only what differs from the last frame is repainted.
    """

    def __init__(
        self,
        area: Rect,
        pictures: Pictures,
        narrowest: float,
        widest: float,
        *,
        may_stand: bool = False,
    ) -> None:
        #: Whether the frame is taller than it is wide.
        self.is_portrait = may_stand and area.h > area.w
        short, long = sorted(area.size) if self.is_portrait else (area.h, area.w)
        self.scale = min(short / HEIGHT, long / narrowest)  #: Pixels to a unit.
        length = min(widest, long / self.scale)
        #: The whole frame.
        self.box = Box(0, 0, HEIGHT, length) if self.is_portrait else Box(0, 0, length, HEIGHT)
        self.sprites: list[Sprite] = []
        self.pictures = pictures  #: The game's pictures.
        self.memory: dict[object, Any] = {}  # of what is `still`; the frames of one view share it
        self.shows_hints = True  # their room is left empty while the hold bar lies over it
        self._left = area.centerx - self.box.w * self.scale / 2
        self._top = area.centery - self.box.h * self.scale / 2
        #: The whole display, which may be larger than the frame.
        self.bounds = Box(*self.to_units(area.topleft), area.w / self.scale, area.h / self.scale)
        self.spots: list[tuple[Box, Spot, tuple[Box, ...]]] = []  # each with what clips it

    def px(self, units: float) -> int:
        """A length in pixels, at least 1."""
        return max(1, round(units * self.scale))

    def size_of(self, box: Box) -> Size:
        """A box's size in pixels."""
        return self.px(box.w), self.px(box.h)

    def to_pixels(self, point: Point) -> Point:
        """A point's place in the window."""
        return self._left + point[0] * self.scale, self._top + point[1] * self.scale

    def to_units(self, pixel: Point) -> Point:
        """A window pixel's place on the canvas."""
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    def put(self, surface: Surface, centre: Point) -> None:
        """Draw a pygame surface at its own size. Don't change the surface afterwards."""
        x, y = self.to_pixels(centre)
        w, h = surface.get_size()
        self.sprites.append(Sprite(surface, round(x - w / 2), round(y - h / 2)))

    def panel(
        self, box: Box, fill: str | None, radius: float, edge: str | None = None, width: float = 0
    ) -> None:
        """Draw a rounded rectangle, with an `edge` colour `width` units thick inside it."""
        line = self.px(width) if edge else 0
        self.put(surfaces.panel(self.size_of(box), self.px(radius), fill, edge, line), box.centre)

    def card(
        self, box: Box, fill: str, radius: float, edge: str | None = None, width: float = 0
    ) -> None:
        """Draw a panel that casts a shadow."""
        self.panel(box.moved(0, min(9, box.h / 14)), SHADE, radius)
        self.panel(box, fill, radius, edge, width)

    def disc(self, box: Box, fill: str | None, edge: str | None = None, width: float = 0) -> None:
        """Draw the largest circle that fits the box."""
        self.panel(box.fitted(), fill, box.h, edge, width)

    def icon(self, shapes: str, box: Box, aspect: float = 1) -> None:
        """Draw SVG shapes from a sheet 100 tall and 100 * `aspect` wide, fitted to the box."""
        self.put(surfaces.icon(shapes, self.size_of(box.fitted(aspect))), box.centre)

    def picture(self, name: str, box: Box) -> None:
        """Draw a picture from the game's gallery, fitted to the box."""
        self.put(self.pictures.small(name, self.px(box.fitted().h)), box.centre)

    def translate(self, words: str) -> str:
        """A painter's own words in the present language, for `write`. A view's are so already."""
        gallery = self.pictures.gallery
        if gallery.language == ENGLISH:
            return str(words)
        return Translation(gallery.translate(words), words)

    def type_size(self, text: str, box: Box, size: float | None = None) -> float:
        """The size, in units, that `write` gives these words."""
        return self._type_px(text, box, size) / self.scale

    def narrowing(self, text: str, box: Box, size: float) -> float:
        """How much of their width a translation's letters keep in the box. 0 if it can't fit."""
        return narrowing_for(text, self.size_of(box), self.px(size))

    def write(
        self,
        text: str,
        box: Box,
        size: float | None = None,
        colour: str = PAPER,
        align: Literal["left", "centre"] = "centre",
        *,
        room: Box | None = None,
    ) -> None:
        """Draw words `size` units tall, or as tall as the box, shrunk or wrapped to fit.

        A translation is at least as large as its English is in the box. It is drawn in `room`,
        if there is more to spare, where it is wrapped and then narrowed.
        """
        if isinstance(text, Translation):
            px, box = self._type_px(text, box, size), room or box
            surface = held_lettering(text, self.size_of(box), px, colour)
        else:
            surface = lettering(text, self.size_of(box), self.px(size or box.h), colour)
        x, y = box.centre
        if align == "left":
            x = box.x + surface.get_width() / self.scale / 2
        self.put(surface, (x, y))

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """What is drawn inside the `with` shows, and can be touched, only within this box."""
        first_sprite, first_spot = len(self.sprites), len(self.spots)
        yield
        left, top = self.to_pixels((box.x, box.y))
        window = Rect((round(left), round(top)), self.size_of(box))
        cut = (_cut(sprite, window) for sprite in self.sprites[first_sprite:])
        self.sprites[first_sprite:] = [sprite for sprite in cut if sprite]
        self.spots[first_spot:] = [
            (whole, spot, (*windows, box)) for whole, spot, windows in self.spots[first_spot:]
        ]

    def spot(self, box: Box, spot: Spot) -> None:
        """Make a touch in this box mean `spot`. Later spots cover earlier ones."""
        self.spots.append((box, spot, ()))

    def spot_at(self, pixel: Point) -> tuple[Spot, Point] | None:
        """The topmost spot under a pixel, with the point as fractions of the spot's box."""
        x, y = self.to_units(pixel)
        for box, spot, windows in reversed(self.spots):
            if _holds(box, x, y) and all(_holds(window, x, y) for window in windows):
                return spot, ((x - box.x) / box.w, (y - box.y) / box.h)
        return None

    def _type_px(self, text: str, box: Box, size: float | None) -> int:
        room, px = self.size_of(box), self.px(size or box.h)
        return max(fitted_px(english_of(text), room, px), fitted_px(text, room, px))


def _holds(box: Box, x: float, y: float) -> bool:
    return box.x <= x < box.x + box.w and box.y <= y < box.y + box.h


def _cut(sprite: Sprite, window: Rect) -> Sprite | None:
    """The part in the window. It shares the sprite's pixels."""
    whole = sprite.rect
    if window.contains(whole):
        return sprite
    part = whole.clip(window)
    if not part:
        return None
    return Sprite(sprite.surface.subsurface(part.move(-sprite.x, -sprite.y)), *part.topleft)
