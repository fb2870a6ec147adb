"""A picture's place on a tile or in a scene."""

from typing import NamedTuple


class Placed(NamedTuple):
    """A picture with its place, size and angle. Its square is scaled, then turned."""

    picture: str
    x: float  # of its centre, as a fraction of the face
    y: float  # downwards
    size: float  # the side of its square, as a fraction of the face
    angle: float = 0  # degrees clockwise
