"""Looking for cards in a dealt game: tries, hints, peeks and Flips."""

import json

import pytest
from msgspec.structs import replace

from pi_app.games.small_world.names import title_of
from pi_app.games.small_world.rules.world import scenes_of
from pi_app.games.small_world.scenes.emblems import EMBLEMS
from pi_app.games.small_world.stage.views import FlipCard
from pi_app.views.pointer import OnBoard, OnChoice, OnPrompt, OnScene
from pi_app.views.view import BoardPlan, Crowd, Picture
from tests.pi_app.games.small_world.playing import (
    Ear,
    cards_in,
    hand_shown,
    homes_of,
    stack,
    try_card,
)
from wiring.config import Config

FIRST_ROOM = scenes_of(1, (False,) * 4)
RESTING = "Resting until your next turn"


@pytest.fixture
def holding(dealt):
    """A game whose first team holds one card of this room's, or else this Flip card."""

    def start(what, *config, **options):
        table = dealt(*config, **options)
        card = what if isinstance(what, str) else cards_in(table, what)[0]
        stack(table, hand=[card])
        return table, card

    return start


def moves_of(table):
    return [json.loads(line)["move"] for line in table.record[1:]]


def test_a_match_by_knob_is_praised_and_ringed(holding):
    table, card = holding(1)
    table.turn(1)
    table.tap(1)
    assert (table.view.figure, table.view.stage.ringed) == (Picture(card), "")
    table.choose(title_of(homes_of(table)[card]))
    assert (table.standing.scores, table.view.stage.ringed) == ((1, 0), card)
    assert table.view.stage.matched == ((card,), ())


def test_a_match_by_pointer(holding):
    table, card = holding(1)
    table.point(OnChoice(1))
    table.point(OnScene(homes_of(table)[card]))
    assert table.standing.scores == (1, 0)


def test_a_stray_touch_on_a_scene_tries_no_card(holding):
    table, card = holding(1)
    table.turn(1)
    table.point(OnScene(homes_of(table)[card]))
    assert (moves_of(table), table.view.stage.cursor) == ([], homes_of(table)[card])


@pytest.mark.parametrize("cards", ["On screen", "Printed kit"])
def test_a_card_tried_wrongly_rests_until_the_teams_next_turn(holding, cards):
    table, card = holding(1, Cards=cards)
    try_card(table, card, rightly=False)
    table.wait(6)
    table.choose(Picture(card))
    assert (table.view.line, moves_of(table), table.standing.scores) == (RESTING, ["miss"], (0, 0))
    for team in (1, 2):
        table.choose("Sail")
        table.hold(team)
    try_card(table, card, rightly=True)
    assert table.standing.scores == (1, 0)


def test_the_gentle_game_allows_a_second_try_and_no_third(holding):
    table, card = holding(1, Teams="Gentle game")
    first, second, *_ = (title_of(s) for s in FIRST_ROOM if s != homes_of(table)[card])
    table.choose(Picture(card))
    table.choose(first)
    table.choose(first)
    assert (moves_of(table), table.view.line) == (["miss"], "You have tried there")
    table.choose(second)
    table.wait(6)
    assert (moves_of(table), table.view.stage.hand[0].is_resting) == (["miss", "miss"], True)


def test_undo_wakes_a_card_that_was_tried_by_accident(holding):
    table, card = holding(1)
    try_card(table, card, rightly=False)
    table.pause()
    ear = Ear(table)
    table.choose("Undo")
    table.wait(3)
    assert ear.heard("Taken back:", "the wrong try")
    table.choose("Play on")
    try_card(table, card, rightly=True)
    assert table.standing.scores == (1, 0)


def test_a_hint_gives_the_room_and_then_the_scene(holding):
    table, card = holding(1)
    table.choose(Picture(card))
    table.choose("Hint")
    assert (table.view.line, table.view.stage.ringed) == ("It is in this room. Keep looking!", "")
    assert table.view.stage.hand[0].scene == ""
    table.choose("Hint")
    assert (table.view.stage.ringed, table.standing.scores) == (card, (0, 0))


