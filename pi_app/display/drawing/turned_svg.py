"""Rasterises an SVG picture at an angle. That is sharper and quicker than turning its pixels."""

import io
import math
import re

import pygame
from pygame import Surface

# A root that opens the file, and whose view is a square at the origin.
_SQUARE_ROOT = re.compile(rb'\s*<svg(\s[^>]*?\bviewBox="0 0 ([1-9]\d*) \2"[^>]*)>')


def turned_svg(svg: bytes, px: int, angle: float) -> Surface | None:
    """The picture, `px` wide before it is turned clockwise. None if its root is of another kind."""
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
    document = opening.encode() + shapes + b"</g></g></svg>"
    return pygame.image.load_sized_svg(io.BytesIO(document), (whole, whole)).convert_alpha()
