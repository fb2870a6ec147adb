"""The lines of the Pi's config.txt that a config needs."""

from collections.abc import Iterator

from wiring import header
from wiring.claims import claims
from wiring.config import Config
from wiring.drivers.facts import BootSetting
from wiring.drivers.kinds import wiring_of


def boot_settings(config: Config) -> list[str]:
    """The lines, in order. A computer with no header needs none."""
    return [setting.line for setting in explained_boot_settings(config)]


def explained_boot_settings(config: Config) -> list[BootSetting]:
    if config.pi == "none":
        return []
    of_parts = (setting for driver in wiring_of(config) for setting in driver.boot_settings(config))
    settings = [*_base_settings(config), *of_parts]
    # Overlays come last: a dtparam line after one is first tried as that overlay's parameter.
    return sorted(settings, key=lambda setting: setting.line.startswith("dtoverlay"))


def _base_settings(config: Config) -> Iterator[BootSetting]:
    used = {claim.pin for claim in claims(config)}
    if config.uses_i2c:
        yield BootSetting("dtparam=i2c_arm=on", "Turns the I2C bus on.")
        yield BootSetting("dtparam=i2c_arm_baudrate=400000", "Runs I2C at 400 kHz.")
    elif used & {header.SDA, header.SCL}:
        yield BootSetting("dtparam=i2c_arm=off", "Frees GPIO2 and GPIO3 from I2C.")
    if used.intersection(header.SPI_PINS):
        yield BootSetting("dtparam=spi=off", "Frees GPIO7 to GPIO11 from SPI.")
    if used.intersection(header.UART_PINS):
        line = "dtparam=uart0=off" if config.pi == "5" else "enable_uart=0"
        yield BootSetting(line, "Frees GPIO14 and GPIO15 from the serial port.")
    if config.sound.output == "jack":
        yield BootSetting("dtparam=audio=on", "Turns the headphone jack on.")
    if config.sound.output == "i2s":
        yield BootSetting(
            "dtoverlay=max98357a,no-sdmode", "Adds the I2S amplifier, with no shutdown pin."
        )
