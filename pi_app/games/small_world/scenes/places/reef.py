"""Under a warm sea."""

from pi_app.games.small_world.scenes import children, nature
from pi_app.games.small_world.scenes.children import child
from pi_app.plugin.content import Sketch


def compose(s: Sketch) -> None:
    s.wash("#d5f4fb")
    s.land("#7fdcec", 10, 18, 10, 18, 10, 18, 10, 18, 10)
    s.land("#5ccbe6", 96, 80, 100)
    s.land("#43b7df", 170, 190, 166)
    s.land("#37a3d6", 262, 244, 266)
    for x in (84, 160, 232):
        s.shape("#9ce7f2", f"M{x} 22 h14 l-34 110")
    s.land("#2d8cc4", 262, 250, 300, 286, 304, 256, 236)
    for x, y in (
        (236, 204),
        (254, 196),
        (256, 213),
        (274, 204),
        (276, 221),
        (120, 262),
        (138, 270),
    ):
        s.shape("#ffe27a", f"M{x} {y} q7 -7 13 0 l4 -4 v8 l-4 -4 q-6 7 -13 0")
    _weed(s, "#2fae82", (12, 340, 5), (28, 340, 4), (288, 336, 4), (176, 330, 2))
    s.land("#e9cf92", 322, 336, 318, 330)
    s.land("#f9e5b0", 366, 350, 370, 356)
    nature.boulder(s, 250, 346, 1.7, "#7c6bc0", "#9886d6")
    _coral(s, 256, 312, 1, "#ff8fa9")
    _coral(s, 56, 338, 1.15, "#ffa45c")
    _coral(s, 284, 394, 0.8, "#c58cf2")
    nature.bush(s, 22, 396, 0.9, "#f777a8")
    nature.dots(s, "#ffd0e2", 2, (10, 386), (22, 374), (24, 388), (36, 385))
    _weed(s, "#58c878", (150, 398, 2), (162, 400, 1))
    for x, y, r in ((156, 128, 3), (162, 114, 4), (154, 100, 2.5), (24, 150, 3), (30, 136, 4)):
        s.disc("#d9f8fb", x, y, r)
    child(
        s,
        children.PRIYA,
        108,
        184,
        "#ffd84a",
        "shorts",
        children.CHEERING,
        "mask",
        scale=1.1,
        lean=52,
    )
    child(s, children.KENJI, 226, 276, "#ff8a5c", "shorts", children.BALANCING, "mask", lean=-48)
    s.put("dolphin", 222, 72, 96, 10)
    s.put("jellyfish", 62, 104, 52, -10)
    s.put("turtle", 236, 152, 66, 12)
    s.put("tropical-fish", 62, 222, 52)
    s.put("blowfish", 136, 220, 36)
    s.put("bubbles", 128, 62, 30)
    s.stand("treasure-chest", 124, 336, 56)
    s.stand("octopus", 206, 380, 72)
    s.stand("oyster", 104, 384, 30)
    nature.starfish(s, 66, 372, 20, "#f2594b")


def _weed(s: Sketch, colour: str, *stalks: tuple[int, int, int]) -> None:
    for x, y, bends in stalks:
        s.line(colour, f"M{x} {y} q-8 -10 0 -20" + " t0 -20" * bends, 6)


def _coral(s: Sketch, x: float, y: float, scale: float, colour: str) -> None:
    with s.at(x, y, scale):
        s.line(colour, "M0 0 V-46 M0 -10 Q-20 -12 -19 -36 M0 -18 Q18 -18 18 -42", 6)
        s.line(colour, "M-16 -20 q-11 0 -12 -8 M14 -24 q12 0 14 -8 M0 -32 q-8 -2 -9 -12", 4.5)
