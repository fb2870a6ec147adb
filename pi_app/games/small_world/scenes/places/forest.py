"""A camp in the autumn woods."""

from pi_app.games.small_world.scenes import children, nature
from pi_app.games.small_world.scenes.children import child
from pi_app.plugin.content import Sketch


def compose(s: Sketch) -> None:
    nature.sky(s, 170, "#ffe9b3", "#fff3cf")
    for x in range(6, 320, 36):
        nature.pine(s, x, 186 + x % 14, 1.5, "#a9cfa0")
    s.land("#8fbf72", 170, 162, 174)
    nature.pine(s, 92, 196, 1.5, "#3f9468")
    nature.tree(s, 160, 186, 1.15, "#f0a040", "#ffc45c")
    s.land("#a8cf6c", 214, 204, 216, 206)
    s.land("#c0dc7c", 296, 282, 292, 300)
    s.shape("#7fd0e6", "M312 300 Q240 310 232 350 T160 412 H250 Q290 350 312 344")
    nature.ripples(s, "#d9f8fb", (266, 326), (222, 388))
    _old_trees(s)
    s.oval("#d9c48c", 136, 320, 44, 13)
    s.line("#8a5a3b", "M122 322 l28 -7 M122 315 l28 7", 5)
    nature.bush(s, 262, 284, 1.15, "#3f9468")
    nature.frond(s, 2, 406, 0.9, "#3f9468", 10, 45, 80)
    nature.tufts(s, "#6fa54e", (176, 238), (60, 286), (126, 388), (200, 342), (286, 384))
    for x, y in ((110, 96), (206, 110), (72, 240), (160, 356), (214, 296), (20, 318), (170, 384)):
        with s.at(x, y, 1, 7 * x):
            s.shape("#e8763a", "M-6 0 Q0 -6 6 0 Q0 6 -6 0")
    s.put("chipmunk", 226, 118, 46)
    s.put("owl", 62, 108, 40)
    s.stand("deer", 214, 236, 78)
    s.stand("tent", 104, 262, 92)
    s.put("fox", 262, 256, 28)
    s.put("fire", 136, 302, 34)
    child(s, children.MATEO, 76, 338, "#3a7fb8", "trousers", children.REACHING_RIGHT, scale=1.05)
    child(s, children.LAYLA, 188, 326, "#ffd84a", "trousers", children.WAVING, scale=1.05)
    s.stand("mushroom", 28, 290, 38)
    s.stand("hedgehog", 96, 384, 50)
    s.put("beaver", 258, 356, 38)
    s.put("chestnut", 148, 372, 18)


def _old_trees(s: Sketch) -> None:
    s.shape("#8a5a3b", "M8 0 H40 Q32 150 40 240 L54 262 H-6 L8 240 Q14 150 8 0")
    s.shape("#96653f", "M262 0 H294 Q288 130 296 214 L308 234 H250 L262 214 Q268 130 262 0")
    s.line("#8a5a3b", "M32 134 Q60 118 96 122", 6)
    s.line("#96653f", "M270 148 Q240 132 198 137", 7)
    s.oval("#54331f", 23, 180, 7, 11)
    for x in range(-4, 320, 40):
        s.disc("#d9642c", x, 12 + abs(x - 150) / 6, 34)
    for x in range(14, 320, 46):
        s.disc("#f08f3a", x, abs(x - 150) / 7, 24)
        s.disc("#ffb84d", x + 16, 14 + abs(x - 150) / 6, 8)
