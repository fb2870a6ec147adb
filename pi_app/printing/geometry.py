"""The sizes of the printed area, and a rectangle on it."""

from typing import NamedTuple

#: The area that A4 and Letter both hold, with room around it for bleed, cut marks and a caption.
AREA_WIDTH, AREA_HEIGHT = 180, 240
BLEED = 3  #: How far colour runs past a cut.


class Box(NamedTuple):
    """A rectangle on a page, in millimetres from the top left."""

    x: float  #: Its left edge.
    y: float  #: Its top edge.
    width: float  #: How wide it is.
    height: float  #: How tall it is.

    @property
    def right(self) -> float:
        """The x of its right edge."""
        return self.x + self.width

    @property
    def bottom(self) -> float:
        """The y of its bottom edge."""
        return self.y + self.height

    def grown(self, by: float) -> "Box":
        """The box with each edge moved outwards."""
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def overlaps(self, other: "Box") -> bool:
        """Whether the two share any area. Touching edges don't count."""
        across = min(self.right, other.right) - max(self.x, other.x)
        down = min(self.bottom, other.bottom) - max(self.y, other.y)
        return min(across, down) > 1e-6
