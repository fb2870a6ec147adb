"""Market day in the town square."""

from pi_app.games.small_world.scenes import buildings, children, nature
from pi_app.games.small_world.scenes.children import child
from pi_app.plugin.content import Sketch


def compose(s: Sketch) -> None:
    nature.sky(s, 120, "#9fdcf5", "#ccedf9")
    nature.cloud(s, 130, 30, 0.8)
    for x, scale, wall, roof in (
        (22, 1.5, "#f9c9a6", "#c9604f"),
        (90, 1.7, "#fff0b3", "#7a6ff0"),
        (218, 1.55, "#f9c2d4", "#3a9f98"),
        (284, 1.45, "#c4e8c2", "#c9604f"),
        (154, 1.4, "#c9dcf7", "#b9702f"),
    ):
        buildings.house(s, x, 174, scale, wall, roof)
    s.wash("#ead6b8", 168)
    for row, y in enumerate(range(182, 410, 20)):
        for x in range(17 * (row % 2), 310, 34):
            s.oval("#dfc7a3", x, y, 10, 3.5)
    buildings.bunting(s, -12, 312, 68, 24)
    _stall(s, "#f2594b", 10, 140, children.KOFI)
    _stall(s, "#3a9f98", 178, 140, children.PRIYA)
    _heap(s, "#ffa63d", 22, 219)
    _heap(s, "#a5d65c", 96, 219)
    s.put("watermelon", 62, 238, 42, -40)
    s.put("grapes", 30, 184, 36)
    s.put("lemon", 102, 240, 20)
    s.put("eggplant", 24, 240, 22)
    s.put("baguette-bread", 198, 203, 44, -14)
    s.put("pretzel", 272, 180, 24)
    s.put("cheese-wedge", 268, 212, 28)
    s.put("honey-pot", 212, 240, 24)
    s.put("broccoli", 258, 240, 26)
    _rug(s)
    s.stand("teapot", 232, 358, 46)
    s.stand("violin", 276, 352, 40)
    s.put("top-hat", 194, 366, 26)
    s.put("dove", 150, 122, 32)
    child(s, children.FREYA, 150, 280, "#7a6ff0", "dress", children.REACHING_LEFT)
    child(s, children.KENJI, 52, 360, "#ffd84a", "wheelchair", children.WAVING, scale=1.1)
    s.stand("basket", 112, 366, 50)
    s.stand("cat", 226, 306, 48)
    s.stand("mouse", 92, 296, 22)
    s.put("pear", 148, 378, 20, 50)


def _stall(s: Sketch, colour: str, x: float, y: float, seller: children.Child) -> None:
    s.shadow(x + 56, y + 118, 66)
    s.box("#f7e9d2", x + 4, y, 104, 84)
    s.line("#8a5a3b", f"M{x + 4} {y} v116 M{x + 108} {y} v116", 4)
    child(s, seller, x + 56, y + 100, colour, arms=children.WAVING)
    buildings.awning(s, colour, x, y, 8)
    s.box("#dca76a", x, y + 82, 112, 34, 2)
    s.line("#a9764c", f"M{x} {y + 83} h112 M{x} {y + 115} h112", 3)


def _heap(s: Sketch, colour: str, x: float, y: float) -> None:
    for dx, dy in ((-8, 0), (0, 0), (8, 0), (-4, -7), (4, -7), (0, -14)):
        s.disc(colour, x + dx + 4, y + dy - 1, 4.3, 0.8)


def _rug(s: Sketch) -> None:
    s.shape("#8f7fe0", "M182 332 H296 L304 386 H166")
    s.line("#ffe9a8", "M187 338 H291 L297 380 H175 Z", 2)
