"""The children who live in the scenes."""

from typing import Literal, NamedTuple

from pi_app.plugin.content import INK, Sketch

Hair = Literal["short", "curls", "bunches", "long", "puffs", "scarf"]
Hat = Literal["sun", "woolly", "cone", "hood", "bubble", "mask"]
Legs = Literal["shorts", "trousers", "dress", "wheelchair"]
Arms = tuple[float, float]  # the left, then the right, in degrees up from hanging down

RESTING: Arms = (25, 25)
WAVING: Arms = (25, 125)
CHEERING: Arms = (125, 125)
REACHING_LEFT: Arms = (105, 25)
REACHING_RIGHT: Arms = (25, 100)
BALANCING: Arms = (80, 80)

_LINE = 1.2


class Child(NamedTuple):
    skin: str
    hair_colour: str
    hair: Hair


AMARA = Child("#8d5a3b", "#261c22", "puffs")
KOFI = Child("#74492f", "#261c22", "curls")
MEI = Child("#f6d3ae", "#2e2833", "bunches")
KENJI = Child("#efc79c", "#2e2833", "short")
PRIYA = Child("#b97d4f", "#2e2026", "long")
MATEO = Child("#d29b69", "#54331f", "short")
LAYLA = Child("#dba878", "#8f6fe0", "scarf")
FREYA = Child("#fde0cb", "#f2c14e", "long")
ROSIE = Child("#fbd9c4", "#d9642c", "bunches")
FINN = Child("#fde0cb", "#b9702f", "curls")


def child(
    s: Sketch,
    who: Child,
    x: float,
    y: float,
    top: str,
    legs: Legs = "shorts",
    arms: Arms = RESTING,
    hat: Hat | None = None,
    *,
    scale: float = 1,
    lean: float = 0,
) -> None:
    """A child, by the feet. One who leans is off the ground, so casts no shadow."""
    if not lean:
        s.shadow(x, y, 15 * scale)
    with s.at(x, y, scale, lean):
        _behind_head(s, who, hat, top)
        _legs(s, who, legs, top if hat == "bubble" else "#46589c")
        _arms(s, who, arms, top, has_long_sleeves=legs == "trousers" or who.hair == "scarf")
        hem = "L13 -12 Q0 -8 -13 -12" if legs == "dress" else "L9 -17 H-9"
        s.shape(top, f"M-7 -35 Q0 -39 7 -35 {hem}", _LINE)
        s.line("#fff", "M-5.5 -26 H5.5 M-6 -22 H6", 1.3)
        _face(s, who)
        _fringe(s, who)
        _hat(s, hat, top)


def _limb(s: Sketch, colour: str, path: str, width: float) -> None:
    s.line(INK, path, width + 2 * _LINE)
    s.line(colour, path, width)


def _arms(s: Sketch, who: Child, arms: Arms, top: str, *, has_long_sleeves: bool) -> None:
    for side, angle in zip((-1, 1), arms, strict=True):
        with s.at(6 * side, -32, 1, -side * angle):
            _limb(s, who.skin, "M0 0 V15", 3.6)
            s.box(top, -3, -2, 6, 15 if has_long_sleeves else 9, 2, _LINE)


def _legs(s: Sketch, who: Child, legs: Legs, cloth: str) -> None:
    if legs == "wheelchair":
        s.box("#3b3f58", -12, -34, 24, 22, 3, _LINE)
        for side in (-1, 1):
            with s.at(15 * side, -12, 1, -7 * side):
                s.oval("#cfe3ee", 0, 0, 5, 12, 2.2)
                s.line(INK, "M0 -11 V11 M-4 -5 L4 5 M4 -5 L-4 5", 0.7)
        s.line(INK, "M-10 -1 H10", 2.2)
    lift = 3 if legs == "wheelchair" else 0
    for side in (-1, 1):
        colour = who.skin if legs in ("shorts", "dress") else cloth
        _limb(s, colour, f"M{4.3 * side} -18 V{-4 - lift}", 4.2)
        s.oval("#fff", 5.3 * side, -2.2 - lift, 4.2, 2.4, _LINE)
    if legs != "dress":
        s.shape(cloth, "M-8.5 -18 H8.5 V-11 H1 L0 -13 L-1 -11 H-8.5", _LINE)


