from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hardware.servos import Boards, Motion
from tests.hardware.servos.rig import LIMP, Rig

RESTING, WARNING, TURNING, HALTED = Motion.RESTING, Motion.WARNING, Motion.TURNING, Motion.HALTED
HOME, FLIPPED = pytest.approx(600, abs=5), pytest.approx(2400, abs=5)
ADDRESS = 0x40
FASTEST_STEP_US = 55  # at the middle of a 1.2 s turn


def flipped(*boards):
    return tuple(board in boards for board in (1, 2, 3, 4))


def biggest_step(path):
    return max((abs(after - before) for before, after in pairwise(path)), default=0)


@pytest.fixture(params=["pca9685", "pwm"])
def rig(request):
    return Rig(request.param)


def test_a_board_turns_after_a_warning_eased_and_then_goes_limp(rig):
    rig.boards.turn_to(flipped(2))
    assert (rig.boards.motion, rig.boards.sides) == (WARNING, flipped())
    rig.wait(3)
    path = rig.path(2)
    assert rig.start_of(2) >= 1
    assert (path[0], path[-1], sorted(path)) == (HOME, FLIPPED, path)
    assert max(biggest_step(path[:3]), biggest_step(path[-3:])) < 15
    assert biggest_step(path) < FASTEST_STEP_US
    assert (rig.widths, rig.boards.sides) == (LIMP, flipped(2))
    assert rig.motions == [WARNING, TURNING, RESTING]


def test_boards_turn_one_at_a_time_by_default(rig):
    rig.boards.turn_to(flipped(1, 2, 3, 4))
    rig.wait(3)
    assert rig.boards.sides == flipped(1, 2)
    rig.wait(5)
    assert (rig.most_at_once(), rig.boards.motion) == (1, RESTING)


def test_boards_that_turn_together_start_staggered():
    rig = Rig(together=True)
    rig.boards.turn_to(flipped(1, 2, 3, 4))
    rig.wait(4)
    starts = [rig.start_of(board) for board in (1, 2, 3, 4)]
    assert all(later - earlier > 0.29 for earlier, later in pairwise(starts))
    assert (rig.most_at_once(), rig.boards.motion) == (4, RESTING)


def test_a_cold_start_takes_up_the_stored_sides_one_servo_at_a_time():
    rig = Rig(together=True)
    rig.boards.restore(flipped(1, 4))
    assert rig.boards.sides == flipped(1, 4)
    rig.wait(5)
    assert [rig.path(board) for board in (1, 2, 3, 4)] == [[FLIPPED], [HOME], [HOME], [FLIPPED]]
    assert (rig.most_at_once(), rig.widths) == (1, LIMP)


def test_a_turn_during_a_cold_start_sets_out_from_the_stored_side(rig):
    rig.boards.restore(flipped(3))
    rig.boards.turn_to(flipped())
    rig.wait(6)
    assert (rig.path(3)[0], rig.path(3)[-1]) == (FLIPPED, HOME)
    assert biggest_step(rig.path(3)) < FASTEST_STEP_US


def test_a_servo_mounted_backwards_has_its_ends_swapped():
    rig = Rig(ends_us=((2300, 700),) * 4)
    rig.boards.turn_to(flipped(1))
    rig.wait(3)
    assert (rig.path(1)[0], rig.path(1)[-1]) == pytest.approx((2300, 700), abs=5)


def test_a_press_halts_a_board_until_two_quiet_seconds_and_a_warning(rig):
    rig.boards.turn_to(flipped(1))
    rig.wait(1.6)
    for _ in range(3):
        rig.boards.halt()
        rig.wait(1.9)
        assert (rig.boards.motion, rig.widths) == (HALTED, LIMP)
    rig.wait(1)
    assert (rig.boards.motion, rig.widths) == (WARNING, LIMP)
    rig.wait(2)
    assert rig.motions == [WARNING, TURNING, HALTED, WARNING, TURNING, RESTING]
    assert rig.path(1)[-1] == FLIPPED
    assert biggest_step(rig.path(1)) < FASTEST_STEP_US


def test_a_click_cuts_the_wait_short_but_not_the_warning(rig):
    rig.boards.turn_to(flipped(1))
    rig.boards.halt()
    rig.boards.carry_on()
    rig.wait(3)
    assert rig.motions == [WARNING, HALTED, WARNING, TURNING, RESTING]


def test_at_rest_nothing_needless_happens(rig):
    rig.boards.halt()
    rig.boards.carry_on()
    rig.boards.turn_to(flipped())
    rig.wait(10)
    assert (rig.motions, rig.pulses) == ([], [])


def test_an_undo_during_the_warning_moves_nothing(rig):
    rig.boards.turn_to(flipped(1))
    rig.boards.turn_to(flipped())
    rig.wait(10)
    assert (rig.motions, rig.pulses) == ([WARNING, RESTING], [])


