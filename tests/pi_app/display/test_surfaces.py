import random
import weakref

import pygame
import pytest

from pi_app.display.drawing import surface_cache
from pi_app.display.drawing.surface_cache import cached_surface
from pi_app.display.drawing.surfaces import document, panel, rasterised


@pytest.fixture
def square(monkeypatch):
    """A cached function, with room for three of its surfaces."""
    monkeypatch.setattr(surface_cache, "_newest", surface_cache._Newest())
    monkeypatch.setattr(surface_cache, "MOST_BYTES", 3 * 10 * 10 * 4)
    return cached_surface(lambda name: pygame.Surface((10, 10), pygame.SRCALPHA))


def test_only_the_newest_surfaces_are_kept(square):
    made = [weakref.ref(square(name)) for name in "abcde"]
    assert [bool(surface()) for surface in made] == [False, False, True, True, True]
    assert square("c") is made[2]()


def test_a_frame_larger_than_the_cache_gets_the_same_surfaces_again(square):
    frame = [square(name) for name in "abcde"]
    assert [square(name) for name in "abcde"] == frame


def test_a_stretched_panel_is_the_same_as_one_rasterised_whole(display):
    def on_grey(surface):
        ground = pygame.Surface(surface.get_size())
        ground.fill("grey")
        ground.blit(surface)
        return pygame.image.tobytes(ground, "RGB")

    chance = random.Random(1)
    for _ in range(60):
        w, h, radius, edge = (chance.randint(1, most) for most in (60, 40, 24, 8))
        rect = (
            f'<rect x="{edge / 2}" y="{edge / 2}" width="{w - edge}" height="{h - edge}"'
            f' rx="{max(0, min(radius, w / 2, h / 2) - edge / 2)}" stroke-width="{edge}"'
            ' fill="#123456" fill-opacity="0.502" stroke="#ff0000"/>'
        )
        whole = rasterised(document(rect, w, h), (w, h))
        stretched = panel((w, h), radius, "#12345680", "#ff0000", edge)
        pairs = zip(on_grey(stretched), on_grey(whole), strict=True)
        assert max(abs(a - b) for a, b in pairs) <= 1, (w, h, radius, edge)


@pytest.mark.parametrize("size", [(31, 41), (30, 40), (60, 20)])
def test_an_svg_fills_exactly_the_size_asked_for(display, size):
    halves = '<path d="M0 0H300V200H0Z" fill="red"/><path d="M0 200H300V400H0Z" fill="blue"/>'
    drawn = rasterised(document(halves, 300, 400), size)
    assert drawn.get_size() == size
    assert drawn.get_at((0, 0)).r > 250
    assert drawn.get_at((size[0] - 2, size[1] - 2)).b > 250
