"""The signs that say without words, or colour, what a piece is for."""

from collections.abc import Mapping

from pi_app.content.sketch import INK, Sketch
from pi_app.printing.palette import CREAM, HUES, WHITE
from pi_app.printing.pen import Art

_LINE = 4


def _circle(s: Sketch) -> None:
    s.disc(HUES["green"].bright, 0, 0, 44, _LINE)


def _triangle(s: Sketch) -> None:
    s.shape(HUES["red"].bright, "M0 -44 L48 39 H-48", _LINE)


def _square(s: Sketch) -> None:
    s.box(HUES["blue"].bright, -40, -40, 80, 80, 5, _LINE)


def _sun(s: Sketch) -> None:
    for angle in range(0, 360, 45):
        with s.at(0, 0, 1, angle):
            s.shape(HUES["yellow"].bright, "M-10 -26 L0 -48 L10 -26", _LINE)
    s.disc(HUES["yellow"].bright, 0, 0, 28, _LINE)


def _drop(s: Sketch) -> None:
    s.shape(HUES["blue"].bright, "M0 -46 Q32 -6 32 13 A32 32 0 0 1 -32 13 Q-32 -6 0 -46", _LINE)


def _heart(s: Sketch) -> None:
    path = "M0 42 C-70 -6 -34 -62 0 -22 C34 -62 70 -6 0 42"
    s.shape(HUES["pink"].bright, path, _LINE)


def _leaf(s: Sketch) -> None:
    s.shape(HUES["green"].bright, "M-30 30 C-52 -22 -6 -42 40 -40 C42 6 22 52 -30 30", _LINE)
    s.line(INK, "M-42 42 L18 -18 M-12 12 v-22 M-12 12 h22", _LINE)


def _arrowhead(s: Sketch, x: float, y: float, angle: float) -> None:
    with s.at(x, y, 1, angle):
        s.shape(INK, "M-3 -10 L13 0 L-3 10", 2)


def _swap(s: Sketch) -> None:
    for angle, colour in ((0, WHITE), (180, HUES["yellow"].bright)):
        with s.at(0, 0, 1, angle):
            s.box(colour, -46, -16, 32, 32, 4, _LINE)
            s.line(INK, "M-30 -25 Q-4 -52 20 -34", 6)
            _arrowhead(s, 20, -34, 42)


def _flip(s: Sketch) -> None:
    s.shape(WHITE, "M0 -12 H-42 V38 H0", _LINE)
    s.shape(HUES["yellow"].bright, "M0 -12 L34 -2 V48 L0 38", _LINE)
    s.line(INK, "M-32 -24 Q-4 -54 22 -30", 6)
    _arrowhead(s, 22, -30, 48)


def _rotate(s: Sketch) -> None:
    with s.at(0, 0, 1, 20):
        s.box(HUES["yellow"].bright, -17, -17, 34, 34, 4, _LINE)
    for angle in (0, 180):
        with s.at(0, 0, 1, angle):
            s.line(INK, "M-38 -10 A39 39 0 0 1 30 -25", 6)
            _arrowhead(s, 30, -25, 56)


def board_flip(s: Sketch) -> None:
    """A scene board, turning on its base."""
    s.line(INK, "M-34 14 Q-58 30 -22 38", 5)
    s.box("#a9def8", -32, -40, 64, 50)
    s.shape(HUES["green"].bright, "M-32 -4 Q-14 -20 2 -6 T32 -10 V10 H-32")
    s.disc(HUES["yellow"].bright, 14, -26, 7)
    s.line(INK, "M-32 -40 H32 V10 H-32 Z M0 10 V22 M-10 23 H10", _LINE)
    s.line(INK, "M34 14 Q58 32 6 40", 5)
    _arrowhead(s, 6, 40, 178)


def clock_tower(s: Sketch) -> None:
    s.box(CREAM, -20, -20, 40, 68, 0, 2.5)
    s.shape(HUES["violet"].bright, "M-26 -20 L0 -48 L26 -20", 2.5)
    s.disc(HUES["yellow"].bright, 0, 1, 15, 2.5)
    s.line(INK, "M0 -9 V1 L7 5", 2.5)
    s.shape(HUES["violet"].bright, "M-8 48 V33 a8 8 0 0 1 16 0 V48", 2.5)


def star(s: Sketch) -> None:
    path = "M0 -44 L13 -15 L45 -11 L21 10 L28 42 L0 26 L-28 42 L-21 10 L-45 -11 L-13 -15"
    s.shape(HUES["yellow"].bright, path, _LINE)


def magnifier(s: Sketch) -> None:
    s.line(INK, "M12 12 L38 38", 14)
    s.disc("#e3f6fb", -10, -10, 31, 7)
    s.line(WHITE, "M-29 -12 A19 19 0 0 1 -12 -29", 6)


def arrow(s: Sketch) -> None:
    """Points left."""
    s.shape(WHITE, "M-44 0 L-4 -34 V-14 H42 V14 H-4 V34", 5)


DECK_SIGNS: Mapping[str, Art] = {"green": _circle, "red": _triangle, "blue": _square}
ROOM_SIGNS: Mapping[str, Art] = {"yellow": _sun, "blue": _drop, "pink": _heart, "green": _leaf}
TILE_SIGNS: Mapping[str, Art] = {"swap": _swap, "flip": _flip, "rotate": _rotate}