def test_a_hint_says_which_other_room_has_the_card(holding):
    table, card = holding(3)
    table.choose(Picture(card))
    table.choose("Hint")
    assert table.view.line == f"Not here. Try the {title_of(homes_of(table)[card])}, Pink room"


def test_hints_run_out(dealt):
    table = dealt()
    cards = cards_in(table, 3)[:4]
    stack(table, hand=cards)
    for card in cards:
        table.choose(Picture(card))
        table.choose("Hint")
        line = table.view.line
        table.hold(1)
    assert (line, moves_of(table)) == ("No hints left", ["hint"] * 3)


def test_the_hand_is_grouped_by_scene_only_as_the_team_finds_out(dealt):
    table = dealt()
    one, twin, *_, other = cards_in(table, 3)
    stack(table, hand=[one, other, "flip-1", twin])
    assert hand_shown(table) == [twin, other, one, "flip-1"]
    assert {card.scene for card in table.view.stage.hand} == {""}
    for card in (one, twin):
        table.choose(Picture(card))
        table.choose("Hint")
        table.hold(1)
        assert table.view.figure == Picture(card)
    scene = homes_of(table)[one]
    known = [(card.name, card.scene) for card in table.view.stage.hand]
    assert known == [(other, ""), (twin, scene), (one, scene), ("flip-1", "")]


def test_a_card_spotted_next_door_is_remembered_and_scores_nothing(holding):
    table, card = holding(2)
    table.choose(Picture(card))
    table.choose("Peek")
    table.choose(title_of(homes_of(table)[card]))
    table.wait(6)
    assert (moves_of(table), table.standing.scores) == (["spot"], (0, 0))
    assert (table.view.stage.room, table.view.stage.hand[0].scene) == (1, homes_of(table)[card])


def test_peeking_shows_both_neighbouring_rooms_and_moves_nothing(dealt):
    table = dealt()
    table.choose("Peek")
    rooms = [table.view.stage.room]
    table.turn(1)
    rooms.append(table.view.stage.room)
    table.click()
    assert (rooms, table.view.stage.room, len(table.record)) == ([2, 4], 1, 1)


def test_a_flip_shows_what_it_will_bring_before_it_is_played(holding):
    table, _ = holding("flip-1")
    table.choose(FlipCard(1))
    assert table.view.stage.preview == {1, 4}
    ear = Ear(table)
    table.turn(1)
    table.wait(3)
    assert table.view.figure == Crowd((EMBLEMS["jungle"], EMBLEMS["savannah"]))
    assert (table.view.stage.preview, ear.heard("1", "brings", "Jungle", "Savannah")) == ({1}, True)
    table.turn(1)  # board 2 stands between other rooms, one of them out of sight
    assert (table.view.figure, table.view.line) == (
        BoardPlan(frozenset({2})),
        "Nothing new in this room",
    )
    assert moves_of(table) == []
    table.choose("4")
    table.wait(4)
    assert ear.heard("New in this room:", "Castle", "Fair")


def test_a_previewed_room_offers_its_boards_to_a_touch(holding, tv):
    table, _ = holding("flip-4")
    table.choose(FlipCard(4))
    tv.show(replace(table.view, stage=replace(table.view.stage, scenes=None)))  # quick to paint
    assert {OnBoard(1), OnBoard(4)} <= set(tv.targets())


@pytest.mark.parametrize("what", [1, 3, "flip-1", "flip-2", "flip-4"])
def test_a_hold_goes_back_from_every_picker(holding, what):
    table, _ = holding(what)
    table.turn(1)
    card = table.view.figure
    table.tap(1)
    table.turn(1)
    assert [hint.gesture for hint in table.view.hints] == ["turn", "press", "hold"]
    table.hold(1)
    assert (table.view.figure, table.view.choices[0].label, moves_of(table)) == (card, "Sail", [])