def _behind_head(s: Sketch, who: Child, hat: Hat | None, top: str) -> None:
    if hat == "hood":
        s.disc(top, 0, -48, 17.5, _LINE)
        s.disc("#fff6e6", 0, -47.5, 15)
        return
    if hat == "bubble":
        s.box("#b9c0d4", -13, -36, 26, 17, 3, _LINE)
        s.disc("#d7f1ff", 0, -49, 19, _LINE)
    colour = who.hair_colour
    match who.hair:
        case "long":
            s.shape(colour, "M-13 -50 Q-17 -34 -14 -29 H14 Q17 -34 13 -50", _LINE)
        case "bunches":
            for side in (-1, 1):
                with s.at(11 * side, -51, 1, -30 * side):
                    s.oval(colour, 0, 7, 4.5, 8, _LINE)
        case "puffs":
            s.disc(colour, -11, -58, 6.5, _LINE)
            s.disc(colour, 11, -58, 6.5, _LINE)
        case "curls":
            for x, y in ((-11, -50), (11, -50), (-9, -56), (9, -56), (-3.5, -60), (3.5, -60)):
                s.disc(colour, x, y, 4.6, _LINE)


def _face(s: Sketch, who: Child) -> None:
    if who.hair == "scarf":
        s.shape(
            who.hair_colour, "M-14 -48 A14 14 0 0 1 14 -48 Q14 -36 0 -28 Q-14 -36 -14 -48", _LINE
        )
        s.oval(who.skin, 0, -46, 10.3, 10, 0.8)
    else:
        s.oval(who.skin, 0, -47, 12, 11.5, _LINE)
    for side in (-1, 1):
        s.oval("#ee8572", 7 * side, -42.6, 2, 1.3)
        s.oval("#fff", 4.4 * side, -46.6, 2.2, 2.4)
        s.disc(INK, 4.3 * side, -46.5, 1.6)
    s.shape("#fff", "M-3.2 -42 Q0 -41 3.2 -42 Q2.6 -38.4 0 -38.4 Q-2.6 -38.4 -3.2 -42", 0.8)


def _fringe(s: Sketch, who: Child) -> None:
    crown = "M-12.4 -47 C-14 -64 14 -64 12.4 -47"
    match who.hair:
        case "short":
            s.shape(who.hair_colour, f"{crown} Q10 -51 7 -54 Q0 -50 -9 -52", _LINE)
        case "long" | "bunches" | "puffs":
            s.shape(who.hair_colour, f"{crown} Q5 -50 0 -55 Q-5 -50 -12.4 -47", _LINE)
        case "curls":
            for x, y in ((-8, -54.5), (8, -54.5), (-3, -56.5), (3, -56.5)):
                s.disc(who.hair_colour, x, y, 4.4)


def _hat(s: Sketch, hat: Hat | None, colour: str) -> None:
    match hat:
        case "sun":
            s.oval("#f7dc94", 0, -55, 18, 3.8, _LINE)
            s.shape("#f7dc94", "M-10 -56 C-10 -69 10 -69 10 -56", _LINE)
            s.line(colour, "M-8.6 -57.6 H8.6", 2.2)
        case "woolly":
            s.disc("#fff", 0, -68, 3.8, _LINE)
            s.shape(colour, "M-12 -54 C-12 -70 12 -70 12 -54", _LINE)
            s.box("#fff", -13, -57, 26, 5, 2.5, _LINE)
        case "cone":
            s.line("#fff", "M0 -80 q10 0 10 8 t8 10", 2)
            s.shape(colour, "M-9 -56 L0 -81 L9 -56 Q0 -53 -9 -56", _LINE)
        case "bubble":
            s.line("#fff", "M-14 -57 Q-11 -63 -5 -65", 1.8)
        case "mask":
            _limb(s, "#ffd84a", "M2 -40 Q16 -36 16 -48 V-64", 2.2)
            s.box("#d7f6ff", -10, -51, 20, 8.5, 4, _LINE)
            s.disc(INK, -4.3, -46.6, 1.6)
            s.disc(INK, 4.3, -46.6, 1.6)
