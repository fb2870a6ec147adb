import pytest

from pi_app.games.small_world.rules.world import SCENE_OF, scenes_of
from pi_app.games.small_world.scenes.emblems import EMBLEMS, title_of
from pi_app.games.small_world.stage.views import FlipCard
from pi_app.views.pointer import OnBoard, OnChoice, OnPrompt, OnScene
from pi_app.views.view import Picture
from wiring.config import Config, Servos

FIRST_ROOM = scenes_of(1, (False,) * 4)


def is_here(figure):
    return isinstance(figure, Picture) and SCENE_OF.get(figure.name) in FIRST_ROOM


def is_elsewhere(figure):
    return isinstance(figure, Picture) and figure.name in SCENE_OF and not is_here(figure)


@pytest.fixture
def holding(make_table):
    """A dealt game, and the place in its first hand of a card that fits."""

    def start(fits, config=None):
        for seed in range(99):
            table = make_table(config, seed=seed, big_screen=True)
            table.wait(5)
            table.start("Small World")
            for index, choice in enumerate(table.view.choices):
                if fits(choice.figure):
                    return table, index, choice.figure
        raise LookupError

    return start


def test_a_match_by_knob_is_checked_and_a_wrong_one_costs_nothing(holding):
    table, index, card = holding(is_here)
    table.turn(index)
    table.tap(1)
    assert table.view.stage.ringed == ""
    table.choose(title_of(next(scene for scene in FIRST_ROOM if scene != SCENE_OF[card.name])))
    assert (table.standing.scores, len(table.record)) == ((0, 0), 1)
    table.choose(title_of(SCENE_OF[card.name]))
    assert (table.standing.scores, table.view.stage.ringed) == ((1, 0), card.name)


def test_a_match_by_pointer(holding):
    table, index, card = holding(is_here)
    table.point(OnChoice(index))
    table.point(OnScene(SCENE_OF[card.name]))
    assert table.standing.scores == (1, 0)


def test_a_hint_gives_the_room_and_then_the_scene(holding):
    table, index, card = holding(is_here)
    table.point(OnChoice(index))
    table.choose("Hint")
    assert (table.view.line, table.view.stage.ringed) == ("It is in this room. Keep looking!", "")
    table.choose("Hint")
    assert (table.view.stage.ringed, table.standing.scores) == (card.name, (0, 0))


def test_a_hint_says_which_other_room_has_the_card(holding):
    table, index, card = holding(is_elsewhere)
    table.point(OnChoice(index))
    table.choose("Hint")
    room = next(n for n in range(1, 5) if SCENE_OF[card.name] in scenes_of(n, (False,) * 4))
    assert table.view.line.endswith(f"{['Yellow', 'Blue', 'Pink', 'Green'][room - 1]} room")


def test_peeking_shows_both_neighbouring_rooms_and_moves_nothing(holding):
    table, _, _ = holding(is_here)
    table.choose("Peek")
    rooms = [table.view.stage.room]
    table.turn(1)
    rooms.append(table.view.stage.room)
    table.click()
    assert (rooms, table.view.stage.room, len(table.record)) == ([2, 4], 1, 1)


def test_a_flip_drives_the_servos_and_the_screen_together(holding):
    table, index, _ = holding(lambda card: card == FlipCard(2))
    table.point(OnChoice(index))
    table.point(OnBoard(4))
    table.point(OnBoard(2))
    assert table.view.stage.flipped == (False,) * 4
    table.wait(1.5)
    assert table.view.stage.flipped == (False, True, False, False)
    assert 0 < table.board_angles[1] < 180
    table.wait(4)
    assert table.view.stage.flipped == (False, True, False, True)
    assert table.board_angles == (0, 180, 0, 180)


def test_boards_on_the_screen_need_no_hands(holding):
    table, index, _ = holding(
        lambda card: card == FlipCard(1), Config(servos=Servos(driver="none"))
    )
    table.point(OnChoice(index))
    table.choose("3")
    assert (table.view.stage.flipped, table.view.big) == ((False, False, True, False), "Sail")


def test_a_turn_cannot_end_before_the_boat_has_sailed(holding):
    table, _, _ = holding(is_here)
    table.hold(1)
    table.wait(5)
    assert (table.view.stage.boats, table.standing.turn) == ((1, 6), 1)
    table.hold(1)
    assert table.standing.turn == 2


def test_the_big_screens_button_sends_halted_boards_on(holding):
    table, index, _ = holding(lambda card: card == FlipCard(1))
    table.point(OnChoice(index))
    table.choose("3")
    table.wait(1.2)
    table.tap(1)
    assert table.view.big == "Stopped"
    table.point(OnPrompt())
    assert table.view.big == "Turning"


def test_printed_boards_are_checked_once_their_bases_have_turned_home(make_table, tmp_path):
    table = make_table(data=tmp_path)
    table.start("Small World")
    table.click()
    table.choose("1 + 3")
    table.wait(9)
    table.close()
    table = make_table(data=tmp_path)
    table.start("Small World", options={"Cards": "Printed kit"})
    table.wait(15)
    assert (table.board_angles, table.view.line) == ((0, 0, 0, 0), "Stand the boards like this")
    assert table.view.figure.names == tuple(EMBLEMS[scene] for scene in FIRST_ROOM)


def test_printed_boats_are_placed_for_a_new_game_and_for_a_resumed_one(make_table, tmp_path):
    def places(table):
        table.tap(1)
        for _ in range(2):
            yield table.view.figure.name, table.view.big, table.view.line.split(": ")[1]
            table.tap(2)

    table = make_table(data=tmp_path)
    table.start("Small World", options={"Cards": "Printed kit"})
    owl = "owl", "Pink room", "the grey space"
    assert list(places(table)) == [("fox", "Yellow room", "the grey space"), owl]
    table.choose("Sail")
    table.close()
    table = make_table(data=tmp_path)
    table.choose("Resume")
    assert list(places(table)) == [("fox", "Yellow room", "space 2"), owl]


def test_a_hold_puts_back_a_card_that_is_not_in_the_room(holding):
    table, index, card = holding(is_elsewhere)
    table.turn(index)
    table.tap(1)
    assert [hint.gesture for hint in table.view.hints] == ["turn", "press", "hold"]
    table.hold(1)
    assert (table.view.figure, table.view.choices[0].label, len(table.record)) == (card, "Sail", 1)


def test_bots_take_over_from_a_card_that_is_not_in_the_room(holding):
    table, index, _ = holding(is_elsewhere)
    table.point(OnChoice(index))
    table.finish_game()
    assert table.standing.over
