from itertools import groupby, product

import pygame
import pytest
from msgspec.structs import replace

from pi_app.content.gallery import Gallery
from pi_app.display.big.adapt import adapted
from pi_app.display.drawing import icons
from pi_app.display.drawing.compositor import Compositor
from pi_app.display.drawing.palette import HONEY, INK
from pi_app.display.drawing.surfaces import icon
from pi_app.games.pictureka.stage.figures import DECK_SHAPES
from pi_app.games.pictureka.stage.painter import beside_card
from pi_app.games.pictureka.stage.views import Deck
from pi_app.games.pictureka.tiles.density import density_for
from pi_app.views.pointer import OnBoard, OnChoice, OnPrompt, OnScene
from pi_app.views.view import BoardPlan, Choice, Countdown, Crowd, Die, Picture, ScreenLamps, View
from tests.pi_app.display.samples import ALL_HINTS, PAUSE, ROOM, SAMPLES, TEAMS, TILES, hand, menu


@pytest.mark.parametrize("size", [(640, 360), (480, 360), (840, 360)])
def test_every_view_stays_on_the_screen_with_its_choices_in_reach(make_tv, size):
    tv = make_tv(size)
    for name, view in SAMPLES.items():
        tv.show(view)
        tv.wait(10)
        # A ring may overhang the board's edge, and a word's box its letters.
        assert all(tv.area.inflate(12, 12).contains(s.rect) for s in tv.sprites), name
        if view.choices:
            reached = {t.index for t in tv.targets(8) if isinstance(t, OnChoice)}
            assert reached == set(range(len(view.choices))), name


def test_patches_add_up_to_the_same_picture_as_painting_it_whole(tv):
    for name, view in SAMPLES.items():
        tv.show(view)
        tv.wait(0.4)
        patched = tv.pixels()
        tv.surface.fill("black")
        tv.compositor = Compositor()
        tv.wait(0)
        assert tv.pixels() == patched, name


def test_nothing_is_redrawn_once_a_view_has_settled(tv):
    for name, view in SAMPLES.items():
        tv.show(view)
        tv.wait(10)
        assert not tv.painter.is_moving, name
        assert tv.wait(1) == [], name


def test_a_countdowns_tick_repaints_only_its_dial(tv):
    view = SAMPLES["tiles-search"]
    tv.show(view)
    patches = tv.show(replace(view, countdown=Countdown(20, 30)))
    assert 0 < sum(patch.w * patch.h for patch in patches) < tv.area.w * tv.area.h / 15


@pytest.mark.parametrize("stage", [None, TILES, ROOM], ids=["scoreboard", "tiles", "room"])
@pytest.mark.parametrize(
    "change",
    [
        {"line": "Owl"},
        {"big": "7"},
        {"figure": Deck("red")},
        {"countdown": Countdown(3, 30)},
        {"scores": (replace(TEAMS[0], points=13), TEAMS[1])},
        {"scores": (replace(TEAMS[0], is_up=False), TEAMS[1])},
        {"warning": "No sound"},
        {"hints": SAMPLES["tower"].hints},
        {"choices": PAUSE},
    ],
    ids=lambda change: next(iter(change)),
)
def test_every_part_of_a_view_shows_on_every_stage(make_tv, stage, change):
    tv = make_tv((480, 270))
    view = View("Fox", big="6", scores=TEAMS, stage=stage)
    tv.show(view)
    before = tv.pixels()
    tv.show(replace(view, **change))
    assert tv.pixels() != before


@pytest.mark.parametrize("count", [3, 9], ids=["cards", "buttons"])
def test_an_options_value_is_shown_with_it(tv, count):
    tv.show(menu("Options", PAUSE[:count]))
    assert tv.show(menu("Options", (*PAUSE[: count - 1], replace(PAUSE[count - 1], note="6"))))


def test_confetti_falls_on_a_victory_then_stops(tv):
    tv.show(replace(SAMPLES["victory"], mood="plain"))
    calm = len(tv.sprites)
    tv.show(SAMPLES["victory"])
    tv.wait(2)
    assert len(tv.sprites) > calm + 50
    assert tv.painter.is_moving
    tv.wait(4.9)
    assert len(tv.sprites) == calm  # the crown replaces the arrow, and the last slip has landed


