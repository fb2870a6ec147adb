"""Pictures of the Pi's header and of the Nano, with the wires that go on their pins."""

from collections.abc import Sequence
from typing import NamedTuple

from wiring import header, nano
from wiring.claims import claims
from wiring.config import Config
from wiring.guide.diagrams.canvas import Canvas, text_width
from wiring.guide.diagrams.pi_board import (
    BOARDS,
    GOLD,
    METAL,
    PIN_1_MM,
    PLASTIC,
    View,
    draw_board,
    draw_socket,
)
from wiring.guide.svg import FAINT, INK, PAGE_WIDTH, Anchor, Drawing, Point
from wiring.guide.terminals import nano_pin, pi_pin
from wiring.guide_data.circuit import Colour, Links, Wire

_PITCH, _TOP = 25, 96
_HEADER_X = 570
_NANO_BLUE, _POINTER = "#17598c", "#c2255c"
_FIVE_VOLTS, _WARNING = (2, 4), "#ff9d94"


class _Use(NamedTuple):
    number: int
    colour: Colour
    purpose: str


def header_picture(config: Config, links: Links, *, is_whole: bool) -> Drawing | None:
    """The whole picture names every pin; a step's names only those that its links use."""
    if config.pi == "none":
        return None
    uses = {place: _uses(pi_pin(place).name, links) for place in header.HEADER}
    # A wire that lands a place or two out can meet 5 V, so every step shows where that is.
    notes = _reservations(config) if is_whole else dict.fromkeys(_FIVE_VOLTS, "add no wire here")
    if not any(uses.values()) and not (is_whole and (links or any(claims(config)))):
        return None
    model = header.MODELS[config.pi]
    canvas = Canvas(
        f"The header of the {model}" if is_whole else f"This step's pins on the {model}",
        "From above, header on the right. Pin 1 is at the SD card's end, away from the edge.",
    )
    _whole_board(canvas, config.pi)
    bottom = _TOP + 19 * _PITCH
    canvas.rect((_HEADER_X - 28, _TOP - 16), (56, bottom - _TOP + 32), PLASTIC, radius=4)
    canvas.text((_HEADER_X, _TOP - 23), "SD card's end", "middle", size=13, fill=FAINT)
    for place, wires in uses.items():
        side = -1 if place % 2 else 1
        x, y = _HEADER_X + side * 13, _TOP + (place - 1) // 2 * _PITCH
        with canvas.group("pin"):
            if wires or is_whole or place in notes:
                _caption(canvas, (x, y), side, header.signal_name(place), wires, notes.get(place))
            radius = 1 if place == 1 else 10.5
            idle = _WARNING if place in _FIVE_VOLTS else METAL
            canvas.rect((x - 10.5, y - 10.5), (21, 21), GOLD if wires else idle, radius=radius)
            canvas.text((x, y + 4), str(place), "middle", size=12, bold=bool(wires))
    return canvas.finish(bottom + 30)


def nano_picture(config: Config, links: Links, *, is_whole: bool) -> Drawing | None:
    names = nano.LEFT_ROW + nano.RIGHT_ROW
    if not config.uses_bridge or not (
        is_whole or any(_uses(nano_pin(name).name, links) for name in names)
    ):
        return None
    title = "The Arduino Nano" if is_whole else "This step's pins on the Nano"
    canvas = Canvas(title, "From above, with the USB socket at the top.")
    middle, rows, top = PAGE_WIDTH / 2, len(nano.LEFT_ROW), _TOP + 20
    canvas.rect((middle - 88, top - 36), (176, (rows - 1) * _PITCH + 72), _NANO_BLUE, INK, 6)
    canvas.rect((middle - 27, top - 50), (54, 60), METAL, INK, 3)
    canvas.text((middle, top - 14), "USB", "middle", size=13)
    for index, name in enumerate(names):
        side = -1 if index < rows else 1
        x, y = middle + side * 75, top + index % rows * _PITCH
        # Of two pins with one name, such as GND, the first takes the wires.
        wires = _uses(nano_pin(name).name, links) if names.index(name) == index else []
        with canvas.group("pin"):
            _caption(canvas, (x, y), side, "", wires)
            canvas.rect((x - 7, y - 7), (14, 14), GOLD if wires else METAL, radius=7)
            anchor: Anchor = "start" if side < 0 else "end"
            canvas.text((x - side * 12, y + 5), name, anchor, size=13, fill="#fff", bold=True)
    return canvas.finish(top + (rows - 1) * _PITCH + 50)


def _uses(terminal: str, links: Links) -> list[_Use]:
    return [
        _Use(number, link.colour if isinstance(link, Wire) else "grey", link.purpose)
        for number, link in links.items()
        if terminal in (link.start.name, link.end.name)
    ]


def _reservations(config: Config) -> dict[int, str]:
    reserved = {
        claim.pin: "reserved by I2S" if claim.key == "sound.output" else claim.role
        for claim in claims(config)
    }
    reserved |= dict.fromkeys(header.EEPROM_PINS, "reserved for HATs")
    return {header.PHYSICAL[pin]: note for pin, note in reserved.items()}


def _caption(
    canvas: Canvas, pin: Point, side: int, name: str, wires: Sequence[_Use], note: str | None = None
) -> None:
    """From the pin outwards: the wire, its number, the pin's name, and what it is for."""
    x, y = pin
    anchor: Anchor = "end" if side < 0 else "start"
    reach = 55 + 38 * max(len(wires) - 1, 0)
    if wires:
        canvas.wire(wires[0].colour, pin, (x + side * reach, y))
    for index, wire in enumerate(wires):
        canvas.badge((x + side * (55 + 38 * index), y), wire.number, wire.colour)
    x += side * (reach + 24)
    canvas.text((x, y + 5), name, anchor, fill=INK if wires else FAINT, bold=bool(wires))
    x += side * 62 * bool(name)
    purpose = ", ".join(dict.fromkeys(wire.purpose for wire in wires)) or note or ""
    size = min(14, 14 * (PAGE_WIDTH - 4 - x if side > 0 else x) / text_width(purpose or " "))
    canvas.text((x, y + 5), purpose, anchor, size=size, fill=INK if wires else FAINT)


def _whole_board(canvas: Canvas, model: str) -> None:
    """The whole board, lying as the enlarged header does."""
    board = BOARDS[model]
    view = View(board, (176 - board.width * 2.7, 120), 2.7, is_upright=True)
    draw_board(canvas, view)
    for socket in board.sockets:
        draw_socket(canvas, view, socket)
        x, y = view.middle(socket)
        if socket.kind == "card":
            canvas.text((x, 107), "SD card", "middle", size=13)
        elif socket.edge == "right":
            canvas.text((x, y + 4), "USB" if socket.kind == "usb" else "LAN", "middle", size=12)
        elif model == "zero2":
            canvas.text((view.corner[0] - 9, y + 4), socket.name, "end", size=12)
    x, y = view.at(PIN_1_MM)
    canvas.line((x, y), (x + 14, 96), stroke=_POINTER, width=2)
    canvas.circle((x, y), 4, _POINTER, "#fff")
    canvas.text((x + 14, 91), "Pin 1", "middle", fill=_POINTER, bold=True)
