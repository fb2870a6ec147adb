"""Capitals and digits as single strokes, which a laser scores quickly with no font installed."""

from shapely import LineString

# Each pair of digits is a point on a grid 4 wide and 6 high. A comma lifts the pen.
_STROKES = {
    "A": "00 04 26 44 40, 02 42",
    "B": "33 44 45 36 06 00 30 41 42 33 03",
    "C": "45 36 16 05 01 10 30 41",
    "D": "00 06 26 44 42 20 00",
    "E": "46 06 00 40, 03 33",
    "F": "46 06 00, 03 33",
    "G": "45 36 16 05 01 10 30 41 43 23",
    "H": "00 06, 40 46, 03 43",
    "I": "16 36, 26 20, 10 30",
    "J": "46 41 30 10 01",
    "K": "00 06, 46 13 40, 03 13",
    "L": "06 00 40",
    "M": "00 06 23 46 40",
    "N": "00 06 40 46",
    "O": "10 01 05 16 36 45 41 30 10",
    "P": "00 06 36 45 44 33 03",
    "R": "00 06 36 45 44 33 03, 23 40",
    "S": "45 36 16 05 04 13 33 42 41 30 10 01",
    "T": "06 46, 26 20",
    "U": "06 01 10 30 41 46",
    "V": "06 20 46",
    "W": "06 10 24 30 46",
    "X": "00 46, 06 40",
    "Y": "06 23 46, 23 20",
    "Z": "06 46 00 40",
    "0": "10 01 05 16 36 45 41 30 10, 11 35",
    "1": "15 26 20, 10 30",
    "2": "05 16 36 45 44 00 40",
    "3": "05 16 36 45 44 33 23, 33 42 41 30 10 01",
    "4": "30 36 02 42",
    "5": "46 06 04 34 43 41 30 10 01",
    "6": "36 26 04 01 10 30 41 42 33 03",
    "7": "06 46 10",
    "8": "13 04 05 16 36 45 44 33 13 02 01 10 30 41 42 33",
    "9": "10 20 42 45 36 16 05 04 13 43",
}
_HEIGHT, _ADVANCE, _WIDTH = 6, 6, 4


def lettering(text: str, height: float, x: float = 0, y: float = 0) -> list[LineString]:
    """The text in capitals, with its middle at (x, y)."""
    scale = height / _HEIGHT
    left = x - scale * ((len(text) - 1) * _ADVANCE + _WIDTH) / 2
    bottom = y - height / 2
    return [
        LineString(
            (left + scale * (place * _ADVANCE + int(point[0])), bottom + scale * int(point[1]))
            for point in stroke.split()
        )
        for place, letter in enumerate(text.upper())
        if letter != " "
        for stroke in _STROKES[letter].split(",")
    ]
