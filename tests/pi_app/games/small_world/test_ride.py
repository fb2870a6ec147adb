"""The ride's motions, on the seeded edition."""

import json
import random
import time
from functools import cache
from unittest.mock import Mock

import pygame
import pytest
from msgspec.structs import replace

from pi_app.content.gallery import Gallery
from pi_app.display.drawing.pictures import Pictures
from pi_app.games.small_world.game import SMALL_WORLD
from pi_app.games.small_world.rules.dealer import room_of
from pi_app.games.small_world.rules.edition import Edition
from pi_app.games.small_world.rules.subjects import ANIMALS, CHILDREN
from pi_app.games.small_world.rules.tactics import careful_move
from pi_app.games.small_world.rules.world import SCENES, scenes_of
from pi_app.games.small_world.scenes import scene
from pi_app.games.small_world.scenes.emblems import EMBLEMS
from pi_app.games.small_world.stage import scenery
from pi_app.games.small_world.stage.glide import GLIDE_SECONDS, Glide
from pi_app.games.small_world.stage.parade import PARADE_SECONDS
from pi_app.games.small_world.stage.room_sign import draw_room_name
from pi_app.games.small_world.stage.scene_art import paint_scene
from pi_app.games.small_world.stage.sky import LIGHTS
from pi_app.games.small_world.stage.views import FlipCard, HeldCard, RoomStage, Tower
from pi_app.plugin.screen import Box
from pi_app.simulator.board_art import BoardArt
from pi_app.views.pointer import OnScene
from pi_app.views.view import Choice, Picture, View
from tests.pi_app.conftest import Television
from tests.pi_app.display.samples import TEAMS
from tests.pi_app.games.small_world.playing import sitting_of

SEED = 7
HOMES, WATERWAY = Edition(SEED).homes, Edition(SEED).waterway
PER_ROOM = len(WATERWAY) // 4
HOME = (False,) * 4
START = RoomStage(HOME, (0, 2 * PER_ROOM), team=1, room=1, tower=Tower(2, 7), scenes=SEED)
PICTURES = Pictures(Gallery(assets={"small-world": SMALL_WORLD.assets}))
painted = cache(paint_scene)


def ride(**changes):
    return View("Look", scores=TEAMS, stage=replace(START, **changes), game="small-world")


def in_view(tv):
    return {target.scene for target in tv.targets(16) if isinstance(target, OnScene)}


def first_of(cards, scene_name="beach"):
    return next(card for card in cards if HOMES[card] == scene_name)


@pytest.fixture
def make_tv(display, monkeypatch):
    monkeypatch.setattr(scenery, "paint_scene", painted)
    made, failures = [], []

    def make(size=(480, 270)):
        made.append(Television(PICTURES, size))
        made[-1].painter.when_failed = lambda *failure: failures.append(failure)
        return made[-1]

    yield make
    for tv in made:
        tv.painter.close()
    assert failures == []


def test_a_glide_turns_back_from_where_it_is_and_goes_the_short_way_round():
    glide = Glide(3, 4)
    glide.aim(0, now=10)
    halfway = 10 + GLIDE_SECONDS / 2
    assert (glide.place(halfway), glide.heading(halfway)) == (3.5, 1)
    glide.aim(3, halfway)
    assert (glide.place(halfway), glide.heading(halfway)) == (3.5, -1)
    assert (glide.place(20), glide.heading(20)) == (3, 0)


def test_the_view_glides_into_the_next_room_and_touches_follow_it(tv):
    tv.show(ride(boats=(PER_ROOM - 1, 2 * PER_ROOM)))
    at_rest = tv.targets(12)
    tv.show(ride(boats=(PER_ROOM, 2 * PER_ROOM), room=2))
    tv.wait(GLIDE_SECONDS * 0.4)
    assert tv.painter.target_at((40, 100)) == OnScene("moon")
    assert tv.painter.target_at((1, 100)) is None  # the rest of it is out of sight
    tv.wait(GLIDE_SECONDS * 0.1)
    assert in_view(tv) == {"beach", "reef", "jungle", "savannah"}
    pixel = tv.targets(12)[OnScene("beach")]
    assert pixel[0] < at_rest[OnScene("moon")][0]
    tv.wait(GLIDE_SECONDS * 0.51)
    assert in_view(tv) == set(scenes_of(2, HOME))
    assert not tv.painter.is_moving


def test_a_peek_from_ahead_to_behind_passes_the_boat(tv):
    tv.show(ride(room=2))
    for room in (4, 2):
        tv.show(ride(room=room))
        tv.wait(GLIDE_SECONDS / 2)
        assert in_view(tv) == set(scenes_of(1, HOME))
        tv.wait(1)


def test_the_boat_sails_along_the_room(tv):
    def bow():
        return max(patch.right for patch in tv.wait(0.2) if patch.y < 200)

    tv.show(ride())
    tv.show(ride(boats=(1, 2 * PER_ROOM)))
    assert bow() < bow() < bow()


