"""A waterfall deep in the rainforest."""

from pi_app.games.small_world.scenes import children, nature
from pi_app.games.small_world.scenes.children import child
from pi_app.plugin.content import Sketch


def compose(s: Sketch) -> None:
    nature.sky(s, 200, "#c8efb4", "#e4f7c4")
    s.land("#9ad9a0", 110, 84, 104, 78, 100)
    s.shape("#8aa596", "M96 250 L106 128 Q150 100 196 126 L210 250")
    s.shape("#a8e6f5", "M130 116 Q150 110 172 116 L178 250 H124")
    s.line("#fff", "M138 126 v40 M152 140 v52 M165 122 v34 M136 186 v34 M168 178 v44", 2)
    for x, y, r in ((84, 140, 28), (220, 138, 28), (46, 170, 40), (258, 168, 40)):
        s.disc("#7dcc8c", x, y, r)
    for x, y, r in ((80, 192, 32), (226, 192, 32), (30, 204, 30), (274, 204, 30)):
        s.disc("#62bf7c", x, y, r)
    s.land("#4cae6a", 190, 200, 244, 242, 198, 186)
    s.land("#7cc95f", 250, 240, 250, 244)
    s.oval("#6fd0e8", 152, 258, 68, 22)
    nature.dots(s, "#fff", 8, (128, 240), (140, 243), (152, 240), (164, 243), (175, 240))
    nature.ripples(s, "#d9f8fb", (102, 256), (140, 266))
    s.land("#97d76a", 318, 300, 322, 304)
    s.shape("#ecd398", "M96 412 Q104 360 150 336 T160 284 h22 Q214 316 188 350 T190 412")
    _trees(s)
    s.put("monkey", 84, 118, 66)
    s.put("parrot", 226, 102, 58)
    s.put("banana", 190, 58, 44, 150)
    s.put("sloth", 268, 178, 56)
    s.put("lotus", 186, 258, 28)
    s.shadow(66, 293, 32)
    s.put("tiger", 66, 272, 88)
    s.stand("peacock", 240, 288, 50)
    child(s, children.KOFI, 132, 376, "#ffd84a", arms=children.REACHING_LEFT, scale=1.1)
    child(s, children.ROSIE, 176, 350, "#f2594b", arms=children.WAVING, hat="sun", scale=1.05)
    nature.frond(s, 4, 408, 1.35, "#1f8a5b", 0, 32, 66)
    nature.frond(s, 300, 410, 1.2, "#1f8a5b", -70, -36, -4)
    s.stand("snake", 232, 358, 54)
    s.put("hibiscus", 72, 348, 36)
    s.put("ant", 88, 384, 20, 60)
    s.put("mango", 128, 44, 26)
    nature.daisies(s, "#ff8fa9", (36, 326), (212, 384), (278, 314), (110, 312))


def _trees(s: Sketch) -> None:
    s.shape("#8a5a3b", "M-12 -12 H26 Q14 150 26 250 L40 268 H-12")
    s.shape("#96653f", "M312 -12 H276 Q290 150 278 256 L266 274 H312")
    s.line("#8a5a3b", "M14 156 Q50 138 116 143", 8)
    s.line("#96653f", "M290 134 Q250 116 198 119", 7)
    s.line(
        "#2f9a5f", "M46 30 q-8 40 2 72 M258 30 q10 50 0 126 M152 20 q-6 30 4 56 M174 20 l8 22", 2
    )
    for x in range(-4, 320, 44):
        s.disc("#1f8a5b", x, 10 + x % 16, 33)
    for x in range(16, 320, 54):
        nature.frond(s, x, -10, 0.95, "#3fb06a", 145, 180, 215)
    nature.frond(s, 20, 240, 0.9, "#2f9a5f", 10, 45, 80)
