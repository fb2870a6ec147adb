import weakref

import pygame
import pytest
from msgspec.structs import replace

from pi_app.content.gallery import Gallery
from pi_app.display.drawing.canvas import Canvas
from pi_app.display.drawing.easel import Easel
from pi_app.games.pictureka.rules.board import START, rearranged
from pi_app.games.pictureka.stage.painter import beside_card
from pi_app.games.pictureka.stage.tile_board import TileBoard
from pi_app.games.pictureka.stage.views import MOVE_SECONDS, TilePlan
from pi_app.games.pictureka.tiles.tile_set import tile_set
from pi_app.views.pointer import OnChoice, OnTile
from pi_app.views.view import Choice, Die, View
from tests.pi_app.display.samples import KIT, PAUSE, TILES, find

MOVES = [("swap", (1, 6)), ("flip", (5,)), ("rotate", (9,))]


def cell(place):
    """Where a tile lies on a screen of 640 by 360."""
    row, column = divmod(place - 1, 3)
    return pygame.FRect(20 / 3 + column * 1048 / 9, 20 / 3 + row * 1048 / 9, 1024 / 9, 1024 / 9)


def board(**changes):
    return View("Look", stage=replace(TILES, **changes))


@pytest.mark.parametrize(("symbol", "places"), MOVES)
def test_a_move_is_animated_on_its_own_tiles_then_rests(make_tv, symbol, places):
    tv, fresh = make_tv(), make_tv()
    after = board(arrangement=rearranged(START, symbol, places))
    tv.show(board())
    pictures = {tv.pixels()}
    tv.show(after)
    for _ in range(3):
        patches = tv.wait(MOVE_SECONDS / 4)
        assert tv.painter.is_moving
        assert pygame.Rect(cell(7)).inflate(-30, -30).collidelist(patches) == -1
        pictures.add(tv.pixels())
    tv.wait(MOVE_SECONDS / 3)
    fresh.show(after)
    assert len(pictures | {tv.pixels()}) == 5
    assert not tv.painter.is_moving
    assert tv.pixels() == fresh.pixels()


def test_a_click_names_the_object_under_it_however_the_tile_lies(tv):
    arrangement = START
    for symbol, places in (*MOVES, ("rotate", (5,))):
        arrangement = rearranged(arrangement, symbol, places)
    tv.show(board(arrangement=arrangement))
    tiles, checked = tile_set(KIT, Gallery()), 0
    for place, (tile, flipped, rotated) in enumerate(arrangement, start=1):
        for placed in tiles.face(tile, flipped):
            if tiles.picture_at(tile, flipped, placed.x, placed.y) == placed.picture:
                x, y = (1 - placed.x, 1 - placed.y) if rotated else (placed.x, placed.y)
                box = cell(place)
                pixel = box.x + x * box.w, box.y + y * box.h
                assert tv.painter.target_at(pixel) == OnTile(place, placed.picture)
                checked += 1
    assert checked > 100


def test_a_rotated_tile_is_drawn_upside_down(make_tv):
    upright, rotated = make_tv(), make_tv()
    upright.show(board())
    rotated.show(board(arrangement=rearranged(START, "rotate", (5,))))
    [before], [after] = (
        [s.surface for s in tv.sprites if s.rect.collidepoint(cell(5).center)]
        for tv in (upright, rotated)
    )
    turned = pygame.transform.rotate(before, 180)
    assert pygame.image.tobytes(turned, "RGBA") == pygame.image.tobytes(after, "RGBA")


@pytest.mark.parametrize("rotated", [False, True])
@pytest.mark.parametrize("mark", ["found", "missed"])
def test_a_mark_lands_on_its_object(tv, mark, rotated):
    arrangement = rearranged(START, "rotate", (5,)) if rotated else START
    tv.show(board(arrangement=arrangement))
    one = find(5, 3)
    [patch] = tv.show(board(arrangement=arrangement, **{mark: (one,) if mark == "found" else one}))
    placed = tile_set(KIT, Gallery()).face(5, False)[3]
    x, y = (1 - placed.x, 1 - placed.y) if rotated else (placed.x, placed.y)
    centre = pygame.Vector2(cell(5).topleft) + (x * cell(5).w, y * cell(5).h)  # noqa: RUF005
    assert centre.distance_to(patch.center) < 5


