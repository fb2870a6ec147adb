"""A picture that is turned before it is rasterised looks as its turned pixels would."""

import pygame
import pytest
from PIL import Image, ImageChops, ImageStat

from pi_app.content.gallery import Gallery
from pi_app.content.placed import Placed
from pi_app.display.drawing.pictures import Pictures
from pi_app.display.drawing.turned_svg import turned_svg

pytestmark = pytest.mark.usefixtures("display")


def on_grey(surface):
    ground = pygame.Surface((150, 150))
    ground.fill("grey")
    ground.blit(surface, surface.get_rect(center=(75, 75)))
    return Image.frombytes("RGB", (150, 150), pygame.image.tobytes(ground, "RGB"))


@pytest.mark.parametrize("name", ["sports-medal", "mirror-ball", "abacus", "icon-timer"])
@pytest.mark.parametrize("angle", [0, 90, 225])
def test_every_kind_of_shape_is_kept_and_turned_clockwise(name, angle):
    path = Gallery().colour(name)
    large = pygame.transform.rotate(pygame.image.load_sized_svg(path, (400, 400)), -angle)
    wanted = on_grey(pygame.transform.smoothscale_by(large, 0.25))
    drawn = on_grey(turned_svg(path.read_bytes(), 100, angle))
    assert max(ImageStat.Stat(ImageChops.difference(wanted, drawn)).mean) < 6


def test_the_roots_style_and_the_corners_are_kept():
    svg = b'<svg fill="red" viewBox="0 0 10 10"><rect width="10" height="10"/></svg>'
    drawn = turned_svg(svg, 40, 45)
    assert drawn.get_at((drawn.width // 2, 3)) == pygame.Color("red")
    assert drawn.get_bounding_rect().width >= 56


def test_a_wide_picture_is_turned_as_pixels_and_a_missing_one_is_reported(tmp_path):
    (tmp_path / "pictures").mkdir()
    wide = b'<svg viewBox="0 0 20 10"><rect width="20" height="10"/></svg>'
    (tmp_path / "pictures/wide.svg").write_bytes(wide)
    pictures = Pictures(Gallery(assets={"game": tmp_path})).for_game("game")
    for angle, size in ((0, (40, 20)), (90, (20, 40))):
        face = pygame.Surface((80, 80), pygame.SRCALPHA)
        pictures.scatter(face, [Placed("wide", 0.5, 0.5, 0.5, angle)])
        assert face.get_bounding_rect(128).size == pytest.approx(size, abs=1)
    pictures.scatter(face, [Placed("gone", 0.5, 0.5, 0.5, 15)])
    assert ["'gone'" in reason for reason in pictures.take_failures()] == [True]


@pytest.mark.parametrize(
    "shape",
    [
        '<rect width="100%" height="100%"/>',
        '<rect x="-9" y="-9" width="28" height="28"/>',
    ],
    ids=["lengths in percent", "paint beyond the view"],
)
def test_a_plugins_picture_fills_its_square_and_no_more(tmp_path, shape):
    (tmp_path / "pictures").mkdir()
    (tmp_path / "pictures/block.svg").write_text(f'<svg viewBox="0 0 10 10">{shape}</svg>')
    pictures = Pictures(Gallery(assets={"game": tmp_path})).for_game("game")
    for angle in (0, 45):
        face = pygame.Surface((80, 80), pygame.SRCALPHA)
        pictures.scatter(face, [Placed("block", 0.5, 0.5, 0.5, angle)])
        assert pygame.mask.from_surface(face).count() == pytest.approx(40 * 40, rel=0.05)


def test_a_packaged_picture_is_never_turned_as_pixels(monkeypatch):
    monkeypatch.delattr(pygame.transform, "rotozoom")
    face = pygame.Surface((80, 80), pygame.SRCALPHA)
    Pictures(Gallery()).scatter(face, [Placed("abacus", 0.5, 0.5, 0.5, 15)])
    assert face.get_bounding_rect()
