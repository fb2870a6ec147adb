"""Rasterises an SVG picture at an angle. That is sharper and quicker than turning its pixels."""

import io
import math
import re

import pygame
from pygame import Surface

# A root that opens the file, and whose view is a square at the origin.
_SQUARE_ROOT = re.compile(rb'\s*<svg(\s[^>]*?\bviewBox="0 0 ([1-9]\d*) \2"[^>]*)>')
_OVAL = rb'<path d="M\1 \2m\3 0a\3 \4 0 0 1-\3 \4a\3 \4 0 1 1 \3-\4z"'
# How each closed shape is written, and the same as a path.
_AS_PATHS = {
    b"<circle": (rb' cx="([-.\d]+)" cy="([-.\d]+)" r="(([.\d]+))"', _OVAL),
    b"<ellipse": (rb' cx="([-.\d]+)" cy="([-.\d]+)" rx="([.\d]+)" ry="([.\d]+)"', _OVAL),
    b"<polygon": (rb'([^>]*?) points="([^"]*)"', rb'<path\1 d="M\2z"'),
}
_PATH = re.compile(rb' d="[^"]*')
_CLOSING = b"l.001 0z"


def turned_svg(svg: bytes, px: int, angle: float) -> Surface | None:
    """The picture, `px` wide before it is turned clockwise. None if its root is of another kind.

    It must have no length in percent, and no paint beyond its view.
    """
    root = _SQUARE_ROOT.match(svg)
    if root is None:
        return None
    side, radians = int(root[2]), math.radians(angle)
    margin = math.ceil(px * (abs(math.cos(radians)) + abs(math.sin(radians)) - 1) / 2)
    whole = px + 2 * margin
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{whole}" height="{whole}"><g transform="'
        f"translate({whole / 2} {whole / 2}) rotate({angle}) scale({px / side}) "
        f'translate({-side / 2} {-side / 2})"><g'
    )
    # The old root becomes a group, which keeps any style that it sets.
    shapes = svg[root.start(1) :].rpartition(b"</svg>")[0]
    document = opening.encode() + _without_empty_closings(shapes) + b"</g></g></svg>"
    return pygame.image.load_sized_svg(io.BytesIO(document), (whole, whole)).convert_alpha()


def _without_empty_closings(shapes: bytes) -> bytes:
    """The same shapes, each ending an invisible way from where it began.

    SDL's rasteriser closes a shape with a curve to its start. It never finds a curve of no length
    flat enough, and splits it into 1,024 parts, which is a third of the work of a small picture.
    """
    for tag, (attributes, path) in _AS_PATHS.items():
        if tag in shapes:
            shapes = re.sub(tag + attributes, path, shapes)
    return _PATH.sub(lambda data: data[0].replace(b"z", _CLOSING).replace(b"Z", _CLOSING), shapes)
