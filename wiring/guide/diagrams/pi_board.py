"""Each Pi model's outline and sockets, and their picture.

Millimetres from the top left corner, with the header along the top. They are close enough to
recognise a socket by, not to drill by.
"""

from typing import Literal, NamedTuple

from wiring.guide.diagrams.canvas import Canvas
from wiring.guide.svg import INK, Point

BOARD_GREEN, METAL, GOLD, PLASTIC = "#2f7d4f", "#d3d7dd", "#f3c650", "#2a2e38"
PIN_1_MM: Point = (8.37, 4.77)
_PITCH_MM = 2.54

SocketKind = Literal["card", "power", "hdmi", "jack", "usb", "ethernet"]


class Socket(NamedTuple):
    kind: SocketKind
    name: str
    edge: Literal["left", "bottom", "right"]
    along: float  # its middle, from the left or the top
    width: float
    depth: float


class Board(NamedTuple):
    length: float
    width: float
    sockets: tuple[Socket, ...]

    def outline(self, socket: Socket) -> tuple[Point, Point]:
        """Two opposite corners of a socket, which stands a little proud of its edge."""
        low, high = socket.along - socket.width / 2, socket.along + socket.width / 2
        if socket.edge == "bottom":
            return (low, self.width + 1.5 - socket.depth), (high, self.width + 1.5)
        left = -2 if socket.edge == "left" else self.length + 2 - socket.depth
        return (left, low), (left + socket.depth, high)


def _usb(name: str, along: float) -> Socket:
    return Socket("usb", name, "right", along, 14, 17)


def _ethernet(along: float) -> Socket:
    return Socket("ethernet", "Ethernet", "right", along, 16, 21)


_CARD = Socket("card", "SD card", "left", 28, 11, 14)
_JACK = Socket("jack", "Audio", "bottom", 54, 7, 14)
_USB_C_AND_HDMI = (
    Socket("power", "Power", "bottom", 11.2, 9, 7.5),
    Socket("hdmi", "HDMI0", "bottom", 26, 8, 8),
    Socket("hdmi", "HDMI1", "bottom", 39.5, 8, 8),
)
BOARDS = {
    "zero2": Board(65, 30, (
        _CARD._replace(along=13.5),
        Socket("hdmi", "HDMI", "bottom", 12.4, 11, 8),
        Socket("usb", "USB", "bottom", 41.4, 8, 6),
        Socket("power", "PWR", "bottom", 54, 8, 6),
    )),
    "3": Board(85, 56, (
        _CARD,
        Socket("power", "Power", "bottom", 10.6, 8, 6),
        Socket("hdmi", "HDMI", "bottom", 32, 15, 12),
        _JACK, _usb("USB", 9), _usb("USB", 27), _ethernet(45.75),
    )),
    "4": Board(85, 56, (
        _CARD, *_USB_C_AND_HDMI, _JACK, _ethernet(10.25), _usb("USB 3", 29), _usb("USB 2", 47),
    )),
    "5": Board(85, 56, (
        _CARD, *_USB_C_AND_HDMI, _usb("USB 2", 9), _usb("USB 3", 27), _ethernet(45.75),
    )),
}  # fmt: skip


class View(NamedTuple):
    """Where a board lies in a picture."""

    board: Board
    corner: Point
    scale: float
    is_upright: bool = False  # turned clockwise, so that the header is on the right

    def at(self, point: Point) -> Point:
        x, y = (self.board.width - point[1], point[0]) if self.is_upright else point
        return self.corner[0] + x * self.scale, self.corner[1] + y * self.scale

    def box(self, one: Point, other: Point) -> tuple[Point, Point]:
        """The corner and the size of the rectangle between two points of the board."""
        (x1, y1), (x2, y2) = self.at(one), self.at(other)
        return (min(x1, x2), min(y1, y2)), (abs(x2 - x1), abs(y2 - y1))

    def middle(self, socket: Socket) -> Point:
        (x, y), (width, height) = self.box(*self.board.outline(socket))
        return x + width / 2, y + height / 2


def draw_board(canvas: Canvas, view: View) -> None:
    """The board from above, with its header and mounting holes, but no sockets."""
    board, scale = view.board, view.scale
    canvas.rect(*view.box((0, 0), (board.length, board.width)), BOARD_GREEN, INK, 3 * scale)
    for x in (3.5, 61.5):
        for y in (3.5, board.width - 3.5):
            canvas.circle(view.at((x, y)), 1.4 * scale, "#fff")
    canvas.rect(*view.box((7.1, 0.96), (57.9, 6.04)), PLASTIC)
    for index in range(40):
        pin = PIN_1_MM[0] + index // 2 * _PITCH_MM, PIN_1_MM[1] - index % 2 * _PITCH_MM
        canvas.circle(view.at(pin), 0.55 * scale, GOLD)


def draw_socket(canvas: Canvas, view: View, socket: Socket) -> None:
    fill = "#a9c8f5" if socket.name == "USB 3" else METAL
    canvas.rect(*view.box(*view.board.outline(socket)), fill, INK, 2)
