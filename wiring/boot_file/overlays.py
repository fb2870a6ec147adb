"""The header pins that each common overlay takes.

From the README and the sources in arch/arm/boot/dts/overlays of raspberrypi/linux. For
waveshare35a, from swkim01/waveshare-dtoverlays; for tft35a, from its users' notes.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase

from wiring import header

Pins = Sequence[int]
I2C_PINS = (header.SDA, header.SCL)
I2S_PINS = (header.I2S_CLOCK, header.I2S_FRAME, header.I2S_IN, header.I2S_OUT)


@dataclass(frozen=True)
class Overlay:
    pins: Pins = ()
    named: Mapping[str, int | None] = field(default_factory=dict)  # a parameter's default pin
    choices: Mapping[str, Pins] = field(default_factory=dict)  # a flag's pins, in place of `pins`
    adds: Mapping[str, Pins] = field(default_factory=dict)  # a flag's further pins
    drops: Mapping[str, str] = field(default_factory=dict)  # the named pin that a flag frees
    bus: str = ""  # "i2c", "i2s" and "pwm" can be shared. "spi0" takes whichever pins SPI0 has
    models: Sequence[str] = tuple(header.MODELS)  # on any other, it is not loaded

    def has(self, parameter: str) -> bool:
        return any(parameter in each for each in (self.named, self.choices, self.adds, self.drops))


def _on(**named: int | None) -> Overlay:
    return Overlay(named=named)


def _spi(*pins: int, **named: int | None) -> Overlay:
    return Overlay(pins, named, bus="spi0")


def _i2c(drops: Mapping[str, str] | None = None, **named: int | None) -> Overlay:
    others = ("i2c0", "i2c2", "i2c3", "i2c4", "i2c5", "i2c6", "i2c_csi_dsi", "i2c_csi_dsi0")
    choices: dict[str, Pins] = dict.fromkeys((*others, "i2c-path"), ())
    return Overlay(I2C_PINS, named, choices, drops=drops or {}, bus="i2c")


def _pairs(model: str, *firsts: int, bus: str = "") -> Overlay:
    """A further I2C bus, on one of several pairs of pins. The first is the default."""
    choices = {f"pins_{pin}_{pin + 1}": (pin, pin + 1) for pin in firsts}
    return Overlay((firsts[0], firsts[0] + 1), choices=choices, bus=bus, models=(model,))


def _uart(model: str, first: int) -> Overlay:
    handshake = (first + 2, first + 3)
    adds = {"ctsrts": handshake, "rs485": handshake}
    return Overlay((first, first + 1), adds=adds, models=(model,))


def _spi_bus(number: int, pins: Pins, selects: Pins, *models: str) -> dict[str, Overlay]:
    """A further SPI bus has an overlay for each count of chip selects."""
    return {
        f"spi{number}-{count}cs{'-pi5' if models == ('5',) else ''}": Overlay(
            pins,
            {f"cs{index}_pin": pin for index, pin in enumerate(selects[:count])},
            models=models or tuple(header.MODELS),
        )
        for count in range(1, len(selects) + 1)
    }


def _spi0(**selects: int) -> Overlay:
    return Overlay((9, 10, 11), selects, {"no_miso": (10, 11)})


def _each(names: str, overlay: Overlay) -> dict[str, Overlay]:
    return dict.fromkeys(names.split(), overlay)


# These move SPI0's pins, for every device on it.
SPI0_LAYOUTS = {
    "spi0-0cs": _spi0(),
    **_each("spi0-1cs spi0-1cs-inverted", _spi0(cs0_pin=8)),
    **_each("spi0-2cs spi0-cs", _spi0(cs0_pin=8, cs1_pin=7)),
}
# Before the Pi 5, these turn the header's serial port on, unless `enable_uart=0`.
SERIAL_BY_DEFAULT = ("disable-bt", "pi3-disable-bt", "miniuart-bt", "pi3-miniuart-bt")

_PADDED_666 = (*range(10), *range(12, 18), *range(20, 26))
_DPI_FORMATS: dict[str, Pins] = {
    "rgb565": range(20),
    "rgb565-padhi": (*range(9), *range(12, 18), *range(20, 25)),
    "bgr666-padhi": _PADDED_666,
    "rgb666-padhi": _PADDED_666,
    "bgr888": range(28),
    "rgb888": range(28),
}

# A name with a * stands for a family. The first match counts.
_OVERLAYS: dict[str, Overlay] = {
    # Buttons, lights, fans and sensors
    **_each("act-led pi3-act-led", _on(gpio=None)),
    **_each("dht11 w1-gpio w1-gpio-pi5", _on(gpiopin=4)),
    **_each("w1-gpio-pullup w1-gpio-pullup-pi5", _on(gpiopin=4, extpullup=5)),
    **_each("gpio-charger pwm-gpio", _on(gpio=4)),
    **_each("pwm-pio ws2812-pio", replace(_on(gpio=4), models=("5",))),
    **_each("gpio-ir gpio-ir-tx pwm-ir-tx", _on(gpio_pin=18)),
    "gpio-fan": _on(gpiopin=12),
    "gpio-hog": _on(gpio=26),
    "gpio-key": _on(gpio=3),
    "gpio-led": _on(gpio=19),
    "gpio-poweroff": _on(gpiopin=26),
    "gpio-shutdown": _on(gpio_pin=3),
    "hdmi-backlight-hwhack-gpio": _on(gpio_pin=17),
    "pps-gpio": _on(gpiopin=18),
    "pwm-gpio-fan": _on(fan_gpio=18),
    "rotary-encoder": _on(pin_a=4, pin_b=17),
    "sunfounder-pipower3": _on(poweroff_pin=26),
    "sunfounder-pironman5": _on(ir_pins=13),
    "wittypi": _on(led_gpio=17),
    "pwm": Overlay(named={"pin": 18}, bus="pwm"),
    "pwm-2chan": Overlay(named={"pin": 18, "pin2": 19}, bus="pwm"),
    "buzztower-pwm": Overlay(header.PWM_PINS, bus="pwm", models=("5",)),
    # Screens
    **_each("piscreen piscreen2r", _spi(17, 22, 24, 25)),
    **_each("pitft28-capacitive pitft28-resistive pitft35-resistive", _spi(24, 25)),
    **_each("waveshare35a tft35a", _spi(17, 24, 25)),
    **_each("adafruit18 adafruit-st7735r", _spi(dc_pin=24, reset_pin=25, led_pin=18)),
    **_each("sainsmart18 sh1106-spi ssd13*-spi", _spi(dc_pin=24, reset_pin=25)),
    **_each("media-center rpi-display watterott-display", _spi(backlight=None)),
    **_each("minipitft13 mz61581 papirus", _spi()),
    **_each("exc3000 ilitek251x ilitek-ts-i2c", _i2c(interrupt=4)),
    "ads7846": _spi(penirq=None),
    "fbtft": _on(reset_pin=None, dc_pin=None, led_pin=None),
    "gc9a01": _spi(18, 25, 27),
    "goodix": _i2c(interrupt=4, reset=17),
    "hd44780-lcd": _on(
        pin_d4=6, pin_d5=13, pin_d6=19, pin_d7=26, pin_en=21, pin_rs=20, pin_bl=None
    ),
    "hy28*": _spi(resetgpio=None, ledgpio=None),
    "iqs550": _i2c(interrupt=4, reset=None),
    "mipi-dbi-spi": Overlay(named=dict.fromkeys(("reset-gpio", "dc-gpio", "backlight-gpio"))),
    "pitft22": _spi(25),
    "tinylcd35": Overlay(
        (18, 24, 25), {"touchgpio": None}, adds={"keypad": (17, 22, 23, 27)}, bus="spi0"
    ),
    "dpi18": Overlay(range(22)),
    "dpi18cpadhi": Overlay(_PADDED_666),
    **_each("dpi24 vc4-kms-dpi-hyperpixel*", Overlay(range(28))),
    "vc4-kms-dpi-generic": Overlay(range(22), {"backlight-gpio": None}, _DPI_FORMATS),
    **_each("vga666 vc4-kms-vga666", Overlay(range(2, 22))),
    # Sound
    "audremap": Overlay(
        (12, 13),
        choices={
            "pins_12_13": (12, 13),
            "pins_18_19": (18, 19),
            "pins_40_41": (),
            "pins_40_45": (),
        },
        models=("zero2", "3", "4"),
    ),
    "googlevoicehat-soundcard": Overlay((16, *I2S_PINS), bus="i2s"),
    "max98357a": Overlay(I2S_PINS, {"sdmode-pin": 4}, drops={"no-sdmode": "sdmode-pin"}, bus="i2s"),
    **_each(
        "adau7002-simple allo-* dionaudio-* hifiberry-* i2s-dac i2s-master-dac iqaudio-* "
        "justboom-* pifi-* rpi-codeczero rpi-dac* rpi-digiampplus wm8960-soundcard",
        Overlay(I2S_PINS, bus="i2s"),
    ),
    # I2C
    **_each("ads1015 ads1115 i2c-fan i2c-mux i2c-pwm-pca9685a i2c-rtc pca953x pcf857x", _i2c()),
    **_each("i2c-gpio i2c-rtc-gpio", _on(i2c_gpio_sda=23, i2c_gpio_scl=24)),
    "i2c-sensor": _i2c(int_pin=None, reset_pin=None),
    "mcp23017": _i2c({"noints": "gpiopin"}, gpiopin=4),
    "sc16is75*-i2c": _i2c(int_pin=24),
    "i2c1": Overlay(I2C_PINS, choices={"pins_44_45": ()}, bus="i2c"),
    "i2c3": _pairs("4", 4, 2),
    "i2c4": _pairs("4", 8, 6),
    "i2c5": _pairs("4", 12, 10),
    "i2c6": _pairs("4", 22, 0),
    "i2c0-pi5": _pairs("5", 0, 8),
    "i2c1-pi5": _pairs("5", 2, 10, bus="i2c"),
    "i2c2-pi5": _pairs("5", 4, 12),
    "i2c3-pi5": _pairs("5", 6, 14, 22),
    # SPI
    **SPI0_LAYOUTS,
    **_spi_bus(1, (19, 20, 21), (18, 17, 16)),
    **_spi_bus(2, (1, 2, 3), (0, 24), "5"),
    **_spi_bus(3, (1, 2, 3), (0, 24), "4"),
    **_spi_bus(3, (5, 6, 7), (4, 25), "5"),
    **_spi_bus(4, (5, 6, 7), (4, 25), "4"),
    **_spi_bus(5, (13, 14, 15), (12, 26), "4"),
    **_spi_bus(5, (13, 14, 15), (12, 26), "5"),
    **_spi_bus(6, (19, 20, 21), (18, 27), "4"),
    **_each("enc28j60 w5500", _spi(int_pin=25)),
    **_each("mcp2515 mcp251xfd", _on(interrupt=None)),
    **_each("jedec-spi-nor maxtherm mcp3008 mcp3202", Overlay()),
    "mcp2515-can0": _spi(interrupt=25),
    "mcp2515-can1": _spi(interrupt=None),
    # Serial ports, and other buses
    "uart0": Overlay(named={"txd0_pin": 14, "rxd0_pin": 15}, models=("zero2", "3", "4")),
    "uart1": Overlay(named={"txd1_pin": 14, "rxd1_pin": 15}, models=("zero2", "3", "4")),
    **{f"uart{number}": _uart("4", 4 * (number - 2)) for number in (2, 3, 4, 5)},
    **{f"uart{number}-pi5": _uart("5", 4 * (number - 1)) for number in (1, 2, 3, 4)},
    "uart0-pi5": _uart("5", 14),
    "sdio": Overlay(
        range(22, 28), choices={"gpios_22_25": range(22, 26), "gpios_34_37": (), "gpios_34_39": ()}
    ),
    "sdio-pi5": Overlay(range(22, 28), models=("5",)),
    "smi": Overlay(range(2, 26)),
    # None of the header's
    **dict.fromkeys(SERIAL_BY_DEFAULT, Overlay()),
    "rpi-poe*": Overlay(adds={"i2c": ()}),  # its own `i2c` is not the header's bus
    **_each(
        "cma *disable-wifi* disable-bt-pi5 dwc2 imx* nospi10 ov5647 pcie* ramoops* rpi-backlight "
        "rpi-ft5406 vc4-fkms-v3d* vc4-kms-v3d* vc4-kms-dsi-7inch vc4-kms-dsi-ili*",
        Overlay(),
    ),
}


def overlay_named(name: str, pi: str) -> Overlay | None:
    """What that name loads on this model, or None if it is not known."""
    if pi == "5" and f"{name}-pi5" in _OVERLAYS:  # the firmware swaps it in
        name += "-pi5"
    family = (overlay for pattern, overlay in _OVERLAYS.items() if fnmatchcase(name, pattern))
    overlay = _OVERLAYS.get(name) or next(family, None)
    return Overlay() if overlay and pi not in overlay.models else overlay
