"""The kit's colours. Each deck and room also has a shape, so none depends on its colour."""

from collections.abc import Mapping
from typing import NamedTuple

WHITE = "#ffffff"  #: Bare paper.
CREAM = "#fff8ec"  #: A warm, pale ground.
GREY = "#c9c9d1"  #: A pale grey, for rules and edges.
SOFT_INK = "#5d5568"  #: A dark grey, for quiet words and fold lines.
WATER = "#8fd8f0"  #: A pale blue.


class Hue(NamedTuple):
    dark: str  # for words on white, and under white words
    bright: str
    pale: str


#: The hues "green", "red", "blue", "yellow", "pink", "violet" and "teal". Each has the colours
#: `dark` (for words, or under white ones), `bright` and `pale`.
HUES: Mapping[str, Hue] = {
    "green": Hue("#1d7a45", "#4cbb6c", "#d8f3dc"),
    "red": Hue("#b92c2c", "#f2594b", "#ffdfda"),
    "blue": Hue("#1f5cb0", "#4a9bef", "#d9ebff"),
    "yellow": Hue("#8a6200", "#ffcf33", "#fff3bf"),
    "pink": Hue("#b0336f", "#f777a8", "#ffe0ee"),
    "violet": Hue("#4d3fa8", "#8f7fe0", "#e9e4fb"),
    "teal": Hue("#14706b", "#3fb8af", "#d5f4f1"),
}
