"""An oasis among the dunes."""

from pi_app.games.small_world.scenes import buildings, children, nature
from pi_app.games.small_world.scenes.children import child
from pi_app.plugin.content import Sketch


def compose(s: Sketch) -> None:
    nature.sky(s, 150, "#7fd4e8", "#b2e6e6", "#e6f3d4", "#fff0c2")
    nature.sun(s, 112, 52, 20, "#ffc94a")
    nature.far_birds(s, "#8a6a55", (196, 44), (214, 32))
    for x, y, r in ((176, 92, 62), (246, 72, 84)):
        s.shape("#f2c273", f"M{x} {y} l{r} {r} h{-2 * r}")
        s.shape("#d99c52", f"M{x} {y} l{r} {r} h{-0.8 * r:g}")
    s.land("#f0b968", 140, 126, 156, 150)
    s.land("#f7cf83", 184, 196, 168, 180)
    _mud_house(s)
    s.land("#fbdf9c", 226, 222, 240, 216)
    s.land("#f5cd84", 330, 340, 316, 306)
    s.land("#fde7b0", 372, 358, 380, 366)
    nature.frond(s, 30, 268, 0.8, "#4ca45f", -40, 0, 40)
    nature.frond(s, 134, 264, 0.55, "#4ca45f", -40, 0, 40)
    s.oval("#a5cf6e", 78, 280, 76, 24)
    s.oval("#5fc9dc", 78, 279, 64, 17)
    nature.ripples(s, "#d9f8fb", (36, 276), (84, 283))
    nature.tufts(s, "#4ca45f", (18, 298), (60, 304), (140, 292))
    nature.ripples(s, "#e2ad5e", (150, 196), (180, 342), (116, 388), (10, 348), (250, 392))
    nature.boulder(s, 52, 380, 1.5, "#c9784f", "#df9566")
    nature.boulder(s, 274, 206, 0.7, "#c9784f", "#df9566")
    s.shape("#d9486b", "M176 288 H250 L260 314 H166")
    s.line("#ffd84a", "M180 301 l8 -7 l8 14 l8 -14 l8 14 l8 -14 l8 14 l8 -14 l8 7", 2)
    s.stand("camel", 204, 226, 100)
    s.stand("amphora", 112, 216, 44)
    s.stand("cactus", 264, 372, 74)
    s.put("lizard", 54, 344, 56, -6)
    s.put("scorpion", 200, 368, 44, 62)
    s.put("beetle", 100, 322, 24, -40)
    s.put("gem-stone", 282, 244, 20, 14)
    s.put("bone", 22, 322, 22, 30)
    child(s, children.LAYLA, 212, 304, "#3fb8af", "trousers", children.WAVING)
    child(
        s, children.MATEO, 138, 372, "#f2594b", "shorts", children.REACHING_RIGHT, "sun", scale=1.1
    )


def _mud_house(s: Sketch) -> None:
    buildings.arch(s, "#3fb8af", 44, 150, 44, 38)
    buildings.pennant(s, "#f2594b", 44, 113)
    s.box("#e8b98a", 66, 164, 42, 56)
    s.box("#fff1dc", 10, 140, 68, 80)
    s.line("#b9803a", "M8 140 H80 M80 164 H110", 3)
    nature.dots(s, "#b9803a", 1.8, *((x, 150) for x in range(19, 72, 10)))
    buildings.arch(s, "#3a7fb8", 44, 220, 22, 40)
    for x in (21, 67, 91):
        buildings.arch(s, "#8a5a3b", x, 186, 9, 15)
