"""What the engine's parts do by default, where neither of our games relies on it."""

import pytest

from pi_app.engine.errors import words_of_error
from pi_app.engine.replay import replay_lines
from pi_app.plugin import FixedMenu, Gallery, Item, Stage
from pi_app.views.big_screen import is_same_artwork


def test_a_menu_with_lit_buzzers_reminds_the_table_to_press_one():
    menu = FixedMenu(None, "Which?", [Item("This", None, print)])
    assert menu.reminder() == ("This", "Turn the knob to choose. Then click it.")
    menu.buzzers = frozenset({1})
    assert menu.reminder() == ("This", "Turn the knob to choose. Then press your buzzer.")


def test_a_stage_that_names_no_artwork_is_painted_once_for_all_its_states():
    class Counter(Stage, frozen=True):
        count: int

    assert is_same_artwork(Counter(1), Counter(2))


@pytest.mark.parametrize(("error", "words"), [(ValueError(), ""), (ValueError(7), "7")])
def test_an_error_with_no_sentence_still_has_words(error, words):
    assert words_of_error(error) == words


def test_a_sitting_with_no_store_keeps_its_countdown_but_no_notes(table):
    table.start("Pictureka!")
    sitting = table.daemon.host.sitting
    sitting.record.journal = None
    sitting.bookmark(3)
    sitting.note("dice", "on the floor")
    assert (sitting.seconds_left, sitting.noted("dice")) == (3, "")


def test_an_error_before_the_header_is_blamed_on_no_game():
    def lines():
        raise OSError("the disk has gone")
        yield

    with pytest.raises(OSError, match="the disk has gone"):
        replay_lines(lines(), "game 1", {}, Gallery())
