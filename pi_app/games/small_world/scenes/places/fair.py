"""The funfair at dusk."""

from pi_app.games.small_world.scenes import buildings, children, nature
from pi_app.games.small_world.scenes.children import child
from pi_app.plugin.content import INK, Sketch


def compose(s: Sketch) -> None:
    nature.sky(s, 200, "#8f7fe0", "#c08fe0", "#f5a8cf", "#ffd0b0")
    nature.dots(s, "#fff", 1.4, (72, 16), (130, 28), (176, 12), (286, 60), (14, 76))
    for x, y, colour in ((104, 52, "#ffe98a"), (160, 34, "#b8f5e6")):
        for angle in range(0, 360, 30):
            with s.at(x, y, 1, angle):
                s.line(colour, "M0 -7 V-16", 1.8)
    s.land("#7fbf8f", 200, 190, 204)
    _big_wheel(s)
    s.land("#a5dc72", 222, 216, 224)
    s.land("#f5dfae", 276, 286, 262, 270)
    _roundabout(s)
    _prize_stall(s)
    for index, spot in enumerate(
        ((20, 300), (112, 292), (150, 388), (88, 384), (176, 290), (14, 384))
    ):
        s.disc(buildings.FESTIVE[index % len(buildings.FESTIVE)], *spot, 2)
    s.put("balloon", 132, 98, 44, 6)
    s.put("teddy-bear", 226, 326, 40)
    s.put("wrapped-gift", 268, 331, 28)
    s.put("popcorn", 246, 366, 28)
    child(s, children.PRIYA, 172, 268, "#ffd84a", "dress", children.CHEERING, scale=0.85)
    child(s, children.AMARA, 42, 370, "#f2594b", "trousers", children.REACHING_RIGHT, scale=1.1)
    s.stand("drum", 86, 362, 48)
    child(s, children.ROSIE, 142, 366, "#3fb8af", "shorts", children.WAVING, scale=1.1)
    s.put("lollipop", 170, 308, 38, -26)
    s.stand("rabbit", 262, 258, 34)
    s.put("dove", 30, 104, 28)


def _big_wheel(s: Sketch) -> None:
    x, y, r = 228, 128, 62
    s.line("#fff", f"M{x - r} {y} a{r} {r} 0 0 1 {2 * r} 0 a{r} {r} 0 0 1 {-2 * r} 0", 3)
    for spoke in range(10):
        with s.at(x, y, 1, 36 * spoke):
            s.line("#fff", f"M0 0 V{-r}", 1.5)
            with s.at(0, -r, 1, -36 * spoke):
                colour = buildings.FESTIVE[spoke % len(buildings.FESTIVE)]
                s.line(INK, "M-7 8 L0 0 L7 8", 1)
                s.shape(colour, "M-9 8 a9 9 0 0 0 18 0", 1)
    s.line("#6b5f86", f"M{x - 30} 222 L{x} {y} L{x + 30} 222", 5)
    s.disc("#ffd84a", x, y, 7, 1.2)


def _roundabout(s: Sketch) -> None:
    s.box("#ffe9c7", 16, 170, 128, 80)
    s.line("#f0b040", "M18 170 V248 M80 170 V248 M142 170 V248", 3.5)
    for x, rider, colour in ((49, children.KENJI, "#f78fc0"), (111, children.LAYLA, "#4a9bef")):
        child(s, rider, x, 240, "#ffd84a", arms=children.CHEERING, scale=0.85)
        s.shape(colour, f"M{x - 22} 222 h44 q0 22 -14 22 h-16 q-14 0 -14 -22", 1.2)
        nature.dots(s, "#fff", 2.5, (x - 11, 230), (x, 235), (x + 11, 230))
    s.box("#3a9f98", 6, 244, 148, 16, 5)
    nature.dots(s, "#ffe98a", 2.5, *((x, 252) for x in range(17, 150, 14)))
    buildings.pennant(s, "#ffd84a", 80, 116)
    for stripe in range(10):
        canvas = "#fff8ec" if stripe % 2 else "#f2594b"
        s.shape(canvas, f"M80 114 L{10 + 14 * stripe} 156 h14")
    buildings.awning(s, "#f2594b", 10, 156, 10)


def _prize_stall(s: Sketch) -> None:
    s.shadow(246, 386, 56)
    s.box("#fff3d0", 202, 284, 88, 66)
    s.line("#8a5a3b", "M202 280 V384 M290 280 V384", 4)
    buildings.awning(s, "#7a6ff0", 197, 276, 7)
    s.box("#f78fc0", 198, 346, 96, 40, 3)
    s.line("#fff8ec", "M198 347 h96 M212 354 v26 M280 354 v26", 4)
