from io import BytesIO
from itertools import combinations

import pygame
import pypdfium2
import pytest
from PIL import Image, ImageChops
from reportlab.pdfgen.canvas import Canvas

from pi_app.content.gallery import Gallery
from pi_app.engine.chance import Chance
from pi_app.games.small_world.rules.world import SCENE_OF, SCENES
from pi_app.games.small_world.scenes import children, scene
from pi_app.games.small_world.scenes.emblems import EMBLEMS
from pi_app.games.small_world.scenes.plot import Crowded, Plot
from pi_app.printing.vectors import vector_of

SIZE = SKETCH_WIDTH, SKETCH_HEIGHT = 300, 400  # four pixels to the printed millimetre

every_scene = pytest.mark.parametrize("name", SCENES)


def inked(placed):
    """The pixels that a picture covers, on a sheet with a scene's width spare all round."""
    side = round(placed.size * SKETCH_WIDTH)
    upright = pygame.image.load_sized_svg(Gallery().colour(placed.picture), (side, side))
    turned = pygame.transform.rotate(upright, -placed.angle)
    centre = (SKETCH_WIDTH + placed.x * SKETCH_WIDTH, SKETCH_WIDTH + placed.y * SKETCH_HEIGHT)
    sheet = pygame.Mask((3 * SKETCH_WIDTH, SKETCH_HEIGHT + 2 * SKETCH_WIDTH))
    sheet.draw(pygame.mask.from_surface(turned), turned.get_rect(center=centre).topleft)
    return sheet


def extent(mask):
    first, *others = mask.get_bounding_rects()
    return first.unionall(others).move(-SKETCH_WIDTH, -SKETCH_WIDTH)


def on_screen(name):
    surface = pygame.image.load_sized_svg(BytesIO(scene(name).backdrop.encode()), SIZE)
    return Image.frombytes("RGBA", SIZE, pygame.image.tobytes(surface, "RGBA"))


def in_print(name):
    vector, file = vector_of(scene(name).backdrop), BytesIO()
    canvas = Canvas(file, pagesize=(vector.drawing.width, vector.drawing.height))
    vector.draw_on(canvas)
    canvas.save()
    page = pypdfium2.PdfDocument(file.getvalue())[0]
    return page.render(SKETCH_WIDTH / vector.drawing.width).to_pil().crop((0, 0, *SIZE))


@every_scene
def test_a_scene_shows_each_of_its_subjects_once_and_none_of_another(name):
    shown = [placed.picture for placed in scene(name).placed if placed.picture in SCENE_OF]
    assert sorted(shown) == sorted(SCENES[name])


@every_scene
def test_a_subject_is_big_enough_and_clear_of_the_cut(name):
    safe = pygame.Rect(0, 0, *SIZE).inflate(-8, -8)
    for placed in scene(name).placed:
        if placed.picture in SCENE_OF:
            box = extent(inked(placed))
            assert max(box.size) >= 6 * 4, placed
            assert safe.contains(box), placed


@every_scene
def test_no_picture_covers_another(name):
    masks = {placed: inked(placed) for placed in scene(name).placed}
    touching = [(a, b) for a, b in combinations(masks, 2) if masks[a].overlap(masks[b], (0, 0))]
    assert touching == []


@every_scene
def test_the_screen_and_the_printer_draw_the_same_backdrop(name):
    screen = on_screen(name)
    assert screen.getchannel("A").getextrema() == (255, 255)
    difference = ImageChops.difference(screen.convert("RGB"), in_print(name).convert("RGB"))
    unlike = sum(difference.convert("L").histogram()[80:])
    assert unlike < SKETCH_WIDTH * SKETCH_HEIGHT / 500


@every_scene
def test_a_scene_wears_its_emblem_and_has_children(name):
    backdrop, placed, _ = scene(name)
    assert placed[-1].picture == EMBLEMS[name]
    cast = [who for who in vars(children).values() if isinstance(who, children.Child)]
    assert len({who.skin for who in cast if who.skin in backdrop}) >= 2


def test_emblems_tell_the_scenes_apart_and_answer_no_card():
    assert EMBLEMS.keys() == SCENES.keys()
    assert len(set(EMBLEMS.values())) == len(SCENES)
    assert not set(EMBLEMS.values()) & SCENE_OF.keys()


def test_scenery_that_is_wider_than_the_ground_finds_no_room():
    plot = Plot(Chance(1, "scene"))
    plot.ground(100, 120, 100, 200)
    assert 100 < plot.room_for(20, 10)[0] < 200
    with pytest.raises(Crowded):
        plot.room_for(101, 10)