@pytest.mark.parametrize("stage", [None, TILES, ROOM], ids=["scoreboard", "tiles", "room"])
def test_the_hold_bar_takes_the_place_of_the_hints(make_tv, stage):
    def words_by_place(view):
        tv.show(view)
        return {getattr(surface, "text", ""): (x, y) for surface, x, y in tv.sprites}

    tv, view = make_tv((480, 270)), View("Fox", big="6", hints=ALL_HINTS, stage=stage)
    before, held = words_by_place(view), words_by_place(replace(view, held=0.5))
    assert {"match", "flip"} <= before.keys() - held.keys()
    assert held.keys() - before.keys() == {"Keep holding: end turn"}
    assert held["6"] == before["6"]


def test_the_prompt_stands_for_a_click(tv):
    tv.show(SAMPLES["roll"])
    assert tv.painter.target_at(tv.area.center) == OnPrompt()


def test_the_knobs_hint_is_a_button_except_in_a_search(tv):
    view, hint = SAMPLES["tiles-search"], (560, 343)
    tv.show(view)
    assert tv.painter.target_at(hint) is None
    tv.show(replace(view, countdown=None))
    assert tv.painter.target_at(hint) == OnPrompt()


def test_a_click_between_two_choices_confirms_neither(tv):
    tv.show(menu("Sure?", SAMPLES["claim"].choices))
    assert tv.painter.target_at(tv.area.center) is None


@pytest.mark.parametrize("chosen", [0, 37, 99])
def test_the_chosen_one_is_in_view_however_many_there_are(tv, chosen):
    numbers = tuple(Choice(str(number), Picture("fox")) for number in range(100))
    tv.show(menu("Fox has", numbers, chosen))
    reached = {target.index for target in tv.targets() if isinstance(target, OnChoice)}
    assert {max(0, chosen - 1), chosen, min(99, chosen + 1)} <= reached


def test_a_very_long_hand_is_all_in_reach(tv):
    tv.show(menu("Foxes", hand(34), 5, scores=TEAMS, stage=ROOM))
    assert len({t for t in tv.targets(6) if isinstance(t, OnChoice)}) == 36


def test_a_room_offers_its_scenes_in_order_but_its_boards_for_a_flip(tv):
    tv.show(SAMPLES["room-hand"])
    across = [tv.painter.target_at((x, 120)) for x in (100, 250, 400, 550)]
    assert across == [OnScene(name) for name in ("forest", "moon", "beach", "reef")]
    tv.show(SAMPLES["room-flip"])
    assert [tv.painter.target_at((x, 120)) for x in (100, 550)] == [OnBoard(4), OnBoard(1)]
    assert {OnBoard(board) for board in (1, 2, 3, 4)} <= set(tv.targets(6))


def test_the_plan_numbers_boards_clockwise_from_the_top_right(tv):
    tv.show(View("Flip", BoardPlan()))
    spots = tv.targets(4)
    (x1, y1), (x2, y2), (x3, y3), (x4, y4) = (spots[OnBoard(board)] for board in (1, 2, 3, 4))
    assert x4 == x3 < x2 == x1
    assert y4 == y1 < y2 == y3


@pytest.mark.parametrize(("size", "density"), [((1280, 720), "roomy"), ((1920, 1080), "crowded")])
def test_the_board_fills_the_screens_height(make_tv, size, density):
    tv = make_tv(size)
    tv.show(View("Choose a game"))
    assert tv.painter.board_px > 0.96 * size[1]
    assert density_for(tv.painter.board_px) == density


@pytest.mark.parametrize("text", ["a\0b\x1b[2J", "W" * 5000, "word " * 500, "שלום 🦊", " "])
def test_odd_words_are_drawn_without_a_fuss(tv, text):
    stage = replace(TILES, colour="green", task=text)
    assert tv.show(View(text, big=text, choices=(Choice(text),), warning=text, stage=stage))


def test_a_picture_that_is_missing_gets_a_blank_and_is_named(tv):
    failures = []
    tv.painter.when_failed = lambda game, reason: failures.append(reason)
    assert tv.show(View("Look", Picture("no-such-picture")))
    assert "no-such-picture" in failures[0]


