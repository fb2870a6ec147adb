import pytest

from tests.hardware.inputs.signals import B1, toggles
from tests.hardware.mock.rig import Rig


def test_a_dropout_opens_a_held_switch_and_leaves_an_idle_one_alone():
    rig = Rig()
    rig.pins.push(1)
    for buzzer in (1, 2):
        rig.pins.drop_out(buzzer, open_ms=7, after_ms=50)
    rig.loop.advance(1)
    assert rig.edges == toggles(B1, 0, 50_000, 57_000)


def test_hum_goes_on_until_the_wire_is_mended():
    rig = Rig()
    rig.pins.hum(1, hz=100, duty=0.3)
    rig.loop.advance(0.021)
    rig.pins.mend()
    rig.loop.advance(1)
    assert rig.edges == toggles(B1, 0, 3000, 10_000, 13_000, 20_000, 21_000)


@pytest.mark.parametrize("options", [{"hz": 0}, {"duty": 0}, {"duty": 1}])
def test_hum_that_would_never_move_the_wire_is_refused(options):
    with pytest.raises(ValueError, match="Hum needs"):
        Rig().pins.hum(1, **options)
