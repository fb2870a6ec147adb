"""The signs of the decks and of the card backs, which need neither words nor colour."""

from collections.abc import Mapping

from pi_app.plugin.content import INK, Sketch
from pi_app.plugin.printing import HUES, SIGN_LINE, WHITE, Art, arrowhead


def _circle(s: Sketch) -> None:
    s.disc(HUES["green"].bright, 0, 0, 44, SIGN_LINE)


def _triangle(s: Sketch) -> None:
    s.shape(HUES["red"].bright, "M0 -44 L48 39 H-48", SIGN_LINE)


def _square(s: Sketch) -> None:
    s.box(HUES["blue"].bright, -40, -40, 80, 80, 5, SIGN_LINE)


def _swap(s: Sketch) -> None:
    for angle, colour in ((0, WHITE), (180, HUES["yellow"].bright)):
        with s.at(0, 0, 1, angle):
            s.box(colour, -46, -16, 32, 32, 4, SIGN_LINE)
            s.line(INK, "M-30 -25 Q-4 -52 20 -34", 6)
            arrowhead(s, 20, -34, 42)


def _flip(s: Sketch) -> None:
    s.shape(WHITE, "M0 -12 H-42 V38 H0", SIGN_LINE)
    s.shape(HUES["yellow"].bright, "M0 -12 L34 -2 V48 L0 38", SIGN_LINE)
    s.line(INK, "M-32 -24 Q-4 -54 22 -30", 6)
    arrowhead(s, 22, -30, 48)


def _rotate(s: Sketch) -> None:
    with s.at(0, 0, 1, 20):
        s.box(HUES["yellow"].bright, -17, -17, 34, 34, 4, SIGN_LINE)
    for angle in (0, 180):
        with s.at(0, 0, 1, angle):
            s.line(INK, "M-38 -10 A39 39 0 0 1 30 -25", 6)
            arrowhead(s, 30, -25, 56)


def magnifier(s: Sketch) -> None:
    s.line(INK, "M12 12 L38 38", 14)
    s.disc("#e3f6fb", -10, -10, 31, 7)
    s.line(WHITE, "M-29 -12 A19 19 0 0 1 -12 -29", 6)


DECK_SIGNS: Mapping[str, Art] = {"green": _circle, "red": _triangle, "blue": _square}
TILE_SIGNS: Mapping[str, Art] = {"swap": _swap, "flip": _flip, "rotate": _rotate}
