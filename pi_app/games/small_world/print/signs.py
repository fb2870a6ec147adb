"""The signs of the rooms and the cards, which need neither words nor colour."""

from collections.abc import Mapping

from pi_app.plugin.content import INK, Sketch
from pi_app.plugin.printing import CREAM, HUES, SIGN_LINE, Art, arrowhead


def _sun(s: Sketch) -> None:
    for angle in range(0, 360, 45):
        with s.at(0, 0, 1, angle):
            s.shape(HUES["yellow"].bright, "M-10 -26 L0 -48 L10 -26", SIGN_LINE)
    s.disc(HUES["yellow"].bright, 0, 0, 28, SIGN_LINE)


def _drop(s: Sketch) -> None:
    s.shape(HUES["blue"].bright, "M0 -46 Q32 -6 32 13 A32 32 0 0 1 -32 13 Q-32 -6 0 -46", SIGN_LINE)


def _heart(s: Sketch) -> None:
    path = "M0 42 C-70 -6 -34 -62 0 -22 C34 -62 70 -6 0 42"
    s.shape(HUES["pink"].bright, path, SIGN_LINE)


def _leaf(s: Sketch) -> None:
    s.shape(HUES["green"].bright, "M-30 30 C-52 -22 -6 -42 40 -40 C42 6 22 52 -30 30", SIGN_LINE)
    s.line(INK, "M-42 42 L18 -18 M-12 12 v-22 M-12 12 h22", SIGN_LINE)


def board_flip(s: Sketch) -> None:
    """A scene board, turning on its base."""
    s.line(INK, "M-34 14 Q-58 30 -22 38", 5)
    s.box("#a9def8", -32, -40, 64, 50)
    s.shape(HUES["green"].bright, "M-32 -4 Q-14 -20 2 -6 T32 -10 V10 H-32")
    s.disc(HUES["yellow"].bright, 14, -26, 7)
    s.line(INK, "M-32 -40 H32 V10 H-32 Z M0 10 V22 M-10 23 H10", SIGN_LINE)
    s.line(INK, "M34 14 Q58 32 6 40", 5)
    arrowhead(s, 6, 40, 178)


def clock_tower(s: Sketch) -> None:
    s.box(CREAM, -20, -20, 40, 68, 0, 2.5)
    s.shape(HUES["violet"].bright, "M-26 -20 L0 -48 L26 -20", 2.5)
    s.disc(HUES["yellow"].bright, 0, 1, 15, 2.5)
    s.line(INK, "M0 -9 V1 L7 5", 2.5)
    s.shape(HUES["violet"].bright, "M-8 48 V33 a8 8 0 0 1 16 0 V48", 2.5)


ROOM_SIGNS: Mapping[str, Art] = {"yellow": _sun, "blue": _drop, "pink": _heart, "green": _leaf}