def test_bare_bases_turn_while_play_goes_on(holding):
    table, _ = holding("flip-2", Config())
    table.point(OnChoice(1))
    table.point(OnBoard(4))
    table.point(OnBoard(2))
    assert (table.view.stage.flipped, table.view.big) == ((False, True, False, True), "Sail")
    table.wait(1.5)
    assert 0 < table.board_angles[1] < 180
    table.tap(1)
    angles = table.board_angles
    table.wait(1.5)
    assert (table.board_angles, moves_of(table)) == (angles, ["flip", "sail"])
    table.wait(5)
    assert table.board_angles == (0, 180, 0, 180)


def test_boards_on_the_screen_need_no_hands(holding):
    table, _ = holding("flip-1")
    table.point(OnChoice(1))
    table.choose("3")
    assert (table.view.stage.flipped, table.view.big) == ((False, False, True, False), "Sail")


def test_printed_boards_and_the_screen_turn_together(holding):
    table, _ = holding("flip-2", Config(), Cards="Printed kit")
    table.point(OnChoice(1))
    table.choose("2 + 4")
    assert table.view.stage.flipped == (False,) * 4
    table.wait(1.5)
    assert table.view.stage.flipped == (False, True, False, False)
    table.tap(1)
    assert table.view.big == "Stopped"
    table.point(OnPrompt())
    assert table.view.big == "Turning"
    table.wait(4)
    assert table.board_angles == (0, 180, 0, 180)


def test_bots_take_over_from_a_card_that_is_not_in_the_room(holding):
    table, _ = holding(3)
    stack(table, hand=hand_shown(table), pile=["clock"], clock=5)
    table.point(OnChoice(1))
    table.finish_game()
    assert table.standing.over


@pytest.mark.parametrize("what", [1, "flip-1"], ids=["scenes", "boards"])
def test_a_press_before_choosing_says_to_turn_the_knob(holding, what):
    table, _ = holding(what)
    table.turn(1)
    table.tap(1)
    asked, ear = table.view, Ear(table)
    table.tap(1)
    assert ear.heard("Turn the knob to choose. Or hold your buzzer to go back.")
    assert (table.view, moves_of(table)) == (asked, [])
    assert [hint.meaning for hint in asked.hints] == ["choose", "back"]


def test_the_hands_hint_says_what_a_press_would_do(holding):
    table, card = holding(1)
    stack(table, hand=[card], pile=["flip-1"] * 4)
    table.choose("Sail")
    try_card(table, card, rightly=False)
    table.wait(6)
    meanings = {}
    for _ in table.view.choices:
        meanings[table.view.big] = {h.gesture: h.meaning for h in table.view.hints}.get("press")
        table.turn(1)
    resting = table.daemon.host.gallery.for_game("small-world").label(card)
    assert meanings == {"End turn": "OK", resting: None, "Flip one": "play", "Peek": "peek"}


def test_a_team_with_nothing_left_to_try_is_told_how_to_end_its_turn(dealt):
    table, advice = dealt(), "Nothing more to play here. Hold your buzzer to end your turn."
    stack(table, pile=cards_in(table, 3)[:4])
    table.choose("Sail")
    for card in hand_shown(table):
        assert advice not in table.daemon.host.step.reminder()
        try_card(table, card, rightly=False)
        ear = Ear(table)
        table.wait(6)
    assert ear.heard(advice)
    ear = Ear(table)
    table.wait(60)
    assert ear.heard("Fox", advice)


def test_before_sailing_a_hold_on_a_match_only_goes_on(dealt):
    table = dealt()
    card = cards_in(table, 1)[0]
    stack(table, hand=[card])
    try_card(table, card, rightly=True)
    assert table.view.big == "Match!"
    table.hold(1)
    assert (table.view.big, table.standing.turn) == ("Sail", 1)
