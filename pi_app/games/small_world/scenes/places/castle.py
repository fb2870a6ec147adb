"""A castle with a moat, on a tournament day."""

from pi_app.games.small_world.scenes import buildings, children, nature
from pi_app.games.small_world.scenes.children import child
from pi_app.plugin.content import Sketch

_STONE, _SHADE = "#e6e0f0", "#c4bbdc"


def compose(s: Sketch) -> None:
    nature.sky(s, 210, "#b9b5f5", "#d3c6f7", "#f0d7f2", "#ffe6e6")
    nature.cloud(s, 104, 34, 0.7)
    nature.cloud(s, 280, 136, 0.8)
    s.land("#a3d1a0", 196, 176, 200, 180)
    s.land("#8fd066", 232, 222, 234)
    _tower(s, 146, 110, 50, "#7a6ff0")
    s.box(_SHADE, 60, 166, 172, 84)
    for x in range(76, 220, 18):
        s.box(_SHADE, x, 156, 11, 12)
    s.line(_STONE, "M90 180 h12 M96 226 h12 M190 232 h12 M176 176 h12 M108 238 h8", 3)
    _tower(s, 54, 140, 48, "#f2594b")
    _tower(s, 238, 140, 48, "#f2594b")
    buildings.arch(s, _STONE, 146, 250, 52, 64)
    buildings.arch(s, "#54406b", 146, 250, 40, 57)
    s.line("#b9a5d1", "M134 200 v14 M146 194 v20 M158 200 v14 M128 208 h36", 1.6)
    buildings.arch(s, "#ffe98a", 238, 232, 40, 50)
    s.land("#6fc4e8", 250, 250)
    s.land("#a5dc72", 280, 286, 282, 278)
    nature.ripples(s, "#d9f8fb", (14, 262), (88, 268), (262, 262))
    s.shape("#ecd398", "M120 284 h52 Q176 340 214 412 H110 Q130 340 120 284")
    s.shape("#b9803a", "M126 250 h40 l8 38 h-56")
    s.line("#8a5a3b", "M124 260 h44 M122 270 h48 M120 280 h52 M124 216 l-6 70 M168 216 l6 70", 1.3)
    nature.bush(s, 274, 392, 1.3, "#4cae6a")
    nature.bush(s, 12, 330, 1, "#4cae6a")
    nature.daisies(s, "#ff8fa9", (262, 376), (284, 368), (10, 314), (26, 322))
    nature.tufts(s, "#62b04e", (96, 304), (200, 304), (24, 388), (228, 388))
    s.put("dragon", 212, 54, 80, 6)
    s.put("unicorn", 238, 213, 44)
    s.put("shield", 101, 203, 36)
    s.put("bat", 76, 76, 26, -12)
    s.put("lotus", 216, 264, 24)
    child(s, children.AMARA, 152, 350, "#f78fc0", "dress", children.WAVING, scale=1.15)
    s.put("crown", 152, 274, 32)
    child(s, children.KENJI, 62, 366, "#8f9fdc", "trousers", children.REACHING_RIGHT, scale=1.1)
    s.put("trumpet", 96, 324, 34, -20)
    child(s, children.FREYA, 218, 352, "#3fb8af", "dress", children.CHEERING, "cone", scale=0.9)
    s.put("old-key", 160, 378, 38, 30)
    s.put("bullseye", 274, 306, 34)
    s.line("#8a5a3b", "M268 316 l-5 18 M280 316 l5 18", 2.5)
    s.stand("rabbit", 100, 384, 26)


def _tower(s: Sketch, x: float, y: float, width: float, roof: str) -> None:
    half = width / 2
    s.box(_STONE, x - half, y, width, 250 - y)
    s.box("#d6cee8", x + half - 10, y, 10, 250 - y)
    buildings.pennant(s, "#ffd84a", x, y - 44)
    s.shape(
        roof,
        f"M{x - half - 6} {y} Q{x - 8} {y - 20} {x} {y - 48} Q{x + 8} {y - 20} {x + half + 6} {y}",
    )
    buildings.arch(s, "#54406b", x, y + 32, 12, 20)
