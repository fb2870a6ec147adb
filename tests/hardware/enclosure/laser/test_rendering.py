import pytest
from manifold3d import Manifold

from hardware.enclosure.laser.rendering import Body, render
from hardware.enclosure.laser.solids import triangles


def cube(colour, x, y, side=10):
    return Body(triangles(Manifold.cube((side,) * 3, True).translate((x, y, 0))), colour)


def hue(picture, x):
    pixel = picture.getpixel((int(x * picture.width), picture.height // 2))
    return "white" if min(pixel) == 255 else "rgb"[pixel.index(max(pixel))]


@pytest.mark.parametrize("order", [1, -1])
def test_the_nearer_body_hides_the_farther_and_nothing_is_mirrored(order):
    bodies = [cube("red", -15, -20, 6), cube("blue", -15, 0), cube("green", 15, 0)][::order]
    front, back = (render(bodies, turn, 0, width=400) for turn in (0, 180))
    assert [hue(front, x) for x in (0.05, 0.15, 0.5, 0.85)] == ["b", "r", "white", "g"]
    assert [hue(back, x) for x in (0.15, 0.5, 0.85)] == ["g", "white", "b"]