def test_decks_differ_in_shape_as_do_rooms(display):
    decks = [icons.path(shape, "#fff") for shape in DECK_SHAPES.values()]
    for drawings in (decks, icons.ROOM_SIGNS):
        masks = [pygame.mask.from_surface(icon(shapes, (50, 50))) for shapes in drawings]
        for index, mask in enumerate(masks):
            for other in masks[:index]:
                shared = mask.overlap_area(other, (0, 0))
                assert shared < 0.85 * (mask.count() + other.count() - shared)


def test_what_the_oled_repeats_is_said_once():
    assert (adapted(SAMPLES["pause"]).figure, adapted(SAMPLES["pause"]).big) == (None, "")
    assert adapted(SAMPLES["tower"]).big == ""
    bidding = replace(SAMPLES["tiles-search"], line="Over 3 things with wheels?")
    asking = replace(bidding.stage, question="Over 3?")
    assert beside_card(bidding, asking, Gallery().translate).line == "Over 3?"
    searching = replace(bidding, line=bidding.stage.task)
    assert beside_card(searching, searching.stage, Gallery().translate).line == ""


def test_a_claim_keeps_its_claimant_beside_the_choices():
    assert adapted(SAMPLES["claim"]) == SAMPLES["claim"]


def test_one_board_plan_among_a_menus_pictures_leaves_it_a_menu():
    view = menu("Paused", (*PAUSE, Choice("Fix boards", BoardPlan())))
    assert adapted(view).choices == view.choices


def test_a_cheer_puffs_confetti_that_spreads_and_thins_out(tv):
    def slips_after(seconds):
        tv.wait(seconds)
        return [sprite.rect for sprite in tv.sprites[calm:]]

    tv.show(SAMPLES["roll"])
    calm = len(tv.sprites)
    tv.show(replace(SAMPLES["roll"], mood="cheer"))
    early, later, last, gone = map(slips_after, (0.1, 0.4, 0.6, 0.3))
    assert early[0].unionall(early).w < later[0].unionall(later).w
    assert len(later) > len(last) > len(gone) == 0


def test_only_the_first_to_press_has_a_badge_on_the_screens_lamps(tv):
    def has_badge(*, is_race_won):
        lamps = ScreenLamps(4, is_race_won=is_race_won)
        tv.show(View("Look", lamps=frozenset({2}), screen_lamps=lamps))
        return "1st" in [getattr(sprite.surface, "text", "") for sprite in tv.sprites]

    assert (has_badge(is_race_won=True), has_badge(is_race_won=False)) == (True, False)


def colour_at(tv, pixel):
    return "#{:02x}{:02x}{:02x}".format(*tv.surface.get_at(pixel))


def test_the_plan_rings_the_board_at_its_cursor(tv):
    tv.show(View("", BoardPlan(frozenset())))
    [patch] = tv.show(View("", BoardPlan(frozenset(), cursor=2)))
    assert tv.painter.target_at(patch.center) == OnBoard(2)
    assert HONEY in {colour_at(tv, (x, patch.centery)) for x in range(patch.left, patch.right)}


def test_a_die_on_a_pale_card_has_a_dark_edge(tv):
    tv.show(View("", choices=(Choice("", Die(2)), Choice("", Die(3))), chosen=1))
    xs, ys = zip(*(p for p in pixels_of(tv) if tv.painter.target_at(p) == OnChoice(0)), strict=True)
    row = [colour_at(tv, (x, (min(ys) + max(ys)) // 2)) for x in range(min(xs) + 4, max(xs) - 4)]
    assert [is_dark for is_dark, _ in groupby(row, INK.__eq__)] == [False, True, False, True, False]


def pixels_of(tv):
    return product(range(0, tv.area.w, 6), range(0, tv.area.h, 6))


def test_an_empty_crowd_draws_nothing(tv):
    tv.show(View("", Crowd(())))
    blank = tv.pixels()
    tv.show(View(""))
    assert tv.pixels() == blank


def test_a_dial_that_has_run_out_has_no_colour_left():
    assert [HONEY in icons.dial(share, HONEY) for share in (0.01, 0)] == [True, False]
