"""The mock chips, driven by luma's own driver or by the data sheets' examples, never by ours."""

import errno

import pytest
from luma.core.interface.serial import i2c
from luma.oled import device
from PIL import Image

from hardware.mock.pwm import MockPwm
from tests.hardware.bench import Bench, noise, same
from wiring import config

OLED, PCA = 0x3C, 0x40


def luma_on(driver, fitted):
    bench = Bench(panel_chip=fitted)
    oled = getattr(device, driver)(i2c(bus=bench.i2c.open_bus(), address=OLED))
    oled.display(noise(1))
    return bench.i2c.panel, oled


@pytest.mark.filterwarnings("ignore:.*getdata")
class TestPanel:
    @pytest.mark.parametrize("chip", ["ssd1306", "ssd1309", "sh1106"])
    def test_it_shows_what_luma_sends(self, chip):
        panel, oled = luma_on(chip, chip)
        assert same(panel.image(), noise(1))
        oled.contrast(3)
        oled.hide()
        assert (panel.contrast, panel.is_on, panel.image().getbbox()) == (3, False, None)

    def test_vertical_addressing_fills_a_column_before_the_next(self):
        panel, oled = luma_on("ssd1306", "ssd1306")
        oled.clear()
        oled.command(0x20, 0x01, 0x21, 0, 127, 0x22, 0, 7)
        oled.data([0xFF] * 8 + [0x01])
        assert (panel.image().getbbox(), panel.image().histogram()[255]) == ((0, 0, 2, 64), 65)

    def test_a_lower_multiplex_ratio_lights_fewer_rows(self):
        panel, oled = luma_on("ssd1306", "ssd1306")
        oled.command(0xA8, 31)
        _, top, _, bottom = panel.image().getbbox()
        assert bottom - top == 32

    def test_an_sh1106_keeps_its_noise_under_lumas_ssd1306_driver(self):
        panel, oled = luma_on("ssd1306", "sh1106")
        oled.clear()
        assert panel.image().crop((0, 8, 128, 64)).histogram()[0] < 0.6 * 128 * 56

    def test_an_ssd1306_is_dark_without_its_charge_pump(self):
        panel, oled = luma_on("ssd1306", "ssd1306")
        oled.command(0x8D, 0x10)
        assert not panel.is_on

    def test_without_the_remaps_the_picture_is_upside_down(self):
        panel, oled = luma_on("sh1106", "sh1106")
        oled.command(0xA0, 0xC0)
        assert same(panel.image(), noise(1).transpose(Image.Transpose.ROTATE_180))

    def test_bit_0_is_the_top_row_of_a_page(self):
        panel, oled = luma_on("ssd1306", "ssd1306")
        oled.clear()
        panel.write(bytes([0x80, 0x20, 0x80, 0x02, 0x80, 0xB2, 0x80, 0x03, 0x80, 0x11, 0x40, 0x01]))
        assert panel.image().getbbox() == (19, 16, 20, 17)


class TestServoBoard:
    @pytest.fixture(autouse=True)
    def _wire_up(self):
        self.bench = Bench()
        self.bus = self.bench.i2c.open_bus()
        self.board = self.bench.i2c.servo_board

    def start_the_data_sheets_example(self):
        """A delay of 10% and a duty of 20%, at the power-up rate of about 200 Hz."""
        self.bus.write_byte_data(PCA, 0x00, 0x20)
        self.bus.write_i2c_block_data(PCA, 0x06, [0x99, 0x01, 0xCC, 0x04])

    def test_it_powers_up_asleep_with_every_output_off(self):
        registers = [self.bus.read_byte_data(PCA, register) for register in (0, 1, 9, 0xFE)]
        assert registers == [0x11, 0x04, 0x10, 0x1E]
        assert self.board.width_us(0) is None

    def test_the_data_sheets_example(self):
        self.start_the_data_sheets_example()
        assert self.board.period_us == pytest.approx(5000, rel=0.02)
        assert self.board.width_us(0) / self.board.period_us == pytest.approx(0.2, abs=0.001)

    def test_a_block_lands_in_one_register_without_auto_increment(self):
        self.bus.write_byte_data(PCA, 0x00, 0x00)
        self.bus.write_i2c_block_data(PCA, 0x06, [0x99, 0x01, 0xCC, 0x04])
        assert self.board.width_us(0) is None

    def test_the_prescaler_is_locked_while_awake(self):
        self.start_the_data_sheets_example()
        self.bus.write_byte_data(PCA, 0xFE, 121)
        assert self.bus.read_byte_data(PCA, 0xFE) == 0x1E

    def test_after_a_sleep_the_pulses_wait_for_a_restart(self):
        self.start_the_data_sheets_example()
        self.bus.write_byte_data(PCA, 0x00, 0x30)
        self.bus.write_byte_data(PCA, 0x00, 0x20)
        self.bus.write_byte_data(PCA, 0x00, 0xA0)  # too soon: the oscillator takes 500 µs
        assert self.board.width_us(0) is None
        self.bench.loop.sleep(0.0005)
        self.bus.write_byte_data(PCA, 0x00, 0xA0)
        assert self.board.width_us(0)

    def test_it_pulses_on_without_its_host(self):
        self.start_the_data_sheets_example()
        self.bus.close()
        self.bench.wait(60)
        assert self.board.width_us(0)


class TestBus:
    def test_a_transfer_takes_nine_clocks_a_byte(self):
        bench = Bench(clock_hz=100_000)
        bench.i2c.open_bus().write_i2c_block_data(OLED, 0x40, bytes(32))
        assert (bench.i2c.bytes_sent, bench.loop.now_us()) == (34, 34 * 90 + 20)

    def test_an_empty_address_gives_error_121(self):
        with pytest.raises(OSError, match="121"):
            Bench().i2c.open_bus().read_byte(0x41)

    def test_a_block_over_32_bytes_is_refused_as_smbus2_refuses_it(self):
        with pytest.raises(ValueError, match="32"):
            Bench().i2c.open_bus().write_i2c_block_data(OLED, 0x40, bytes(33))


@pytest.mark.parametrize(
    ("writes", "code"),
    [
        ([("export", 0)], errno.EBUSY),
        ([("export", 4)], errno.ENODEV),
        ([("pwm1/period", 1)], errno.ENOENT),
        ([("export", 1), ("pwm1/period", 1)], errno.EACCES),
        ([("pwm0/enable", 1)], errno.EINVAL),
        ([("pwm0/period", 10), ("pwm0/duty_cycle", 11)], errno.EINVAL),
    ],
)
def test_the_pwm_files_refuse_what_the_kernel_refuses(writes, code):
    bench = Bench()
    files = MockPwm(bench.loop, config.Config())
    files.write("pwmchip2/export", 0)
    bench.wait(1)
    *allowed, (path, value) = writes
    for earlier, earlier_value in allowed:
        files.write(f"pwmchip2/{earlier}", earlier_value)
    with pytest.raises(OSError, match=rf"Errno {code}\]"):
        files.write(f"pwmchip2/{path}", value)
