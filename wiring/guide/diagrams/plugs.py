"""The picture of what plugs in where, on the Pi or on a computer."""

from collections.abc import Sequence
from typing import NamedTuple

from wiring.config import Config
from wiring.guide.diagrams.canvas import Canvas
from wiring.guide.diagrams.pi_board import (
    BOARDS,
    METAL,
    PLASTIC,
    Socket,
    SocketKind,
    View,
    draw_board,
    draw_socket,
)
from wiring.guide.pi_models import PI_MODELS
from wiring.guide.sockets import needs_usb_hub, usb_devices, uses_hdmi
from wiring.guide.svg import FAINT, INK, PAGE_WIDTH, Drawing, Point
from wiring.header import MODELS

_LABEL_SIZE = _LABEL_WIDTH, _LABEL_HEIGHT = 190, 46
_RIGHT_COLUMN = PAGE_WIDTH - _LABEL_WIDTH - 12
_HDMI_PLUGS = {"mini": "Mini-HDMI", "full-size": "HDMI", "micro": "Micro-HDMI"}
_ANY_USB = "Any USB socket"


class _Plug(NamedTuple):
    name: str
    detail: str


def plugs_picture(config: Config) -> Drawing:
    return _computer(config) if config.pi == "none" else _pi(config)


def _usb_plugs(config: Config) -> list[_Plug]:
    return [_Plug(name, _ANY_USB) for name in usb_devices(config)]


def _other_plugs(config: Config) -> dict[SocketKind, _Plug]:
    model = PI_MODELS[config.pi]
    side = "Contacts down" if config.pi == "zero2" else "Underneath, contacts up"
    plugs: dict[SocketKind, _Plug] = {
        "card": _Plug("microSD card", side),
        "power": _Plug("Power supply", f"{model.supply.plug}; plug it in last"),
    }
    if uses_hdmi(config):
        sound = ", with sound" * (config.sound.output == "hdmi")
        plugs["hdmi"] = _Plug("TV or monitor", _HDMI_PLUGS[model.hdmi_plug] + sound)
    if config.sound.output == "jack":
        plugs["jack"] = _Plug("Powered speaker", "3.5 mm plug")
    return plugs


def _pi(config: Config) -> Drawing:
    board, model = BOARDS[config.pi], MODELS[config.pi]
    canvas = Canvas(f"What plugs into the {model}", "From above, with the header at the top.")
    view = View(board, (228, 76), 5 if config.pi != "zero2" else 6)
    draw_board(canvas, view)
    canvas.text(view.at((36, board.width / 2 + 1)), model, "middle", size=20, fill="#fff")
    plugs, usb = _other_plugs(config), _usb_plugs(config)
    stacks = [socket for socket in board.sockets if socket.kind == "usb" and socket.edge == "right"]
    behind_hub: list[_Plug] = []
    if needs_usb_hub(config):
        usb, behind_hub = [_Plug("USB hub", _ANY_USB)], usb
    if usb and not stacks:
        plugs["usb"] = usb.pop()._replace(detail="By a micro-USB OTG adapter")
    # Only the first socket of a kind is used: HDMI0, not HDMI1.
    used = {socket: plugs.pop(socket.kind) for socket in board.sockets if socket.kind in plugs}
    floor = view.at((0, board.width))[1] + 70
    hub = _plug_bottom(canvas, view, used, floor) or _plug_stacks(canvas, view, stacks, usb)
    for socket in board.sockets:
        with canvas.group("socket"):
            draw_socket(canvas, view, socket)
            x, y = view.middle(socket)
            canvas.text((x, y + 4), socket.name, "middle", size=12)
    height = floor + _LABEL_HEIGHT
    if behind_hub and hub:
        height = _plug_hub(canvas, hub, floor + _LABEL_HEIGHT + 40, behind_hub)
    return canvas.finish(height + 16)


