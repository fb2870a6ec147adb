"""A picture's place on a tile or in a scene."""

from typing import NamedTuple


class Placed(NamedTuple):
    """The picture's whole square is scaled to `size`, then turned about its centre."""

    picture: str
    x: float  # of its centre, as a fraction of the face
    y: float  # downwards
    size: float  # the side of its square, as a fraction of the face
    angle: float = 0  # degrees clockwise
