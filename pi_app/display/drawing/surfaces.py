"""Makes smooth-edged shapes from SVG. Equal requests get the same surface, so never draw on one."""

import io
from itertools import pairwise, product

import pygame
from pygame import Surface

from pi_app.display.drawing.surface_cache import cached_surface

Size = tuple[int, int]  #: A width and a height, in pixels.


def rasterised(svg: str, size: Size) -> Surface:
    """An SVG document as a new surface of exactly this size."""
    drawn = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size)
    # SDL rounds a side up. Cutting that row off is quicker than scaling, and sharper.
    if all(0 <= got - asked <= 1 for got, asked in zip(drawn.get_size(), size, strict=True)):
        return drawn.subsurface((0, 0), size).convert_alpha()
    return pygame.transform.smoothscale(drawn.convert_alpha(), size)


def document(shapes: str, w: float, h: float) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}" viewBox="0 0 {w} {h}">'
        f'<g stroke-linecap="round" stroke-linejoin="round">{shapes}</g></svg>'
    )


@cached_surface
def icon(shapes: str, size: Size) -> Surface:
    """SVG shapes on a sheet that is 100 units tall."""
    return rasterised(document(shapes, 100 * size[0] / size[1], 100), size)


@cached_surface
def panel(size: Size, radius: int, fill: str | None, edge: str | None, width: int) -> Surface:
    """A rounded rectangle. The edge lies inside it."""
    rounding = min(radius, size[0] / 2, size[1] / 2)
    # Only the corners are rasterised, which takes a hundred times as long a pixel as stretching.
    corner = int(max(rounding, width)) + 1
    w, h = (min(side, 2 * corner + 1) for side in size)
    shape = (
        f'<rect x="{width / 2}" y="{width / 2}" width="{w - width}" height="{h - width}"'
        f' rx="{max(0, rounding - width / 2)}" stroke-width="{width}"'
        f"{_paint('fill', fill)}{_paint('stroke', edge)}/>"
    )
    return _stretched(rasterised(document(shape, w, h), (w, h)), size)


def round_corners(surface: Surface, radius: int) -> None:
    """Make a surface's corners transparent, in place."""
    mask = panel(surface.get_size(), radius, "#ffffff", None, 0)
    surface.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)


def _stretched(small: Surface, size: Size) -> Surface:
    """The surface with its middle column and its middle row repeated, to make up the size."""
    if small.get_size() == size:
        return small
    large = Surface(size, pygame.SRCALPHA, small)
    columns, rows = map(_slices, small.get_size(), size)
    for (across, to_across), (down, to_down) in product(columns, rows):
        piece = small.subsurface(across.start, down.start, len(across), len(down))
        place = large.subsurface(to_across.start, to_down.start, len(to_across), len(to_down))
        pygame.transform.scale(piece, place.get_size(), place)
    return large


def _slices(short: int, long: int) -> list[tuple[range, range]]:
    """The pixels of a side's start, middle and end, before and after it is stretched."""
    end = short // 2
    cuts = pairwise([(0, 0), (end, end), (end + 1, long - short + end + 1), (short, long)])
    return [(range(a, b), range(to_a, to_b)) for (a, to_a), (b, to_b) in cuts if a < b]


def _paint(kind: str, colour: str | None) -> str:
    if colour is None:
        return f' {kind}="none"'
    return f' {kind}="{colour[:7]}" {kind}-opacity="{pygame.Color(colour).a / 255:.3f}"'
