"""A busy street below the towers."""

from pi_app.games.small_world.scenes import buildings, children, nature
from pi_app.games.small_world.scenes.children import child
from pi_app.plugin.content import Sketch


def compose(s: Sketch) -> None:
    nature.sky(s, 180, "#8fd0f5", "#b5e0f8", "#dcf1fb")
    nature.cloud(s, 110, 34, 0.8)
    nature.cloud(s, 270, 92, 0.7)
    for x, y in ((-8, 110), (48, 84), (104, 120), (190, 108), (256, 118)):
        s.box("#b3cdea", x, y, 46, 140)
    s.shape("#8f9fdc", "M128 220 V96 h8 V78 h9 L151 48 L157 78 h9 V96 h8 V220")
    buildings.windows(s, "#e6f1ff", 139, 102, 2, 5)
    for x, y, columns, colour in (
        (2, 104, 3, "#f2917c"),
        (60, 136, 4, "#ffd27a"),
        (176, 128, 3, "#66c4b8"),
        (234, 146, 4, "#e79fc4"),
    ):
        _block(s, x, y, columns, colour)
    s.wash("#e4dfe6", 218)
    buildings.awning(s, "#f2594b", 66, 184, 4)
    nature.tree(s, 152, 228, 0.62, "#3f9d5c", "#5cb86a")
    s.box("#8b8fa8", -12, 234, 324, 80)
    s.line("#fff3b8", " ".join(f"M{x} 274 h16" for x in (0, 32, 64, 96, 192, 224, 256, 288)), 2.5)
    for y in range(238, 310, 15):
        s.box("#fff", 128, y, 46, 8)
    s.line("#c2bccb", "M-12 234 H312 M-12 315 H312", 4)
    s.land("#97d76a", 358, 352, 362, 350)
    nature.bush(s, 14, 396, 0.9, "#4cae6a")
    nature.daisies(s, "#fff", (60, 384), (196, 390), (282, 376))
    s.line("#55506b", "M282 338 V270 q0 -10 -12 -10", 3)
    s.disc("#ffe98a", 268, 264, 5.5, 1.2)
    s.put("helicopter", 226, 58, 66, -8)
    s.put("airplane", 84, 62, 26, 20)
    s.put("black-cat", 96, 124, 28)
    s.put("bus", 62, 238, 96)
    s.put("taxi", 232, 238, 62)
    s.put("fire-engine", 218, 286, 86)
    s.put("automobile", 52, 288, 58)
    s.stand("bicycle", 52, 350, 60)
    s.stand("skateboard", 206, 338, 34)
    child(s, children.KOFI, 160, 378, "#ffd84a", "trousers", children.WAVING)
    child(s, children.ROSIE, 112, 384, "#3fb8af", "dress", children.CHEERING, scale=1.05)
    s.stand("dog", 244, 382, 54)
    s.put("bird", 22, 94, 22)


def _block(s: Sketch, x: float, y: float, columns: int, colour: str) -> None:
    width = 15 * columns + 10
    s.box(colour, x, y, width, 220 - y)
    s.box("#6b5f86", x - 2, y - 3, width + 4, 5, 1)
    buildings.windows(s, "#fffbe8", x + 8, y + 9, columns, int((212 - y) / 19))
