"""The quay and the lighthouse."""

from pi_app.games.small_world.scenes import buildings, children, nature
from pi_app.games.small_world.scenes.children import child
from pi_app.plugin.content import INK, Sketch

_WATER = "#92d3f5"  # as in the picture of the sailing boat, which brings its own


def compose(s: Sketch) -> None:
    nature.sky(s, 150, "#ffd9c2", "#ffe8cf", "#fff5de")
    s.disc("#ffc95c", 176, 146, 24)
    nature.cloud(s, 120, 44, 0.9)
    nature.far_birds(s, "#7d7a9c", (164, 72), (184, 86), (76, 78))
    s.wash(_WATER, 150)
    s.shape("#7fc48a", "M-12 108 Q60 96 128 162 H-12")
    for x, y, wall in (
        (14, 126, "#fff"),
        (50, 134, "#ffd84a"),
        (24, 162, "#f78fc0"),
        (84, 162, "#fff"),
    ):
        buildings.house(s, x, y, 0.55, wall, "#4f6fb5")
    s.box("#b5aab0", -12, 162, 146, 9, 3)
    _lighthouse(s)
    nature.ripples(s, "#fff", (150, 166), (14, 196), (196, 246), (20, 262), (268, 236), (150, 282))
    nature.ripples(s, "#5fb4e6", (176, 180), (60, 182), (268, 282), (10, 232), (110, 296))
    _tug(s)
    _quay(s)
    s.put("sailboat", 88, 222, 92)
    s.put("swan", 236, 268, 50)
    s.put("otter", 36, 280, 36)
    s.put("ring-buoy", 270, 330, 40)
    child(s, children.FINN, 112, 346, "#ffd84a", "trousers", children.WAVING, "woolly", scale=1.05)
    child(s, children.MEI, 170, 372, "#3a7fb8", "dress", children.REACHING_RIGHT, scale=1.1)
    s.put("anchor", 40, 356, 54, -16)
    s.put("lobster", 232, 368, 46, 70)
    s.stand("package", 224, 334, 30)
    s.stand("black-cat", 98, 388, 40)
    s.put("bird", 68, 305, 26)


def _lighthouse(s: Sketch) -> None:
    nature.boulder(s, 262, 186, 1.8, "#8d93ad", "#aeb4c9")
    s.shape("#fff6b8", "M262 70 L196 54 V84")
    s.shape("#fff", "M246 156 L252 82 H272 L278 156", 1.2)
    s.shape("#f2594b", "M247.5 140 l1.3 -16 h26.4 l1.3 16 Z M250 108 l1.2 -14 h21.6 l1.2 14")
    s.box("#ffd84a", 254, 64, 16, 16, 0, 1.2)
    s.shape("#f2594b", "M250 64 L262 51 L274 64", 1.2)
    s.line(INK, "M248 81 H276", 3)


def _tug(s: Sketch) -> None:
    s.box("#ffd84a", 204, 178, 9, 20, 0, 1.2)
    s.box("#fff", 176, 190, 42, 18, 3, 1.2)
    nature.dots(s, "#3a7fb8", 3, (185, 198), (196, 198), (207, 198))
    s.shape("#3fa58f", "M158 204 L234 208 L228 222 H170", 1.2)


def _quay(s: Sketch) -> None:
    s.line("#8a5a3b", "M68 316 V326 M152 304 V326 M276 300 V326", 9)
    s.wash("#e3b67c", 320)
    s.line("#c4935a", "M-12 321 H312 M-12 342 H312 M-12 365 H312 M-12 390 H312", 1.6)
    s.line("#c4935a", "M84 321 v21 M236 321 v21 M140 342 v23 M72 365 v25 M272 365 v25", 1.6)
    s.line("#fff3d0", "M70 318 Q110 322 152 308 Q214 324 276 304", 2)
