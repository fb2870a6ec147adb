"""A sunny day on the sand."""

from pi_app.games.small_world.scenes import buildings, children, nature
from pi_app.games.small_world.scenes.children import child
from pi_app.plugin.content import INK, Sketch


def compose(s: Sketch) -> None:
    nature.sky(s, 150, "#6cc6f2", "#93d7f7", "#c4ecfb")
    nature.sun(s, 246, 48, 25)
    s.put("sunglasses", 246, 44, 48, -8)
    s.line("#c9711c", "M237 59 Q248 67 257 56", 2)
    nature.cloud(s, 100, 38, 0.9)
    nature.cloud(s, 205, 118, 0.7)
    nature.far_birds(s, "#fff", (170, 30), (188, 44), (262, 108))
    s.shape("#6bbf84", "M215 152 Q250 124 275 134 T312 128 V152")
    s.wash("#1fa4cf", 150)
    s.land("#3cc3dc", 176, 170, 180, 172, 178)
    s.land("#86e0e0", 200, 208, 202, 218, 222)
    nature.ripples(s, "#d9f8fb", (96, 160), (150, 184), (268, 162), (272, 196), (104, 192))
    with s.at(226, 206, 1, -9):
        s.oval("#ff8a5c", 0, 0, 28, 5, 1.2)
    child(s, children.MATEO, 226, 206, "#ffd84a", arms=children.BALANCING, scale=0.8, lean=-9)
    s.land("#fff", 214, 224, 218, 236, 240)
    s.land("#edcd8b", 219, 230, 224, 241, 247)
    s.land("#fbe3a6", 232, 240, 238, 254, 262)
    s.land("#fdeec2", 350, 334, 358, 344)
    nature.dots(
        s, "#e2bd78", 1.3, (20, 290), (26, 296), (110, 312), (182, 274), (286, 330), (130, 388)
    )
    s.stand("palm-tree", 50, 254, 116)
    s.put("coconut", 28, 266, 24)
    s.put("kite", 140, 92, 66)
    s.line(INK, "M166 118 Q182 190 153 254", 0.8)
    child(s, children.AMARA, 134, 296, "#f2594b", "dress", children.WAVING, scale=1.05)
    s.shape("#f78fc0", "M206 292 H282 L294 320 H196")
    s.line("#fff", "M221 293 l-5 26 M244 293 v26 M267 293 l6 26", 5)
    s.put("umbrella-on-ground", 264, 268, 76)
    s.put("thong-sandal", 222, 306, 24, 60)
    _sandcastle(s)
    child(s, children.FINN, 30, 366, "#3fb8af", arms=children.REACHING_RIGHT, hat="sun", scale=1.1)
    s.stand("bucket", 152, 372, 46)
    s.put("shovel", 122, 376, 32, 20)
    s.stand("crab", 246, 378, 52)
    s.put("spiral-shell", 84, 284, 42, 55)
    s.stand("soccer-ball", 184, 326, 22)
    nature.starfish(s, 200, 380, 10, "#ff8a5c")
    nature.starfish(s, 186, 250, 40, "#b58cf0")


def _sandcastle(s: Sketch) -> None:
    s.shadow(86, 366, 36)
    s.shape("#e0a955", "M74 346 V318 h6 v5 h4 v-5 h5 v5 h4 v-5 h6 V346")
    s.shape("#edbd6c", "M56 366 l2 -32 h5 v5 h5 v-5 h5 v10 h27 v-10 h5 v5 h5 v-5 h5 l2 32")
    buildings.arch(s, "#b9803a", 86, 366, 12, 16)
    buildings.pennant(s, "#f2594b", 86, 318)
