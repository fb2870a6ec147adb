"""Draws the bought parts that a step wires, with the netlist's wires on their pins and tabs."""

from collections.abc import Callable, Sequence

from wiring.guide.circuits.switch import SWITCH
from wiring.guide.diagrams.part_canvas import BADGE_PITCH, BADGES_X, METAL, PartCanvas, ends_on
from wiring.guide.svg import FAINT, INK, Drawing
from wiring.guide_data.circuit import Fitted, Links

_BOARD, _PLASTIC, _PALE, _WHITE = "#1f4f9c", "#343842", "#b9c4d8", "#fff"
_PCA9685 = "PCA9685"
_PIN_PITCH = 28


def _arcade_button(links: Links, kind: str, title: str) -> Drawing | None:
    names = dict.fromkeys(
        link.end.part.name
        for link in links.values()
        if link.end.part.has_tabs and link.end.part.name.startswith(kind)
    )
    if not names:
        return None
    canvas = PartCanvas(title, ends_on(links, *names))
    is_lamp = kind == "Lamp"
    for column, name in enumerate(names):
        at = BADGES_X + BADGE_PITCH * column, 86 if is_lamp else 168
        canvas.text(at, name, "middle", size=13, bold=True)
    note = "Each button has two wires of its own, numbered under its name."
    canvas.text((BADGES_X - 28, 176 if is_lamp else 298), note, fill=FAINT)
    canvas.rect((24, 100), (46, 130), "#d9534f", INK, 24)
    canvas.rect((54, 86), (18, 158), _PLASTIC, radius=4)
    canvas.rect((72, 122), (50, 86), _PALE, INK)
    for x in range(80, 122, 8):
        canvas.line((x, 122), (x, 208), stroke=FAINT, width=1)
    canvas.rect((122, 92), (118, 146), _PALE, INK, 6)
    canvas.text((181, 128), "lamp holder", "middle")
    canvas.line((170, 220), (170, 266), (240, 266), stroke=FAINT, width=9)
    canvas.rect((140, 166), (100, 80), _PLASTIC, radius=6)
    canvas.text((190, 211), "microswitch", "middle", fill=_WHITE)
    for name, printed, y in (("anode (+)", "+", 108), ("cathode (-)", "-", 142)):
        canvas.pin(name, (266, y), printed=printed, unused="for the lamp, if it has one")
    for name, y in (("NC", 190), ("NO", 226), ("COM", 266)):
        canvas.pin(name, (266, y), unused="" if is_lamp else "leave empty")
    return canvas.finish(310)


def _microswitch(links: Links) -> Drawing | None:
    return _arcade_button(links, "Buzzer", "An arcade button's switch tabs")


def _lamp(links: Links) -> Drawing | None:
    return _arcade_button(links, "Lamp", "An arcade button's lamp tabs")


def _module(canvas: PartCanvas, pins: Sequence[str]) -> float:
    """Draw a board with a row of pins down its right edge, and give its height."""
    height = _PIN_PITCH * len(pins) + 20
    canvas.rect((24, 70), (256, height), _BOARD, INK, 8)
    for y in (82, 58 + height):
        canvas.circle((36, y), 5, _WHITE)
    for row, name in enumerate(pins):
        canvas.pin(name, (270, 94 + _PIN_PITCH * row))
    return height


def _knob(links: Links) -> Drawing | None:
    if not (ends := ends_on(links, "Knob")):
        return None
    canvas = PartCanvas("The knob's pins (KY-040)", ends)
    height = _module(canvas, ("CLK", "DT", "SW", "+", "GND"))
    canvas.rect((76, 100), (100, 100), _PALE, INK, 6)
    canvas.circle((126, 150), 36, FAINT, INK)
    canvas.circle((126, 150), 23, METAL, INK)
    canvas.line((108, 137), (144, 137))
    return canvas.finish(height + 86)


def _oled(links: Links) -> Drawing | None:
    if not (ends := ends_on(links, "OLED")):
        return None
    canvas = PartCanvas("The OLED's pins", ends)
    pins = dict.fromkeys(["GND", "VCC", "SCL", "SDA", *(end.here.pin for end in ends)])
    height = _module(canvas, list(pins))
    canvas.rect((50, 86), (180, height - 32), "#0b0d12", _PALE, 3)
    canvas.text((140, 75 + height / 2), "screen", "middle", fill=_PALE)
    if "CS" in pins:
        canvas.text((20, height + 92), "If yours has no CS and DC, skip those wires.", fill=FAINT)
    return canvas.finish(height + 86 + 20 * ("CS" in pins))


