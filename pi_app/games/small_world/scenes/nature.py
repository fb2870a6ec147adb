"""The skies, plants and water that several scenes share. Plants are placed by their roots."""

from pi_app.plugin.content import Sketch

Spot = tuple[float, float]


def sky(s: Sketch, horizon: float, *colours: str) -> None:
    """Softly waving bands of colour, from the top down to the horizon."""
    s.wash(colours[0])
    for band, colour in enumerate(colours[1:], 1):
        y, sway = horizon * band / len(colours), 7 if band % 2 else -7
        s.land(colour, y + sway, y - sway, y + sway)


def sun(s: Sketch, x: float, y: float, r: float, colour: str = "#ffd84a") -> None:
    for angle in range(0, 360, 30):
        with s.at(x, y, r / 20, angle):
            s.shape(colour, "M-3.5 -23 L0 -32 L3.5 -23")
    s.disc(colour, x, y, r)


def cloud(s: Sketch, x: float, y: float, scale: float = 1, colour: str = "#fff") -> None:
    with s.at(x, y, scale):
        s.box(colour, -30, -4, 60, 14, 7)
        s.disc(colour, -10, -5, 11)
        s.disc(colour, 8, -7, 14)


def far_birds(s: Sketch, colour: str, *spots: Spot) -> None:
    for x, y in spots:
        s.line(colour, f"M{x} {y} q4 -5 8 0 q4 -5 8 0", 1.5)


def bush(s: Sketch, x: float, y: float, scale: float, colour: str) -> None:
    with s.at(x, y, scale):
        s.shape(
            colour, "M-26 0 C-34 -14 -22 -24 -13 -19 C-10 -35 12 -35 14 -19 C26 -24 34 -10 26 0"
        )


def tree(s: Sketch, x: float, y: float, scale: float, dark: str, light: str) -> None:
    with s.at(x, y, scale):
        s.shape("#8a5a3b", "M-7 0 Q-3 -20 -4 -45 H4 Q3 -20 7 0")
        for cx, cy, r in ((-18, -48, 17), (18, -48, 17), (0, -64, 23), (0, -46, 15)):
            s.disc(dark, cx, cy, r)
        for cx, cy, r in ((-6, -70, 12), (-21, -52, 8), (15, -54, 7)):
            s.disc(light, cx, cy, r)


def pine(s: Sketch, x: float, y: float, scale: float, colour: str) -> None:
    with s.at(x, y, scale):
        s.box("#6f4a33", -3, -10, 6, 10)
        s.shape(colour, "M0 -66 L12 -44 H7 L18 -26 H11 L23 -8 H-23 L-11 -26 H-18 L-7 -44 H-12")


def frond(s: Sketch, x: float, y: float, scale: float, colour: str, *angles: float) -> None:
    """A fan of broad leaves."""
    for angle in angles:
        with s.at(x, y, scale, angle):
            s.shape(colour, "M0 0 C-16 -16 -12 -40 0 -56 C12 -40 16 -16 0 0")
            s.line(
                "#d6f2a8", "M0 -6 V-42 M0 -16 l-6 -7 M0 -16 l6 -7 M0 -28 l-5 -6 M0 -28 l5 -6", 0.7
            )


def tufts(s: Sketch, colour: str, *spots: Spot) -> None:
    for x, y in spots:
        s.line(colour, f"M{x - 3} {y} l-3 -6 M{x} {y} v-9 M{x + 3} {y} l3 -6", 1.6)


def daisies(s: Sketch, colour: str, *spots: Spot) -> None:
    for x, y in spots:
        for dx, dy in ((0, -3), (2.9, -0.9), (1.8, 2.4), (-1.8, 2.4), (-2.9, -0.9)):
            s.disc(colour, x + dx, y + dy, 2.1)
        s.disc("#ffb52e", x, y, 1.7)


def ripples(s: Sketch, colour: str, *spots: Spot) -> None:
    for x, y in spots:
        s.line(colour, f"M{x} {y} q5 5 10 0 q5 5 10 0", 1.7)


def dots(s: Sketch, colour: str, r: float, *spots: Spot) -> None:
    for x, y in spots:
        s.disc(colour, x, y, r)


def boulder(s: Sketch, x: float, y: float, scale: float, dark: str, light: str) -> None:
    with s.at(x, y, scale):
        s.shape(dark, "M-24 0 L-19 -15 L-6 -22 L13 -21 L22 -11 L25 0")
        s.shape(light, "M-24 0 L-19 -15 L-6 -22 L13 -21 L4 -12 L-1 0")


def starfish(s: Sketch, x: float, y: float, angle: float, colour: str) -> None:
    for arm in range(5):
        with s.at(x, y, 1, angle + 72 * arm):
            s.shape(colour, "M-4 0 L-1.2 -10 Q0 -12 1.2 -10 L4 0")
            s.disc("#fff3dc", 0, -5, 0.8)
