import pygame
from msgspec.structs import replace

from pi_app.views.pointer import OnScene
from pi_app.views.view import View
from tests.pi_app.display.samples import ROOM, TEAMS

FLIPPED = (True, False, False, False)
SCENES = pygame.Rect(0, 40, 640, 190)


def room(**changes):
    return View("Look", scores=TEAMS, stage=replace(ROOM, **changes))


def scenes_in_view(tv):
    return {target.scene for target in tv.targets(20) if isinstance(target, OnScene)}


def test_a_board_turns_for_as_long_as_its_servo(tv):
    tv.show(room())
    tv.show(room(flipped=FLIPPED, turn_seconds=2))
    tv.wait(0.6)
    assert scenes_in_view(tv) == {"forest", "moon", "beach", "reef"}
    tv.wait(1.3)
    assert scenes_in_view(tv) == {"forest", "moon", "jungle", "savannah"}
    assert tv.painter.is_moving
    tv.wait(0.11)
    assert not tv.painter.is_moving


def test_a_halted_board_stays_where_it_is_then_finishes(make_tv):
    tv, fresh = make_tv(), make_tv()
    tv.show(room())
    tv.show(room(flipped=FLIPPED))
    tv.wait(0.4)
    part_way = tv.pixels()
    tv.show(room(flipped=FLIPPED, halted=True))
    assert not tv.painter.is_moving
    tv.wait(5)
    assert tv.pixels() == part_way
    tv.show(room(flipped=FLIPPED))
    tv.wait(0.7)
    assert tv.painter.is_moving
    tv.wait(0.11)
    fresh.show(room(flipped=FLIPPED))
    assert tv.pixels() == fresh.pixels()


def test_a_resumed_game_opens_with_its_boards_at_rest(tv):
    tv.show(View("Choose a game"))
    tv.show(room(flipped=FLIPPED, boats=(5, 9), room=2))
    assert not tv.painter.is_moving
    assert scenes_in_view(tv) == {"beach", "reef", "farm", "garden"}


def test_a_flip_in_another_room_shows_on_the_plan_alone(tv):
    tv.show(room())
    tv.show(room(flipped=(False, True, False, False)))
    patches = tv.wait(0.5)
    assert patches
    assert SCENES.collidelist(patches) == -1


def test_a_boat_sails_the_short_way_past_the_last_space(tv):
    tv.show(room(boats=(11, 6)))
    tv.show(room(boats=(0, 6)))
    assert tv.wait(0.3)
    tv.wait(0.5)
    assert not tv.painter.is_moving


def test_a_card_gives_nothing_away_until_it_is_ringed(tv):
    tv.show(room())
    assert SCENES.collidelist(tv.show(room(card="crab"))) == -1
    [patch] = tv.show(room(card="crab", ringed="crab"))
    assert tv.painter.target_at(patch.center) == OnScene("beach")


def test_the_cursor_frames_its_scene(tv):
    tv.show(room())
    [patch] = tv.show(room(cursor="moon"))
    assert tv.painter.target_at(patch.center) == OnScene("moon")
