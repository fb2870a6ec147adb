import errno
from itertools import pairwise

import pytest

from hardware.driver_kinds import uses_gpio
from hardware.mock_chips.panel import MockPanel
from hardware.servos.kernel_pwm import KernelPwm, PwmFiles, release_all
from hardware.servos.pca9685 import Pca9685
from tests.hardware.bench import Bench
from tests.hardware.servos.rig import LIMP, Rig
from tests.wiring.cabinets import cabinet
from wiring import config

ADDRESS = 0x40


@pytest.fixture(params=["pca9685", "pwm"])
def rig(request):
    rig = Rig(request.param)
    rig.wait(1)
    return rig


def sweep(rig):
    for width_us in range(600, 2401, 10):  # one degree a step
        rig.servos.pulse(4, width_us)
        rig.wait(0.02)
        yield width_us, rig.widths[3]


def test_no_pulse_is_sent_until_one_is_asked_for(rig):
    rig.wait(60)
    assert rig.servos.is_present
    assert rig.pulses == []


def test_a_sweep_in_single_degrees_is_smooth_and_inside_the_ends(rig):
    widths = [sent for _, sent in sweep(rig)]
    assert all(4 < after - before < 15 for before, after in pairwise(widths))
    assert 600 <= widths[0] < widths[-1] <= 2400


@pytest.mark.parametrize("megahertz", [23, 24.3, 25, 26.1, 27])
def test_a_calibrated_pca9685_is_within_5_microseconds(megahertz):
    rig = Rig(oscillator_hz=round(megahertz * 1e6))
    rig.outputs.oscillator_hz = round(megahertz * 1e6)
    assert all(abs(sent - asked) < 5 and 600 <= sent <= 2400 for asked, sent in sweep(rig))
    assert rig.outputs.period_us == pytest.approx(20_000, rel=0.005)


@pytest.mark.parametrize("megahertz", [23, 25, 27])
@pytest.mark.parametrize("ends", [(500, 2500), (2387, 611), (1000, 2000)])
def test_rounding_never_passes_ends_that_were_set_later(megahertz, ends):
    rig = Rig(oscillator_hz=megahertz * 10**6)
    rig.outputs.oscillator_hz = megahertz * 10**6
    rig.boards.use_ends([ends] * 4)
    rig.boards.restore([False] * 4)
    rig.wait(5)
    rig.boards.turn_to([True] * 4)
    rig.wait(15)
    path = rig.path(4)
    assert min(ends) <= min(path) < min(ends) + 5
    assert max(ends) - 5 < max(path) <= max(ends)
    assert path == sorted(path, reverse=ends[0] > ends[1])


@pytest.mark.parametrize("ends", [(600, 1400), (1600, 2400)])
def test_rounding_never_passes_ends_that_lie_to_one_side_of_the_servos_middle(ends):
    rig = Rig(ends_us=(ends,) * 4)
    for width_us in ends:
        rig.servos.pulse(1, width_us)
        rig.wait(1)
        assert ends[0] <= rig.widths[0] <= ends[1]


def test_a_pca9685_is_left_awake_at_50_hertz_on_its_own_address_alone():
    rig = Rig()
    rig.wait(1)
    bus = rig.i2c.open_bus()
    assert [bus.read_byte_data(ADDRESS, register) for register in (0, 1, 0xFE)] == [0x20, 4, 121]


def test_an_uncalibrated_27_megahertz_board_is_well_out():
    rig = Rig()
    rig.outputs.oscillator_hz = 27_000_000
    assert max(abs(sent - asked) for asked, sent in sweep(rig)) > 150


def test_each_board_has_its_own_output(rig):
    for board in (1, 2, 3, 4):
        rig.servos.pulse(board, 500 * board + 400)
    rig.servos.release(2)
    rig.wait(0.02)
    assert rig.widths == pytest.approx((900, None, 1900, 2400), abs=5)
    with pytest.raises(ValueError, match="1 to 4"):
        rig.servos.pulse(0, 1500)


def test_closing_ends_the_pulses(rig):
    rig.servos.pulse(1, 1500)
    rig.wait(0.02)
    rig.servos.close()
    assert rig.widths == LIMP
    assert rig.i2c.open_handles == 0


def test_a_new_host_ends_the_pulses_that_the_last_one_left(rig):
    rig.servos.pulse(1, 1500)
    rig.wait(0.02)
    if rig.config.servos.driver == "pwm":
        KernelPwm(rig.loop, rig.config.servos, rig.outputs, rig.faults)
    else:
        Pca9685(rig.loop, rig.config.servos, rig.i2c.open_bus, rig.faults)
    rig.wait(0.02)
    assert (rig.widths, rig.faults.open) == (LIMP, {})