def _plug_bottom(
    canvas: Canvas, view: View, used: dict[Socket, _Plug], floor: float
) -> Point | None:
    """The SD slot and the bottom edge. Gives the foot of a USB plug's label, if there is one."""
    foot, left = None, 130.0
    for socket, plug in used.items():
        x, y = view.middle(socket)
        if socket.edge == "left":
            _cable(canvas, (x, y), (12 + _LABEL_WIDTH, y))
            _label(canvas, (12, y - _LABEL_HEIGHT / 2), plug)
            continue
        middle = left + _LABEL_WIDTH / 2
        _cable(canvas, (x, y), (x, floor - 50), (middle, floor - 12), (middle, floor))
        _label(canvas, (left, floor), plug)
        if socket.kind == "usb":
            foot = middle, floor + _LABEL_HEIGHT
        left += _LABEL_WIDTH + 16
    return foot


def _plug_stacks(
    canvas: Canvas, view: View, stacks: Sequence[Socket], plugs: Sequence[_Plug]
) -> Point | None:
    """Each stack is two sockets, one above the other. Gives the foot of the last label."""
    foot = None
    for index, plug in enumerate(plugs):
        x, y = view.middle(stacks[index // 2])
        y += 14 if index % 2 else -14
        level = view.middle(stacks[0])[1] - 32 + index * (_LABEL_HEIGHT + 6)
        _cable(canvas, (x, y), (x + 52, y), (_RIGHT_COLUMN - 8, level), (_RIGHT_COLUMN, level))
        _label(canvas, (_RIGHT_COLUMN, level - _LABEL_HEIGHT / 2), plug)
        foot = _RIGHT_COLUMN + _LABEL_WIDTH / 2, level + _LABEL_HEIGHT / 2
    return foot


def _plug_hub(canvas: Canvas, hub: Point, top: float, plugs: Sequence[_Plug]) -> float:
    """Gives the bottom of the last label."""
    for plug in plugs:
        level = top + _LABEL_HEIGHT / 2 - 20
        _cable(canvas, hub, (hub[0], level), (hub[0] - 40, level))
        _label(canvas, (hub[0] - 40 - _LABEL_WIDTH, top - 20), plug._replace(detail="Into the hub"))
        top += _LABEL_HEIGHT + 8
    return top - 28


def _computer(config: Config) -> Drawing:
    canvas = Canvas("What plugs into the computer", "With too few USB sockets, use a hub.")
    plugs = _usb_plugs(config)
    if config.screen.output == "hdmi":  # sound goes wherever the computer sends it
        plugs.append(_Plug("TV or monitor", "HDMI"))
    for index, plug in enumerate(plugs):
        level, y = 100 + index * (_LABEL_HEIGHT + 8), 246 + index * 10
        bend = 520 + index * 16
        _cable(canvas, (440, y), (bend, y), (bend, level), (620, level))
        _label(canvas, (620, level - _LABEL_HEIGHT / 2), plug)
    canvas.rect((160, 72), (280, 164), PLASTIC, INK, 10)
    canvas.rect((172, 84), (256, 140), "#dfe9fb")
    canvas.text((300, 160), "Buzztower", "middle", size=20)
    with canvas.group("socket"):
        canvas.rect((140, 236), (320, 56), METAL, INK, 8)
        canvas.text((300, 269), "Computer", "middle")
    return canvas.finish(max(310, 90 + len(plugs) * (_LABEL_HEIGHT + 8)))


def _cable(canvas: Canvas, *points: Point) -> None:
    with canvas.group("cable"):
        canvas.line(*points, stroke=PLASTIC, width=5)


def _label(canvas: Canvas, corner: Point, plug: _Plug) -> None:
    x, y = corner[0] + _LABEL_WIDTH / 2, corner[1]
    with canvas.group("plug"):
        canvas.rect(corner, _LABEL_SIZE, "#fbf6ea", INK, 7)
        canvas.text((x, y + 19), plug.name, "middle", size=15, bold=True)
        canvas.text((x, y + 37), plug.detail, "middle", size=13, fill=FAINT)
