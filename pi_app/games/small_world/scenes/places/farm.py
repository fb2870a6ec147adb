"""A farmyard among rolling fields."""

from pi_app.games.small_world.scenes import buildings, children, nature
from pi_app.games.small_world.scenes.children import child
from pi_app.plugin.content import Sketch


def compose(s: Sketch) -> None:
    nature.sky(s, 140, "#86cff5", "#a9def8", "#d3effb")
    nature.sun(s, 104, 44, 16)
    nature.cloud(s, 176, 34)
    nature.cloud(s, 40, 88, 0.7)
    s.land("#a7d98a", 122, 108, 130, 112)
    nature.tree(s, 22, 124, 0.36, "#4ca45f", "#6dbb6b")
    nature.tree(s, 128, 124, 0.3, "#4ca45f", "#6dbb6b")
    s.land("#f5d56e", 134, 146, 170)
    s.line(
        "#e3b84c", "M-6 150 Q70 146 150 166 M-6 166 Q70 162 150 180 M-6 182 Q60 178 130 192", 2.5
    )
    s.land("#8fd066", 204, 196, 186)
    _barn(s)
    buildings.fence(s, "#fff8ec", -6, 134, 222, 22)
    s.land("#a5dc72", 276, 262, 280, 266)
    s.shape("#ecd398", "M196 216 h44 Q236 260 190 296 T164 412 H100 Q104 320 160 284 T196 216")
    s.oval("#a9764c", 236, 366, 54, 19)
    s.oval("#bd8a5c", 232, 363, 42, 12)
    s.oval("#7fd0e6", 38, 372, 52, 20)
    nature.ripples(s, "#d9f8fb", (56, 376))
    s.box("#f0c552", 256, 214, 36, 22, 4)
    s.line("#c9983a", "M266 215 v20 M282 215 v20", 1.5)
    nature.tufts(s, "#62b04e", (18, 290), (96, 336), (282, 318), (140, 244), (184, 384))
    nature.daisies(s, "#fff", (14, 326), (116, 290), (204, 318), (288, 392), (16, 244))
    s.stand("tractor", 74, 180, 74)
    s.put("rooster", 218, 68, 46)
    s.put("black-cat", 274, 205, 32)
    s.stand("cow", 74, 272, 90)
    s.stand("horse", 254, 300, 78)
    s.stand("ewe", 146, 196, 36)
    s.stand("pig", 238, 368, 66)
    s.put("duck", 34, 356, 38)
    s.stand("mouse", 166, 232, 20)
    s.put("nest-with-eggs", 62, 316, 30)
    child(s, children.MEI, 188, 290, "#f2594b", "dress", children.REACHING_RIGHT)
    child(s, children.KOFI, 136, 372, "#ffd84a", "trousers", children.WAVING, "sun", scale=1.1)


def _barn(s: Sketch) -> None:
    buildings.arch(s, "#c5d2dc", 280, 214, 34, 116)
    s.line("#a4b5c4", "M264 124 h32 M264 150 h32 M264 176 h32", 2)
    s.shape("#dc4f45", "M166 218 V140 L182 104 L218 88 L254 104 L270 140 V218")
    s.line("#7a3b3b", "M162 144 L180 103 L218 86 L256 103 L274 144", 6)
    buildings.arch(s, "#fff8ec", 218, 142, 26, 30)
    buildings.arch(s, "#6b3434", 218, 139, 20, 24)
    s.box("#b93d3a", 190, 160, 56, 57)
    s.line("#fff8ec", "M190 217 V160 h56 v57 M218 160 v57 M190 160 l28 57 l28 -57", 3)
    s.line("#fff8ec", "M190 217 l28 -57 l28 57", 3)