def test_a_pca9685_that_lost_power_for_an_instant_is_set_up_again():
    rig = Rig()
    rig.wait(1)
    rig.outputs.lose_power()
    rig.servos.pulse(1, 1500)
    rig.wait(0.02)
    assert rig.widths[0] == pytest.approx(1500, abs=5)


def test_a_lost_pca9685_is_named_once_and_comes_back_limp(caplog):
    rig = Rig()
    rig.servos.pulse(1, 1500)
    rig.wait(1)
    rig.i2c.glitch(ADDRESS, seconds=30)
    rig.wait(10)
    rig.servos.pulse(2, 1500)
    assert not rig.servos.is_present
    assert "0x40" in rig.fault.detail
    assert "servos.address" in rig.fault.detail
    rig.wait(30)
    assert rig.servos.is_present
    assert (rig.widths, rig.faults.open, len(caplog.records)) == (LIMP, {}, 1)


def test_another_chip_at_the_address_is_named():
    rig = Rig()
    rig.i2c.plug(ADDRESS, MockPanel(rig.loop, "ssd1306"))
    rig.wait(1)
    assert rig.fault.brief == "Wrong chip at 0x40"


def test_the_pwm_pins_may_come_in_any_order():
    rig = Rig("pwm", pins=(19, 12, 18, 13))
    rig.servos.pulse(1, 1500)
    rig.wait(1)
    assert rig.widths == (1500, None, None, None)


def test_a_slow_udev_is_waited_for(caplog):
    rig = Rig("pwm")
    rig.outputs.udev_seconds = 1.5
    rig.servos.pulse(3, 1500)
    rig.wait(2)
    assert (rig.widths[2], caplog.records) == (1500, [])


@pytest.mark.parametrize(
    ("switch", "remedy"), [("is_permitted", "group gpio"), ("is_enabled", "Pi 5")]
)
def test_pwm_that_will_not_open_names_the_remedy(switch, remedy):
    rig = Rig("pwm")
    setattr(rig.outputs, switch, False)
    rig.wait(5)
    assert remedy in rig.fault.detail
    assert "GPIO12" in rig.fault.detail
    setattr(rig.outputs, switch, True)
    rig.wait(5)
    assert rig.servos.is_present


@pytest.mark.parametrize(("header", "fan"), [(2, 6), (0, 1), (1, 0)])
def test_the_header_pwm_is_told_from_the_fans_whatever_its_number(tmp_path, header, fan):
    for number, name in ((header, "1f00098000.pwm"), (fan, "1f0009c000.pwm")):
        (tmp_path / name).mkdir()
        for channel in range(4):
            (tmp_path / f"pwmchip{number}/pwm{channel}").mkdir(parents=True)
        (tmp_path / f"pwmchip{number}/device").symlink_to(tmp_path / name)
    bench = Bench()
    servos = config.Servos(driver="pwm", pins=(12, 13, 18, 19))
    KernelPwm(bench.loop, servos, PwmFiles(tmp_path), bench.faults).pulse(3, 1234.5)
    bench.wait(1)
    written = {file.name: file.read_text() for file in tmp_path.glob(f"pwmchip{header}/pwm2/*")}
    assert written == {
        "period": "20000000",
        "duty_cycle": "1234500",
        "polarity": "normal",
        "enable": "1",
    }
    assert not list(tmp_path.glob(f"pwmchip{fan}/pwm*/*"))


def test_a_channel_that_refuses_does_not_keep_the_others_driven(tmp_path):
    (tmp_path / "pwmchip0/pwm0/duty_cycle").mkdir(parents=True)
    (tmp_path / "pwmchip0/pwm1").mkdir()
    (tmp_path / "pwmchip0/device").symlink_to(tmp_path / "1f00098000.pwm")
    with pytest.raises(IsADirectoryError):
        release_all(PwmFiles(tmp_path), (12, 13, 18, 19))
    assert (tmp_path / "pwmchip0/pwm1/duty_cycle").read_text() == "0"


def test_a_channel_that_a_kernel_driver_holds_is_named(monkeypatch):
    def refuse(path, value):
        raise OSError(errno.EBUSY, "busy")

    rig = Rig("pwm")
    monkeypatch.setattr(rig.outputs, "write", refuse)
    rig.wait(1)
    assert rig.fault.brief == "PWM is taken"


def test_pwm_files_that_udev_never_hands_over_name_the_group():
    rig = Rig("pwm")
    rig.outputs.udev_seconds = 1000
    rig.wait(10)
    assert "group gpio" in rig.fault.detail


def test_pwm_servos_alone_need_no_gpio_library():
    others = 'pi = 5\nbuzzers.driver = "bridge"\nknob.driver = "bridge"\n'
    assert not uses_gpio(cabinet(others + 'servos.driver = "pwm"'))
