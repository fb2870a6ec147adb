"""Whole games on a computer with no GPIO: the daemon, the bots and the shipped firmware."""

import pytest

from pi_app.bots.lobby import Plan
from pi_app.testing import Table
from tests.firmware_bridge.simulator.laptop import SEED, Laptop, moves_of

pytestmark = pytest.mark.firmware
PICTUREKA = Plan("Pictureka!", 3, {"Wins": "4", "Timer": "10"})
SMALL_WORLD = Plan("Small World", 2, {"Length": "Short"})


def on_mock_pins(plan):
    table = Table(seed=SEED)
    table.start(plan.game, players=plan.players, options=plan.options)
    table.finish_game()
    table.close()
    return table.record


@pytest.fixture
def laptop(rig):
    return Laptop(rig)


def test_a_game_of_pictureka_goes_as_it_does_on_the_header(laptop, tmp_path, caplog):
    laptop.play(PICTUREKA)
    assert laptop.replayed(tmp_path).winners
    assert {"buzz", "bid", "number"} <= {move for move, _ in moves_of(laptop.record)}
    assert moves_of(laptop.record) == moves_of(on_mock_pins(PICTUREKA))
    assert caplog.messages == []


def test_a_game_of_small_world_leaves_each_board_on_its_side(rig, laptop, tmp_path, caplog):
    laptop.play(SMALL_WORLD)
    rig.wait(8)
    flipped = laptop.replayed(tmp_path).flipped
    assert any(flipped)
    for pulses, ends_us, side in zip(
        rig.chip.pulses.values(), laptop.config.servos.ends_us, flipped, strict=True
    ):
        assert round(pulses[-1].width_us) == ends_us[side]
        assert pulses[-1].start_us < rig.chip.now_us - 1e6
        assert all(ends_us[0] <= round(pulse.width_us) <= ends_us[1] for pulse in pulses)
    assert moves_of(laptop.record) == moves_of(on_mock_pins(SMALL_WORLD))
    assert caplog.messages == []


def test_a_game_goes_on_through_a_reset_and_an_unplug(rig, laptop, tmp_path, caplog):
    rig.loop.call_later(15, rig.chip.reset)
    rig.loop.call_later(25, rig.unplug)
    rig.loop.call_later(28, lambda: rig.plug_in("ttyUSB1"))
    laptop.play(PICTUREKA)
    assert laptop.replayed(tmp_path).winners
    assert "restarted" in caplog.text
    assert "unplugged" in caplog.text
    assert laptop.daemon.faults.open == {}


def test_only_the_winners_lamp_stays_lit(rig, laptop):
    laptop.reach_race()
    assert rig.chip.lit_lamps == {1, 2}
    rig.press(2, bounce_ms=4)
    rig.press(1, after_ms=0.05)
    rig.wait(0.02)
    assert rig.chip.lit_lamps == {2}


def test_a_reset_that_swallows_the_first_press_voids_the_race(rig, laptop):
    laptop.reach_race()
    rig.chip.reset()
    rig.press(1, hold_ms=10)
    rig.press(2, after_ms=200)
    rig.wait(0.3)
    assert laptop.daemon.view.big == "No race"
    assert "buzz" not in dict(moves_of(laptop.record))
