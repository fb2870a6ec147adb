import pytest

from hardware.inputs.events import Input
from pi_app.games.small_world.stage.views import Tower
from pi_app.plugin.rules import Correct
from pi_app.views.pointer import OnChoice
from pi_app.views.sounds import Effect
from pi_app.views.view import BoardPlan
from tests.pi_app.games.small_world.playing import QUICK, Ear, sitting_of
from wiring.config import Config, Servos
from wiring.load import parse_config

BY_HAND = "Turn these by hand"


def start(table, **options):
    table.wait(5)  # the boards take up their sides
    table.start("Small World", options=options)
    return table


def flip(table, boards):
    table.click()
    table.choose(boards)


def spin(table, clicks=3):
    table.turn(clicks)
    table.wait(1.1)


def test_a_plain_turn_takes_one_press_and_one_a_match(table):
    start(table)
    table.tap(1)
    table.tap(1)
    table.tap(2)
    table.hold(1)
    assert (table.standing.scores, table.lit_lamps, table.view.big) == ((2, 0), {2}, "2 – 0")


def test_one_spin_is_one_clock_card_however_far_it_goes(table):
    start(table)
    for _ in range(5):
        table.turn(7)
        table.wait(0.8)
    assert table.view.figure == Tower(2, 6)
    table.wait(0.3)
    spin(table)
    assert (table.view.figure, table.standing.scores) == (Tower(3, 6), (2, 0))


@pytest.mark.parametrize("clicks", [2, -9])
def test_a_nudge_or_a_backward_turn_is_nothing(table, clicks):
    start(table)
    spin(table, clicks)
    spin(table, clicks)
    assert table.standing.clock == 1


@pytest.mark.parametrize("clicks", range(3, 7))
def test_the_step_that_ends_the_game_asks_first(table, clicks):
    start(table, Length="Short")
    for _ in range(3):
        spin(table)
    spin(table, clicks)
    assert (table.standing.clock, table.view.big) == (4, "Yes")
    table.choose("No")
    spin(table)
    table.click()
    assert (table.view.figure, table.view.line) == (Tower(5, 5), "Fox: last turn!")
    table.tap(1)
    table.hold(1)
    assert (table.view.big, table.view.line) == ("Fox wins!", "5 – 0")


@pytest.mark.parametrize("toml", ["", 'pi = 5\nservos.driver = "pwm"'])
def test_a_flip_warns_then_turns_the_chosen_boards(make_table, tmp_path, toml):
    table = start(make_table(parse_config(toml, tmp_path)))
    flip(table, "1 + 3")
    assert (table.mixer.played[-1], table.board_angles) == (Effect.WARNING.path, (0, 0, 0, 0))
    table.wait(6)
    assert (table.board_angles, table.view.big) == ((180, 0, 180, 0), "1 – 0")


def test_a_press_halts_a_board_and_scores_nothing(table):
    start(table)
    flip(table, "2")
    table.wait(1.5)
    table.tap(1)
    angle = table.board_angles[1]
    table.wait(1.5)
    assert (table.view.big, table.board_angles[1]) == ("Stopped", angle)
    assert 0 < angle < 180
    table.wait(4)
    assert (table.board_angles[1], table.standing.scores) == (180, (1, 0))


def test_a_click_halts_and_the_next_goes_on(table):
    start(table)
    flip(table, "2")
    table.wait(1.5)
    table.click()
    assert table.view.big == "Stopped"
    table.click()
    assert table.view.big == "Turning"


def test_undo_turns_the_boards_back(table):
    start(table)
    flip(table, "All four")
    table.wait(9)
    assert table.board_angles == (180,) * 4
    table.pause()
    table.choose("Undo")
    table.choose("Play on")
    table.wait(9)
    assert (table.board_angles, table.standing.scores) == ((0,) * 4, (0, 0))


def test_with_no_servos_the_flip_is_asked_for_by_hand(make_table):
    table = start(make_table(Config(servos=Servos(driver="none"))))
    flip(table, "2 + 4")
    assert (table.view.figure, table.view.line) == (BoardPlan(frozenset({2, 4})), BY_HAND)
    table.tap(1)
    assert (table.view.figure, table.standing.scores) == (Tower(1, 6), (1, 0))


def test_servos_lost_in_mid_flip_leave_the_rest_to_hands(table):
    start(table)
    flip(table, "1 + 3")
    table.wait(3)
    table.i2c.unplug(0x40)
    table.wait(2)
    assert (table.view.big, table.view.line) == ("3", BY_HAND)
    table.tap(1)
    table.i2c.plug(0x40)
    table.wait(15)
    assert (table.board_angles, table.faults) == ((180, 0, 180, 0), [])