def _pca9685_logic(links: Links) -> Drawing | None:
    ends = ends_on(links, _PCA9685)
    if not any(end.here.pin == "SDA" for end in ends):
        return None
    canvas = PartCanvas("The PCA9685's logic pins, at either end of the board", ends)
    height = _module(canvas, ("GND", "OE", "SCL", "SDA", "VCC", "V+"))
    canvas.rect((80, 140), (100, 48), _PLASTIC, _PALE, 3)
    canvas.text((130, 169), _PCA9685, "middle", fill=_WHITE)
    return canvas.finish(height + 86)


def _pca9685_screws(links: Links) -> Drawing | None:
    fitted = [
        (number, link)
        for number, link in links.items()
        if isinstance(link, Fitted) and link.start.part.name == _PCA9685
    ]
    if not fitted:
        return None
    ((number, capacitor),) = fitted
    canvas = PartCanvas("The PCA9685's screw terminals", ends_on(links, _PCA9685))
    canvas.rect((24, 70), (230, 180), _BOARD, INK, 8)
    canvas.text((90, 165), _PCA9685, "middle", fill=_WHITE)
    canvas.rect((170, 84), (126, 152), "#2f9160", INK, 4)
    rows = {"V+": 110, "GND": 210}
    with canvas.group("capacitor"):
        for leg, y in ((capacitor.start, 146), (capacitor.end, 174)):
            row = rows[leg.pin]
            start = row + (7 if row < y else -7)
            canvas.line((290, start), (312, start), (326, y), (350, y), stroke=FAINT, width=2.5)
        canvas.rect((346, 134), (96, 52), _PLASTIC, INK, 8)
        canvas.rect((346, 166), (96, 16), METAL)
    canvas.text((394, 179), "-   -   -", "middle", bold=True)
    canvas.badge((394, 150), number, "white")
    canvas.text((454, 165), f"capacitor: the leg by its stripe goes to {capacitor.end.pin}")
    for name, y in rows.items():
        canvas.circle((206, y), 17, METAL, INK)
        canvas.line((195, y + 8), (217, y - 8), width=3)
        canvas.pin(name, (270, y))
    return canvas.finish(266)


def _pca9685_channels(links: Links) -> Drawing | None:
    ends = [end for end in ends_on(links, _PCA9685) if end.here.pin.startswith("channel")]
    if not ends:
        return None
    canvas = PartCanvas("The servos' plugs on the PCA9685", ends)
    canvas.rect((24, 70), (852, 136), _BOARD, INK, 8)
    plugs = {end.here.pin.split()[1]: end.there.part.name for end in ends}
    for column, (channel, servo) in enumerate(plugs.items()):
        x = 90 + 205 * column
        canvas.text((x, 92), f"channel {channel}", "middle", fill=_WHITE, bold=True)
        canvas.rect((x - 32, 101), (64, 94), _PLASTIC, _PALE, 4)
        for row, name in enumerate(("PWM", "V+", "GND")):
            (end,) = (each for each in ends if each.here.pin == f"channel {channel} {name}")
            y, across = 118 + 30 * row, x + 134 - 46 * row
            canvas.wire(end.colour, (x, y), (across, y), (across, 232))
            canvas.badge((across, 232), end.number, end.colour)
            canvas.text((across, 258), end.colour, "middle", size=13)
            canvas.pad((x, y), name)
        canvas.text((x + 88, 280), servo, "middle", bold=True)
    return canvas.finish(296)


def _rocker(links: Links) -> Drawing | None:
    if not (ends := ends_on(links, SWITCH.name)):
        return None
    advice = "Go by the names printed on it, and check each pair with the meter: the order varies."
    canvas = PartCanvas("The rocker switch's tabs, from behind", ends, advice)
    canvas.rect((60, 88), (236, 144), _PLASTIC, INK, 8)
    canvas.rect((74, 100), (208, 120), FAINT, radius=4)
    for pole, y, around in (("1", 126, 76), ("2", 194, 244)):
        canvas.line((142, y), (214, y), stroke=_WHITE)
        canvas.text((178, y - 7), "a pair", "middle", fill=_WHITE)
        is_wired = any(end.here.pin == f"{pole}a" for end in ends)
        canvas.pin(f"{pole}a", (116, y), (116, around), unused="")
        canvas.pin(f"{pole}b", (240, y), unused="")
        if not is_wired:
            canvas.text((308, y + 5), "not in this step", fill=FAINT, bold=True)
    return canvas.finish(268)


# Each gives None for a step that does not wire its part. The keys go into the files' names.
PART_PICTURES: dict[str, Callable[[Links], Drawing | None]] = {
    "microswitch": _microswitch,
    "lamp": _lamp,
    "ky040": _knob,
    "oled": _oled,
    "logic": _pca9685_logic,
    "rocker": _rocker,
    "screws": _pca9685_screws,
    "channels": _pca9685_channels,
}
