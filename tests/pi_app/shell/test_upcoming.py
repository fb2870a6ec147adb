"""The big screen is told of a game's first stage before the game starts."""

from dataclasses import replace

import pytest

from pi_app.games.pictureka.game import PICTUREKA
from pi_app.games.pictureka.rules.board import START
from pi_app.games.pictureka.rules.moves import Arrange
from pi_app.plugin import NotReady
from pi_app.plugin.rules import Correct
from tests.pi_app.games.pictureka.playing import QUICK, sitting_of


@pytest.fixture
def table_with(make_table):
    def make(*, big_screen=True, data=None, **changes):
        games = {PICTUREKA.name: replace(PICTUREKA, **changes)}
        return make_table(QUICK, big_screen=big_screen, games=games, data=data, seed=5)

    return make


def join(table):
    table.choose("Pictureka!")
    table.tap(1)
    table.tap(2)
    return table


def win(table):
    sitting_of(table).play(Correct(1, 6))
    sitting_of(table).carry_on()
    table.wait(5)


def test_the_lobby_names_the_board_that_start_deals_but_does_not_show_it(table_with):
    table = join(table_with())
    upcoming = table.screen.view.upcoming
    assert (upcoming.game, table.screen.view.stage) == ("pictureka", None)
    table.choose("Start")
    assert table.view.stage.artwork() == upcoming.stage.artwork()
    assert table.view.upcoming is None


def test_it_stays_while_an_option_is_set_and_follows_the_answer(table_with):
    table = join(table_with())
    first = table.view.upcoming
    table.choose("Tiles")
    assert table.view.upcoming == first
    table.choose("Roomy")
    assert table.view.upcoming not in (first, None)
    table.choose("Cards")
    table.choose("Your box")
    assert table.view.upcoming is None


def test_it_goes_with_the_last_player_and_with_the_game(table_with):
    table = join(table_with())
    table.wait(1)
    table.hold(1)
    table.hold(2)
    assert table.view.upcoming is None
    table.tap(1)
    assert table.view.upcoming
    table.choose("Back")
    assert table.view.upcoming is None


def test_the_victory_names_the_rematchs_board(table_with):
    table = join(table_with())
    table.choose("Start")
    win(table)
    old, upcoming = table.view.stage, table.view.upcoming
    table.tap(1)
    assert table.view.stage.artwork() == upcoming.stage.artwork() != old.artwork()
    assert table.view.upcoming is None


def test_a_saved_game_is_named_as_its_tiles_lie(table_with):
    table = join(table_with())
    table.choose("Start")
    sitting = sitting_of(table)
    while sitting.state.deal.arrangement == START:
        moves = list(sitting.dealer.legal_moves(sitting.state))
        sitting.play(moves[0] if isinstance(moves[0], Arrange) else moves[-1])
    table.daemon.host.open_lobby()
    table.wait(1)
    assert table.view.upcoming.stage.arrangement == sitting.state.deal.arrangement


def test_looking_ahead_changes_no_seed(table_with):
    def seeds(table):
        join(table).choose("Start")
        first = sitting_of(table).setup.seed
        win(table)
        table.tap(1)
        return first, sitting_of(table).setup.seed

    assert seeds(table_with()) == seeds(table_with(first_stage=None)) == (5, 737321945)


@pytest.mark.parametrize("changes", [{"first_stage": None}, {"big_screen": False}])
def test_no_setup_is_made_ahead_without_the_hook_or_a_screen(table_with, changes):
    join(table_with(new_setup=lambda host, entry: pytest.fail("asked ahead"), **changes))


def test_the_lamps_are_lit_before_the_game_is_asked(table_with):
    lit = []
    table = table_with(first_stage=lambda setup, state: lit.append(table.lit_lamps))
    join(table)
    assert lit[0] == {2, 3, 4, 5, 6}


def test_a_wrong_answer_from_the_hook_is_named(table_with):
    with pytest.raises(TypeError, match=r"first_stage\(\)"):
        join(table_with(first_stage=lambda setup, state: "board"))


def test_a_hook_that_fails_for_a_saved_game_leaves_it_on_offer(table_with):
    table = join(table_with(first_stage=lambda setup, state: state and 1 / 0))
    table.choose("Start")
    table.tap(1)
    table.daemon.host.game_faults.is_strict = False
    table.daemon.host.open_lobby()
    table.wait(1)
    assert "ZeroDivisionError" in table.faults[0]
    table.choose("Resume")
    assert table.view.stage


def test_a_game_that_is_not_ready_has_no_board_and_no_complaint_yet(table_with):
    def new_setup(host, entry):
        raise NotReady("Not yet")

    table = join(table_with(new_setup=new_setup))
    assert (table.view.upcoming, table.view.line) == (None, "Fox, Owl")