def test_the_gentle_game_is_everyones_and_ends_at_twenty(table):
    start(table, Teams="Gentle game")
    for match in range(20):
        assert table.view.big == f"{match} of 20"
        table.tap(1 + match % 2)
    assert table.view.big == "You all win!"


def test_a_broken_tie_says_why(table):
    start(table, Length="Short")
    for _ in range(4):
        table.tap(1)
    table.hold(1)
    for _ in range(4):
        spin(table)
    table.click()
    table.hold(2)
    assert (table.view.big, table.view.line) == ("Owl wins!", "4 – 4, with more Clock cards")


def mash(table, buzzers, gap_ms, count):
    table.wait(1)
    for press in range(count):
        table.press(buzzers[press % len(buzzers)], hold_ms=40, after_ms=gap_ms * press)
    table.wait(gap_ms * count / 1000 + 1)


@pytest.mark.parametrize(
    ("buzzers", "gap_ms", "count"), [([1], 200, 25), ([1, 3], 80, 2), ([1, 3, 5], 450, 3)]
)
def test_a_burst_is_one_match(table, buzzers, gap_ms, count):
    table.start("Small World", players=6)
    mash(table, buzzers, gap_ms, count)
    assert table.standing.scores == (1, 0)


@pytest.mark.parametrize("gap_ms", [600, 2000])
@pytest.mark.parametrize(("answer", "score"), [("No", 1), ("Yes", 6)])
def test_an_unlikely_run_asks_the_table(table, gap_ms, answer, score):
    start(table).tap(1)
    table.wait(11)
    mash(table, [1], gap_ms, 12)
    assert (table.view.line, table.view.big) == ("So many! Are they all real matches?", "No")
    table.choose(answer)
    assert (table.standing.scores, table.lit_lamps) == ((score, 0), {1})


def test_a_slow_press_is_a_match_and_ends_no_turn(table):
    start(table).wait(1)
    table.press(1, hold_ms=700)
    table.wait(2)
    assert (table.standing.scores, table.standing.turn) == ((1, 0), 1)


def test_a_turn_of_the_knob_takes_back_this_turns_latest_point(table):
    start(table).tap(1)
    table.hold(1)
    table.tap(2)
    spin(table)
    ear, seen = Ear(table), []
    for clicks in (-1, -7, -1):
        table.turn(clicks)
        table.wait(5)
        seen.append((table.standing.scores, table.standing.clock))
    assert seen == [((1, 1), 1), ((1, 0), 1), ((1, 0), 1)]
    assert ear.heard("Taken back:", "the Clock card", "Taken back:", "the match")
    table.pause()
    table.choose("Redo")
    assert table.standing.scores == (1, 1)


def test_a_wheel_that_settles_backwards_keeps_its_clock_card(table):
    start(table).turn(4)
    spin(table, -1)
    assert table.standing.clock == 2


@pytest.mark.parametrize(
    ("gesture", "line"),
    [("click", "Fox's turn"), ("hold", "Fox's turn"), ("tap", "Flip which boards?")],
)
def test_a_stray_click_and_any_press_after_it_flip_nothing(table, gesture, line):
    start(table).click()
    table.click() if gesture == "click" else getattr(table, gesture)(1)
    assert (table.view.line, len(table.record)) == (line, 1)


@pytest.mark.parametrize(("presser", "names"), [(5, ["Duck"]), (Input.KNOB_PUSH, [])])
def test_a_stall_is_explained_aloud(table, presser, names):
    flip(start(table), "2")
    table.wait(1.5)
    ear = Ear(table)
    table.press(presser)
    table.wait(1.9)
    assert ear.heard(*names, "A press stops the boards. Hands off, and they'll go on.")


def test_the_first_game_teaches_a_turn_on_the_table_before_the_buzzers(make_table):
    table = make_table(QUICK, teach=True)
    start(table)
    ear = Ear(table)
    table.wait(12)
    assert ear.heard(
        "Move your boat on one space, and draw as many cards as it shows.",
        "Then look for your pictures in your boat's room.",
    )


def test_a_clock_card_can_win_the_gentle_game(table):
    sitting = sitting_of(start(table, Teams="Gentle game"))
    sitting.play(Correct(1, 19))
    sitting.carry_on()
    spin(table)
    assert table.view.big == "You all win!"


def test_the_question_about_a_run_still_lets_the_game_pause(table):
    mash(start(table), [1], 700, 6)
    assert table.view.line == "So many! Are they all real matches?"
    table.pause()
    assert table.view.line == "Paused"


def test_a_flips_boards_can_be_touched_in_the_list_too(make_table):
    table = start(make_table(QUICK, big_screen=True), Cards="Your box")
    table.click()
    table.point(OnChoice(1))
    table.point(OnChoice(1))
    assert sitting_of(table).state.flipped == (False, True, False, False)
