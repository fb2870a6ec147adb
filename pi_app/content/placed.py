"""A picture's place on a tile or in a scene."""

from typing import NamedTuple


class Placed(NamedTuple):
    """A picture with its place, size and angle. Its square is scaled, then turned."""

    picture: str  #: The picture's name.
    x: float  #: How far across its centre is, as a fraction of the face.
    y: float  #: How far down its centre is, as a fraction of the face.
    size: float  #: The side of its square, as a fraction of the face's width.
    angle: float = 0  #: Degrees clockwise.
