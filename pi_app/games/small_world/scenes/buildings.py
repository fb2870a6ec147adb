"""The things built by hand that several scenes share."""

from pi_app.plugin.content import Sketch

FESTIVE = ("#f2594b", "#ffd84a", "#3fb8af", "#f78fc0", "#7a6ff0")


def arch(s: Sketch, colour: str, x: float, y: float, w: float, h: float) -> None:
    """A round-topped door or window, by the middle of its sill."""
    r = w / 2
    s.shape(colour, f"M{x - r:g} {y} v{r - h:g} a{r:g} {r:g} 0 0 1 {w} 0 V{y}")


def windows(s: Sketch, colour: str, x: float, y: float, columns: int, rows: int) -> None:
    for column in range(columns):
        for row in range(rows):
            s.box(colour, x + 15 * column, y + 19 * row, 9, 12, 1.5)


def house(s: Sketch, x: float, y: float, scale: float, wall: str, roof: str) -> None:
    """A gabled house, by the middle of its doorstep."""
    with s.at(x, y, scale):
        s.box(roof, 9, -70, 7, 18)
        s.shape(wall, "M-22 0 V-46 L0 -68 L22 -46 V0")
        s.line(roof, "M-25 -44 L0 -69 L25 -44", 6)
        s.disc("#fffbe8", 0, -52, 4)
        windows(s, "#fffbe8", -12, -40, 2, 1)
        arch(s, roof, 0, 0, 12, 20)


def fence(s: Sketch, colour: str, left: int, right: int, y: float, height: float) -> None:
    s.line(
        colour, f"M{left} {y - height * 0.3:g} H{right} M{left} {y - height * 0.7:g} H{right}", 2.5
    )
    for x in range(left, right + 1, 14):
        s.shape(colour, f"M{x - 3} {y} v{3 - height:g} l3 -4 l3 4 V{y}")


def awning(s: Sketch, colour: str, x: float, y: float, stripes: int) -> None:
    """Striped canvas with a scalloped edge, from its top left corner."""
    for stripe in range(stripes):
        canvas = "#fff8ec" if stripe % 2 else colour
        s.shape(canvas, f"M{x + 14 * stripe} {y} v20 a7 7 0 0 0 14 0 v-20")
    s.box(colour, x - 2, y - 3, 14 * stripes + 4, 5, 2.5)


def bunting(s: Sketch, left: float, right: float, y: float, sag: float) -> None:
    s.line("#6b5566", f"M{left} {y} Q{(left + right) / 2:g} {y + 2 * sag} {right} {y}", 1)
    count = round((right - left) / 17)
    for index in range(count):
        along = (index + 0.5) / count
        tilt = 230 * sag * (1 - 2 * along) / (right - left)
        with s.at(left + (right - left) * along, y + 4 * sag * along * (1 - along), 1, tilt):
            s.shape(FESTIVE[index % len(FESTIVE)], "M-6 0 H6 L0 13")


def pennant(s: Sketch, colour: str, x: float, y: float) -> None:
    s.line("#6b5566", f"M{x} {y} v-16", 1.4)
    s.shape(colour, f"M{x} {y - 17} l15 4.5 l-15 4.5")