def test_an_undo_in_mid_turn_brings_the_board_back(rig):
    rig.boards.turn_to(flipped(1))
    rig.wait(1.6)
    rig.boards.turn_to(flipped())
    rig.wait(2)
    assert max(rig.path(1)) < 1600
    assert (rig.path(1)[-1], rig.boards.sides) == (HOME, flipped())


def test_a_halted_board_clears_the_way_before_its_neighbour_turns(rig):
    rig.boards.turn_to(flipped(2))
    rig.wait(1.6)
    rig.boards.halt()
    rig.boards.turn_to(flipped(1, 2))
    rig.wait(4.2)
    assert (rig.path(2)[-1], rig.path(1)[-1] < 1000) == (FLIPPED, True)


def test_reseating_drives_each_board_to_its_side(rig):
    rig.boards.turn_to(flipped(2))
    rig.wait(3)
    rig.pulses.clear()
    rig.boards.reseat()
    rig.wait(4)
    assert [rig.path(board) for board in (1, 2, 3, 4)] == [[HOME], [FLIPPED], [HOME], [HOME]]


def test_with_no_servos_the_flip_is_left_to_hands():
    rig = Rig("none")
    rig.boards.restore(flipped(1))
    assert rig.boards.by_hand == ()
    rig.boards.turn_to(flipped(3))
    assert not rig.boards.is_motorised
    assert (rig.boards.sides, rig.boards.by_hand) == (flipped(3), (1, 3))
    assert set(rig.motions) == {RESTING}


def test_a_driver_lost_in_mid_turn_leaves_the_rest_to_hands_and_play_goes_on():
    rig = Rig()
    rig.boards.turn_to(flipped(1, 2, 4))
    rig.wait(3)
    rig.i2c.unplug(ADDRESS)
    rig.wait(0.1)
    assert (rig.boards.motion, rig.boards.is_motorised) == (RESTING, False)
    assert (rig.boards.sides, rig.boards.by_hand) == (flipped(1, 2, 4), (2, 4))
    rig.wait(60)
    rig.pulses.clear()
    rig.motions.clear()
    rig.i2c.plug(ADDRESS)
    rig.wait(6)
    assert rig.motions == [WARNING, TURNING, RESTING]
    assert [rig.path(board) for board in (1, 2, 3, 4)] == [[], [FLIPPED], [], [FLIPPED]]
    assert rig.boards.by_hand == ()


def test_one_spoilt_transfer_does_not_stop_a_turn():
    rig = Rig()
    rig.boards.turn_to(flipped(1))
    rig.wait(1.5)
    rig.i2c.glitch(ADDRESS, after_bytes=3)
    rig.wait(2)
    assert (rig.path(1)[-1], rig.boards.by_hand) == (FLIPPED, ())


def test_a_cold_start_waits_for_a_late_driver():
    rig = Rig()
    rig.i2c.unplug(ADDRESS)
    rig.boards.restore(flipped(2))
    rig.wait(10)
    assert (rig.boards.motion, rig.boards.by_hand) == (RESTING, ())
    rig.i2c.plug(ADDRESS)
    rig.wait(8)
    assert rig.path(2) == [FLIPPED]


def test_calibration_holds_a_servo_within_the_safe_range_then_uses_new_ends(rig):
    rig.boards.hold(1, 9000)
    rig.wait(10)
    assert rig.widths[0] == pytest.approx(2500, abs=5)
    rig.boards.release(1)
    rig.wait(0.1)
    assert rig.widths == LIMP
    rig.boards.use_ends([(800, 2200), *rig.config.servos.ends_us[1:]])
    rig.boards.turn_to(rig.boards.sides)
    rig.wait(3)
    assert rig.path(1)[-1] == pytest.approx(800, abs=5)
    assert biggest_step(rig.path(1)) < FASTEST_STEP_US


def test_closing_in_mid_turn_releases_the_servos(rig):
    rig.boards.turn_to(flipped(1))
    rig.wait(1.5)
    rig.boards.close()
    assert rig.widths == LIMP
    rig.loop.run()
    assert rig.widths == LIMP


def test_closed_boards_are_at_rest_for_good(rig):
    rig.boards.turn_to(flipped(1))
    rig.wait(1.5)
    rig.boards.close()
    rig.motions.clear()
    rig.boards.halt()
    rig.wait(10)
    assert (rig.boards.motion, rig.motions) == (RESTING, [])


def test_holding_one_servo_lets_go_of_another_that_was_turning(rig):
    rig.boards.turn_to(flipped(1))
    rig.wait(1.5)
    rig.boards.hold(2, 1500)
    rig.wait(5)
    assert rig.widths == (None, pytest.approx(1500, abs=5), None, None)


def test_a_turning_servo_gets_one_new_width_in_each_frame():
    rig = Rig("pwm")
    rig.boards.turn_to(flipped(1))
    rig.wait(3)
    times = [seconds for seconds, _ in rig.pulses]
    assert min(later - earlier for earlier, later in pairwise(times)) == pytest.approx(0.02)