@pytest.mark.parametrize("cards", [CHILDREN, ANIMALS], ids=["waves", "hops"])
def test_a_match_moves_its_subject_alone_and_then_rests(tv, cards):
    tv.show(ride())
    tv.show(ride(matched=((first_of(cards),), ())))
    [patch] = tv.wait(0.25)
    assert tv.painter.target_at(patch.center) == OnScene("beach")
    assert patch.w < 40
    tv.wait(scenery.GREETING_SECONDS)
    assert not tv.painter.is_moving


def test_those_matched_earlier_wave_as_the_boat_comes_by(tv):
    matched = ((first_of(CHILDREN),), ())
    tv.show(ride(room=4, matched=matched))
    tv.show(ride(matched=matched))
    tv.wait(GLIDE_SECONDS)
    assert any(tv.wait(0.1) for _ in range(4))


def test_a_preview_shows_a_boards_other_side_at_once(tv):
    tv.show(ride())
    tv.show(ride(preview=frozenset({1})))
    assert in_view(tv) == {"forest", "moon", "jungle", "savannah"}
    assert not tv.painter.is_moving


@pytest.mark.parametrize("seed", [None, SEED])
def test_night_darkens_the_sky_but_no_subject(display, seed):
    pictures = PICTURES.for_game("small-world")
    day, night = (paint_scene(pictures, "farm", seed, hour, (90, 120)) for hour in (2, 7))
    day_sky, night_sky = (
        sum(pygame.transform.average_color(art.face, (30, 0, 60, 12))[:3]) for art in (day, night)
    )
    assert night_sky < 0.7 * day_sky
    assert len(day.subjects) == 4
    for card, subject in day.subjects.items():
        assert subject.surface.get_buffer().raw == night.subjects[card].surface.get_buffer().raw


@pytest.mark.parametrize("seed", [None, SEED])
def test_no_scene_has_a_cards_picture_twice(seed):
    """Subjects are kept by name, so a second would be lost."""
    cards = Edition(seed).homes
    pictures = [placed.picture for name in SCENES for placed in scene(name, seed).placed]
    assert sorted(picture for picture in pictures if picture in cards) == sorted(cards)


@pytest.mark.parametrize("size", [(768, 432), (270, 480)])
def test_the_parade_brings_every_matched_card_into_view_and_ends(make_tv, monkeypatch, size):
    tv, matched = make_tv(size), (ANIMALS[:20], ANIMALS[20:25])
    pictures, names = PICTURES.for_game("small-world"), {}
    load = pictures.small
    monkeypatch.setattr(pictures, "small", lambda n, px: names.setdefault((n, px), load(n, px)))

    def on_parade():
        whole = {sprite.surface for sprite in tv.sprites}
        return {name for (name, _), surface in names.items() if surface in whole} & {*ANIMALS}

    tv.painter.show(ride(), 0)
    tv.show(replace(ride(matched=matched, winners=(1,)), scores=(TEAMS[0], TEAMS[0])))
    assert on_parade() <= {"owl"}  # a player's animal too
    tv.wait(PARADE_SECONDS - 0.1)
    assert tv.painter.is_moving
    tv.wait(0.11)
    assert on_parade() == {*matched[0], *matched[1]}
    assert not tv.painter.is_moving


def test_the_harbour_has_round_corners_and_no_seam(make_tv):
    for width in (480, 481, 483):
        tv = make_tv((width, 270))
        tv.show(ride(winners=(1,)))
        strips = [sprite.rect for sprite in tv.sprites if sprite.rect.h > 150]
        assert [strip.right for strip in strips[:-1]] == [strip.left for strip in strips[1:]]
        harbour, water = strips[0].unionall(strips), pygame.Color(LIGHTS[2].water)
        foot = [tv.surface.get_at((x, harbour.bottom - 2)) for x in range(harbour.x, harbour.right)]
        assert water not in (foot[0], foot[-1])
        assert all(colour.g > 180 for colour in foot[8:-8])


@pytest.mark.parametrize("winners", [(1,), ()])
def test_a_long_name_keeps_clear_of_its_banners_ends(make_tv, winners):
    tv, name = make_tv((960, 540)), "Tout le monde"
    view = replace(ride(winners=winners), scores=(replace(TEAMS[0], name=name),))
    tv.show(replace(view, language="fr", english=((name, "Everyone"),)))
    at = next(i for i, each in enumerate(tv.sprites) if getattr(each.surface, "text", "") == name)
    words = tv.sprites[at].rect
    banner = next(each.rect for each in tv.sprites[at - 1 :: -1] if each.rect.w > words.w)
    assert banner.right - words.right >= banner.h / 4


