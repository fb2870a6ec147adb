"""The bridge's pin map: fixed by the firmware, named as the Arduino Nano is printed."""

from typing import NamedTuple

# Each switch goes to ground. The buzzers share one port, so that one read samples all six.
BUZZER_PINS = ("A0", "A1", "A2", "A3", "A4", "A5")
KNOB_PINS = {"a": "D2", "b": "D3", "push": "D4"}
# The four compare outputs of Timer1 and Timer0, in board order.
SERVO_PINS = ("D9", "D10", "D5", "D6")
STATUS_LED_PIN = "D13"  # the board's own "L" light, lit while a host is in charge

# The two rows of pins, seen from above with the USB socket at the top, from the top down.
LEFT_ROW = (
    "D13", "3V3", "REF", "A0", "A1", "A2", "A3", "A4", "A5", "A6", "A7", "5V", "RST", "GND", "VIN",
)  # fmt: skip
RIGHT_ROW = (
    "D12", "D11", "D10", "D9", "D8", "D7", "D6", "D5", "D4", "D3", "D2", "GND", "RST", "RX0", "TX1",
)  # fmt: skip


class Leg(NamedTuple):
    """A pin of the shift register, in its 16-pin DIP package."""

    number: int
    name: str


SHIFT_REGISTER = "74HC595"
# The Nano pin that each leg is wired to. QA (15), QH (7) and QH' (9) are left open.
SHIFT_REGISTER_FEEDS = {
    Leg(14, "SER"): "D11",
    Leg(11, "SRCLK"): "D12",
    Leg(12, "RCLK"): "D8",
    Leg(13, "OE"): "D7",
    Leg(10, "SRCLR"): "5V",
    Leg(16, "VCC"): "5V",
    Leg(8, "GND"): "GND",
}
# From OE to 5V. The register wakes with random bits; this keeps the lamps dark through a reset.
OUTPUT_ENABLE_PULL_UP_OHMS = 10_000
# In seat order, high for lit. Each feeds a lamp's driver, as a GPIO pin would.
LAMP_LEGS = (Leg(1, "QB"), Leg(2, "QC"), Leg(3, "QD"), Leg(4, "QE"), Leg(5, "QF"), Leg(6, "QG"))


def nano_name(pin: str) -> str:
    return f"Nano {pin}"


def leg_name(leg: Leg) -> str:
    return f"{SHIFT_REGISTER} {leg.name} (leg {leg.number})"
