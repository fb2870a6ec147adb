"""The Raspberry Pi's 40-pin header, which is the same on every supported model."""

# By physical number, from pin 1: a BCM number, or the name of a supply.
# fmt: off
_LAYOUT: tuple[int | str, ...] = (
    "3V3", "5V",
    2, "5V",
    3, "GND",
    4, 14,
    "GND", 15,
    17, 18,
    27, "GND",
    22, 23,
    "3V3", 24,
    10, "GND",
    9, 25,
    11, 8,
    "GND", 7,
    0, 1,
    5, "GND",
    6, 12,
    13, "GND",
    19, 16,
    26, 20,
    "GND", 21,
)
# fmt: on
HEADER = dict(enumerate(_LAYOUT, start=1))
PHYSICAL = {pin: number for number, pin in HEADER.items() if isinstance(pin, int)}

EEPROM_PINS = (0, 1)
SDA, SCL = 2, 3
SPI_PINS = (7, 8, 9, 10, 11)
UART_PINS = (14, 15)
I2S_CLOCK, I2S_FRAME, I2S_IN, I2S_OUT = 18, 19, 20, 21
PWM_PINS = (12, 13, 18, 19)  # a Pi 5's four hardware channels

# Every pin that a part may use. Those that no bus ever wants come first.
USABLE_PINS = (
    *(4, 5, 6, 16, 17, 22, 23, 24, 25, 26, 27, 12, 13),
    *SPI_PINS,
    *(I2S_IN, I2S_OUT, I2S_CLOCK, I2S_FRAME),
    *UART_PINS,
    *(SDA, SCL),
)

MODELS = {"zero2": "Pi Zero 2 W", "3": "Pi 3", "4": "Pi 4", "5": "Pi 5"}
MODELS_WITH_JACK = ("3", "4")


def model_phrase(pi: str) -> str:
    """A model as a config message writes it: `a Pi 4 (pi = "4")`."""
    return f'a {MODELS[pi]} (pi = "{pi}")'


def pin_name(bcm: int) -> str:
    """A GPIO as every message writes it: `GPIO17 (pin 11)`."""
    return physical_name(PHYSICAL[bcm])


def physical_name(number: int) -> str:
    """Any pin of the header, by its place: `GPIO17 (pin 11)`, `GND (pin 6)`."""
    return f"{signal_name(number)} (pin {number})"


def signal_name(number: int) -> str:
    pin = HEADER[number]
    return f"GPIO{pin}" if isinstance(pin, int) else pin
