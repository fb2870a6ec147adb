"""Makes smooth-edged shapes from SVG. Equal requests get the same surface, so never draw on one."""

import io
from functools import lru_cache

import pygame
from pygame import Surface

Size = tuple[int, int]  #: A width and a height, in pixels.


def rasterised(svg: str, size: Size) -> Surface:
    """An SVG document as a new surface of exactly this size."""
    drawn = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size).convert_alpha()
    return drawn if drawn.get_size() == size else pygame.transform.smoothscale(drawn, size)


def document(shapes: str, w: float, h: float) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}" viewBox="0 0 {w} {h}">'
        f'<g stroke-linecap="round" stroke-linejoin="round">{shapes}</g></svg>'
    )


@lru_cache(maxsize=256)
def icon(shapes: str, size: Size) -> Surface:
    """SVG shapes on a sheet that is 100 units tall."""
    return rasterised(document(shapes, 100 * size[0] / size[1], 100), size)


@lru_cache(maxsize=128)
def panel(size: Size, radius: int, fill: str | None, edge: str | None, width: int) -> Surface:
    """A rounded rectangle. The edge lies inside it."""
    w, h = size
    shape = (
        f'<rect x="{width / 2}" y="{width / 2}" width="{w - width}" height="{h - width}"'
        f' rx="{max(0, min(radius, w / 2, h / 2) - width / 2)}" stroke-width="{width}"'
        f"{_paint('fill', fill)}{_paint('stroke', edge)}/>"
    )
    return rasterised(document(shape, w, h), size)


def round_corners(surface: Surface, radius: int) -> None:
    """Make a surface's corners transparent, in place."""
    mask = panel(surface.get_size(), radius, "#ffffff", None, 0)
    surface.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)


def _paint(kind: str, colour: str | None) -> str:
    if colour is None:
        return f' {kind}="none"'
    return f' {kind}="{colour[:7]}" {kind}-opacity="{pygame.Color(colour).a / 255:.3f}"'