@pytest.mark.parametrize("is_resumed", [False, True])
def test_the_first_room_is_painted_ahead(make_table, make_tv, tmp_path, is_resumed):
    table = make_table(big_screen=True, data=tmp_path, seed=3)
    if is_resumed:
        table.start("Small World")
        sitting = sitting_of(table)
        while room_of(state := sitting.state) == 1 or state.clock == 1 or not any(state.flipped):
            sitting.play(careful_move(state, 7))
        table.close()
        table = make_table(big_screen=True, data=tmp_path)
    else:
        table.choose("Small World")
        table.tap(1)
    tv = make_tv()
    tv.show(table.screen.view)
    while tv.painter.is_preparing:
        time.sleep(0.005)
    table.choose("Resume" if is_resumed else "Start")
    tv.painter.show(table.screen.view, 0)
    tv.painter.frame(tv.area, 0)
    assert isinstance(table.screen.view.stage, RoomStage)
    assert tv.painter.is_whole


def test_the_settled_picture_depends_on_the_view_alone(make_tv):
    chance, tv = random.Random(3), make_tv()
    for _ in range(4):
        for _ in range(4):
            view = ride(
                flipped=tuple(chance.random() < 0.5 for _ in HOME),
                boats=tuple(chance.choices(range(len(WATERWAY)), k=2)),
                team=chance.randint(1, 2),
                room=chance.randint(1, 4),
                tower=Tower(chance.choice((2, 7)), 7),
                matched=(tuple(chance.sample(sorted(HOMES), 12)), ()),
                winners=chance.choice((None, None, None, (1,))),
            )
            tv.show(view)
            tv.wait(chance.uniform(0, 0.6))
        tv.wait(PARADE_SECONDS)
        fresh = make_tv()
        fresh.show(view)
        assert not tv.painter.is_moving
        assert tv.pixels() == fresh.pixels()


def test_a_finished_game_parades_the_cards_that_each_team_matched(make_table):
    table = make_table(big_screen=True)
    table.start("Small World", options={"Length": "Short"})
    assert table.view.stage.winners is None
    table.finish_game()
    stage, moves = table.view.stage, map(json.loads, table.record)
    assert stage.winners == table.standing.winners
    assert all(stage.matched)
    played = [card for move in moves for card in move.get("cards", ())]
    assert sorted(sum(stage.matched, ())) == sorted(played)


def test_the_simulators_boards_show_the_games_own_scenes(display):
    art = BoardArt({"small-world": SMALL_WORLD}, PICTURES)
    assert (art.artwork(ride()), art.artwork(View("", game="small-world"))) == (SEED, None)
    sides = (art.side("small-world", 1, False, (60, 40), seed) for seed in (None, SEED, SEED + 1))
    assert len({pygame.image.tobytes(side, "RGB") for side in sides}) == 3


@pytest.mark.parametrize(("hour", "has_rainbow"), [(3, True), (5, True), (6, False), (7, False)])
def test_the_gardens_rainbow_goes_with_the_sun(display, hour, has_rainbow):
    pictures = PICTURES.for_game("small-world")
    face = paint_scene(pictures, "garden", 1, hour, (300, 400)).face
    tint = pygame.Color(LIGHTS[hour].land)
    red_band = [a * b // 255 for a, b in zip(pygame.Color("#f98b8b"), tint, strict=True)]
    sky = face.subsurface(100, 30, 100, 20)
    assert (pygame.mask.from_threshold(sky, red_band, (4, 4, 4)).count() > 100) == has_rainbow


@pytest.mark.parametrize(
    ("changes", "sign"),
    [({}, "Yellow room"), ({"room": 2}, "Peek: blue"), ({"winners": (1,)}, "Parade!")],
)
def test_the_rooms_sign_is_in_the_tables_language(changes, sign):
    canvas = Mock(translate=PICTURES.in_language("es").gallery.translate)
    draw_room_name(canvas, Box(0, 0, 300, 60), replace(START, **changes))
    written = canvas.write.call_args.args[0]
    assert sign != written == canvas.translate(sign)


def test_each_thing_known_of_a_card_shows_on_it(make_tv):
    tv, crab = make_tv(), HeldCard("crab")
    choices = (Choice("", Picture("crab")), Choice("", Picture(EMBLEMS["reef"])))
    looks = set()
    for changes in (
        {"hand": (crab,)},
        {"hand": (replace(crab, scene="beach"),)},
        {"hand": (replace(crab, is_resting=True),)},
        {"hand": (replace(crab, is_new=True),)},
        {"hand": (crab,), "ruled_out": frozenset({"reef"})},
    ):
        tv.show(replace(ride(**changes), choices=choices))
        looks.add(tv.pixels())
    assert len(looks) == 5


def test_a_flip_card_shows_how_many_boards_it_turns(make_tv):
    tv, counts = make_tv(), []
    for boards in (1, 2, 4):
        tv.show(View("Flip", FlipCard(boards)))
        counts.append(len(tv.sprites))
    assert [count - counts[0] for count in counts] == [0, 2, 6]  # a disc and its arrows for each


def test_a_turning_board_turns_on_the_plan_too(make_tv):
    tv = make_tv()
    tv.show(ride())
    tv.show(ride(flipped=(False, True, False, False)))  # it is in another room
    [patch] = tv.wait(0.4)
    assert pygame.Rect(0, 190, 90, 80).contains(patch)