def test_answers_stand_out_from_a_dimmed_board(tv):
    tv.show(board())
    bright = pygame.transform.average_color(tv.surface, pygame.Rect(cell(1)))
    tv.show(board(revealed=(find(9),)))
    dim = pygame.transform.average_color(tv.surface, pygame.Rect(cell(1)))
    assert sum(dim[:3]) < 0.7 * sum(bright[:3])


@pytest.mark.parametrize("plan", [TilePlan(cursor=6), TilePlan(frozenset({6}))])
def test_a_tile_plan_is_shown_on_the_board_itself(tv, plan):
    tv.show(board())
    [patch] = tv.show(replace(board(), figure=plan))
    assert pygame.Vector2(patch.center).distance_to(cell(6).center) < 3


def test_covered_tiles_give_nothing_away_and_come_back_at_once(make_tv):
    tv, other = make_tv(), make_tv()
    tv.show(board())
    uncovered = tv.pixels()
    tv.show(board(is_covered=True))
    other.show(board(is_covered=True, arrangement=rearranged(START, "flip", (5,))))
    assert tv.pixels() == other.pixels() != uncovered
    tv.painter.show(board(), tv.now)
    tv.painter.frame(tv.area, tv.now)
    assert not tv.painter.is_unfinished


def test_a_rotated_tile_is_let_go_with_its_game(tv):
    tv.show(board(arrangement=rearranged(START, "rotate", (5,))))
    [tile] = [weakref.ref(s.surface) for s in tv.sprites if s.rect.collidepoint(cell(5).center)]
    tv.show(View("Choose a game"))
    assert tile() is None


@pytest.mark.parametrize("marks", [{"clue": frozenset({5})}, {"wait": 3, "missed": find(5)}])
def test_a_clue_or_a_wait_dims_the_other_tiles(tv, marks):
    def brightness():
        return sum(pygame.transform.average_color(tv.surface, pygame.Rect(cell(1)))[:3])

    tv.show(board())
    plain = brightness()
    tv.show(board(**marks))
    assert brightness() < 0.9 * plain


def test_the_seconds_to_wait_are_drawn_beside_the_miss(tv):
    tv.show(board(wait=3, missed=find(5)))
    [patch] = tv.show(board(wait=2, missed=find(5)))
    assert pygame.Rect(cell(5)).inflate(60, 0).contains(patch)


def test_choices_that_are_for_the_knob_alone_cannot_be_touched(tv):
    tv.show(replace(board(), choices=(Choice("Yes"), Choice("No"))))
    assert OnChoice(0) in tv.targets(24)
    tv.show(replace(board(hides_choices=True), choices=(Choice("Yes"), Choice("No"))))
    assert OnChoice(0) not in tv.targets(24)


def test_a_dies_faces_need_no_number_beside_them():
    view = View("How many?", big="2", choices=(Choice("1", Die(1)), Choice("2", Die(2))), chosen=1)
    assert beside_card(view, TILES, str).big == ""


def test_a_long_menu_takes_the_cards_place(tv):
    def words(count):
        tv.show(replace(board(colour="red", task="pets", sign="bee"), choices=PAUSE[:count]))
        return {getattr(sprite.surface, "text", "") for sprite in tv.sprites}

    assert words(4) - words(5) == {"Pets"}


def test_tiles_move_only_within_one_kit_and_unseen_until_they_are_painted(
    display, pictures, monkeypatch
):
    monkeypatch.setattr(Easel, "get", lambda *_, **__: None)
    flipped = replace(TILES, arrangement=rearranged(START, "flip", (5,)))
    tiles, canvas = TileBoard(TILES, Easel()), Canvas(pygame.Rect(0, 0, 90, 90), pictures, 90, 90)
    tiles.show(flipped, 0)
    tiles.draw(canvas, canvas.box, flipped, None, MOVE_SECONDS / 2)
    assert tiles.is_moving(0)
    middle = canvas.to_pixels(canvas.box.centre)
    assert sum(sprite.rect.collidepoint(middle) for sprite in canvas.sprites) == 1  # its gap
    tiles.show(replace(TILES, kit="other"), 0)
    assert not tiles.is_moving(0)
