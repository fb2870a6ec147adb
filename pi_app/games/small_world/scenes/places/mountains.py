"""High pastures below snowy peaks."""

from pi_app.games.small_world.scenes import buildings, children, nature
from pi_app.games.small_world.scenes.children import child
from pi_app.plugin.content import INK, Sketch


def compose(s: Sketch) -> None:
    nature.sky(s, 200, "#7cc4f2", "#a3d8f7", "#cdebfa")
    nature.cloud(s, 120, 30, 0.7)
    _peak(s, 40, 112, 0.9)
    _peak(s, 272, 96, 1)
    _peak(s, 156, 70, 1.25)
    nature.cloud(s, 226, 176, 0.8)
    s.land("#6db783", 214, 228, 236, 206)
    for x, y in ((14, 226), (34, 232), (54, 236), (150, 244), (168, 246), (282, 220), (262, 226)):
        nature.pine(s, x, y, 0.5, "#2f8463")
    s.land("#8fd066", 250, 262, 258, 244)
    buildings.house(s, 96, 270, 0.85, "#e0a96c", "#8a4b3b")
    s.shape("#7fd0e6", "M180 286 Q176 298 196 310 T236 412 H290 Q270 322 214 302 Q196 296 194 284")
    s.shape("#a5dc72", "M-12 316 Q90 290 170 330 Q214 360 214 412 H-12")
    nature.ripples(s, "#d9f8fb", (216, 322), (238, 362), (244, 390))
    s.line("#ecd398", "M96 274 Q60 296 100 318 T120 412", 12)
    s.shape("#fff", "M140 284 Q136 268 160 266 T200 274 Q206 290 176 292 T140 284")
    nature.boulder(s, 260, 306, 1.9, "#8d93ad", "#aeb4c9")
    nature.pine(s, 20, 326, 1.15, "#27795a")
    nature.pine(s, 290, 376, 0.9, "#27795a")
    nature.daisies(s, "#fff", (20, 352), (94, 388), (176, 316), (70, 390))
    nature.daisies(s, "#8f8cf5", (40, 340), (146, 388), (12, 376))
    s.line(INK, "M-12 116 L200 170 L312 198", 1.5)
    s.put("mountain-cableway", 82, 163, 66)
    s.put("parachute", 246, 52, 62, 8)
    s.line(INK, "M242.5 78 l-1 10", 1.5)
    s.put("package", 241, 93, 24, 8)
    s.put("eagle", 92, 76, 52)
    s.put("goat", 262, 242, 62)
    child(s, children.PRIYA, 68, 372, "#f78fc0", "trousers", children.WAVING, "woolly", scale=1.1)
    child(s, children.KENJI, 134, 352, "#ffd84a", "shorts", children.REACHING_RIGHT, scale=1.05)
    s.line("#8a5a3b", "M156 308 V352", 2.5)
    s.stand("llama", 186, 380, 62)
    s.put("skis", 172, 270, 40)
    s.put("otter", 236, 338, 36)
    s.stand("backpack", 34, 378, 30)


def _peak(s: Sketch, x: float, y: float, scale: float) -> None:
    with s.at(x, y, scale):
        s.shape("#9ba6d1", "M0 0 L110 170 H-110")
        s.shape("#808cc0", "M0 0 L110 170 H24 L4 96 L12 50")
        s.shape("#fff", "M0 0 L31 48 L18 42 L10 56 L-2 42 L-14 54 L-19 42 L-31 48")
        s.shape("#dde6f7", "M0 0 L31 48 L18 42 L10 56")