@pytest.mark.parametrize("method", ["restore", "turn_to"])
@pytest.mark.parametrize("count", [3, 5])
def test_sides_for_other_than_four_boards_are_refused(method, count):
    with pytest.raises(ValueError, match=r"shorter|longer"):
        getattr(Rig().boards, method)((False,) * count)


def test_an_undo_brings_back_a_board_that_is_being_reseated_from_midway(rig):
    rig.boards.turn_to(flipped(1))
    rig.wait(1.5)
    rig.boards.halt()
    rig.boards.reseat()
    rig.wait(3.2)
    rig.boards.turn_to(flipped())
    rig.wait(8)
    assert max(rig.path(1)) < 1600
    assert rig.path(1)[-1] == HOME


def test_a_new_flip_asks_for_no_hands_once_the_driver_is_back():
    rig = Rig()
    rig.i2c.unplug(ADDRESS)
    rig.boards.turn_to(flipped(1))
    rig.wait(10)
    rig.i2c.plug(ADDRESS)
    while not rig.boards.is_motorised:
        rig.wait(0.01)
    assert (rig.boards.motion, rig.boards.by_hand) == (RESTING, (1,))
    rig.boards.turn_to(flipped(1, 2))
    assert (rig.boards.motion, rig.boards.by_hand) == (WARNING, ())


def test_restoring_in_mid_turn_lets_go_and_warns_afresh(rig):
    rig.boards.turn_to(flipped(1))
    rig.wait(1.5)
    rig.boards.restore(flipped())
    rig.wait(0.9)
    assert (rig.boards.motion, rig.widths) == (WARNING, LIMP)
    rig.wait(5)
    assert (rig.path(1)[-1], rig.boards.motion) == (HOME, RESTING)


def test_a_board_whose_two_ends_are_the_same_still_comes_to_rest(rig):
    rig.boards.use_ends([(1500, 1500), *rig.config.servos.ends_us[1:]])
    rig.boards.turn_to(flipped(1))
    rig.wait(4)
    assert (rig.path(1)[-1], rig.boards.motion) == (pytest.approx(1500, abs=5), RESTING)


class RetentiveServos:
    """A driver that would take up its last pulses again when it came back."""

    def __init__(self):
        self.is_present = True
        self.widths = {}

    def pulse(self, board, width_us):
        self.widths[board] = width_us

    def release(self, board):
        self.widths.pop(board, None)


def test_a_driver_that_goes_missing_in_mid_turn_is_told_to_let_go():
    rig, servos = Rig("none"), RetentiveServos()
    Boards(rig.loop, rig.config.servos, servos).turn_to(flipped(1))
    rig.wait(1.5)
    assert list(servos.widths) == [1]
    servos.is_present = False
    rig.wait(0.1)
    assert servos.widths == {}


sides = st.tuples(*[st.booleans()] * 4)
pauses = st.sampled_from([0, 0.01, 0.3, 1.1, 1.5, 2.5])
gestures = st.one_of(sides, st.sampled_from(["halt", "carry_on", "reseat"]))


def perform(rig, script):
    wanted = flipped()
    for step, pause in script:
        if isinstance(step, tuple):
            rig.boards.turn_to(wanted := step)
        elif step in ("plug", "unplug"):
            getattr(rig.i2c, step)(ADDRESS)
        else:
            getattr(rig.boards, step)()
        rig.wait(pause)
    return wanted


def assert_at_rest_on(rig, wanted):
    assert (rig.boards.motion, rig.boards.sides, rig.widths) == (RESTING, wanted, LIMP)
    for board, side in enumerate(wanted, 1):
        assert [600, *rig.path(board)][-1] == (FLIPPED if side else HOME)
        assert all(600 <= width <= 2400 for width in rig.path(board))


@settings(max_examples=60)
@given(script=st.lists(st.tuples(gestures, pauses), max_size=12), together=st.booleans())
def test_whatever_is_pressed_boards_move_smoothly_and_never_collide(script, together):
    rig = Rig(together=together)
    wanted = perform(rig, script)
    rig.wait(15)
    assert_at_rest_on(rig, wanted)
    assert all(biggest_step(rig.path(board)) < FASTEST_STEP_US for board in (1, 2, 3, 4))
    places = [600] * 4
    for _, widths in rig.pulses:
        places = [width or place for width, place in zip(widths, places, strict=True)]
        assert together or sum(610 < place < 2390 for place in places) <= 1


@settings(max_examples=150)
@given(st.lists(st.tuples(gestures | st.sampled_from(["plug", "unplug"]), pauses), max_size=12))
def test_however_the_driver_comes_and_goes_the_boards_end_on_their_sides(script):
    rig = Rig()
    wanted = perform(rig, script)
    rig.i2c.plug(ADDRESS)
    rig.wait(20)
    assert_at_rest_on(rig, wanted)
