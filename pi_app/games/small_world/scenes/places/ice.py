"""The polar night, under the aurora."""

from pi_app.games.small_world.scenes import buildings, children, nature
from pi_app.games.small_world.scenes.children import child
from pi_app.plugin.content import INK, Sketch


def compose(s: Sketch) -> None:
    s.wash("#46559f")
    s.land("#4f8fb5", 56, 22, 50, 18)
    s.land("#6fdcb9", 70, 40, 66, 34)
    s.land("#5c9cc4", 82, 58, 78, 52)
    s.land("#7a7fc9", 100, 80, 96, 78)
    s.land("#c39cdb", 120, 108, 122, 104)
    s.land("#f3c4dc", 140, 132, 142, 130)
    nature.dots(
        s, "#fff", 1.4, (70, 14), (130, 10), (168, 22), (214, 12), (282, 8), (110, 92), (250, 84)
    )
    s.shape("#fff", "M-12 160 L14 112 L34 124 L56 96 L88 138 L104 132 L120 160")
    s.shape("#c6e3f7", "M56 96 L88 138 L104 132 L120 160 H62 L66 130")
    s.shape("#e6f4fd", "M232 160 L252 126 L270 134 L290 112 L312 160")
    s.wash("#4fa9dc", 158)
    s.land("#6bbfe8", 196, 188, 200, 190)
    nature.ripples(s, "#d9f8fb", (128, 170), (268, 176), (140, 208), (196, 212), (10, 222))
    _floe(s, 62, 194)
    s.land("#b4dcf3", 240, 232, 246, 228, 234)
    s.land("#f4fbff", 245, 238, 251, 235, 240)
    s.land("#e0f0fb", 322, 300, 330, 340)
    s.land("#fff", 372, 352, 366, 350)
    _igloo(s)
    s.oval("#b4dcf3", 250, 378, 36, 11)
    s.oval("#6bbfe8", 250, 379, 30, 8)
    nature.dots(s, "#b4dcf3", 1.8, (168, 296), (176, 304), (186, 298), (194, 306), (204, 300))
    s.put("spouting-whale", 204, 172, 92)
    s.put("polar-bear", 62, 178, 60)
    s.stand("snowman", 50, 292, 82)
    s.stand("penguin", 172, 274, 50)
    s.put("seal", 250, 352, 60)
    child(s, children.MEI, 112, 308, "#f2594b", "trousers", children.REACHING_LEFT, "hood")
    s.shadow(70, 378, 30)
    s.put("sled", 70, 362, 72)
    s.line(INK, "M97 369 Q120 368 136 354", 1)
    child(s, children.KOFI, 150, 378, "#ffb52e", "trousers", children.WAVING, "woolly", scale=1.1)
    s.put("gloves", 22, 330, 24, -15)
    s.put("ice-skate", 200, 330, 26)
    for x, y in ((96, 62), (196, 76), (268, 56), (150, 112), (22, 84)):
        s.line("#fff", f"M{x - 5} {y} h10 M{x - 2.5} {y - 4.3} l5 8.6 m0 -8.6 l-5 8.6", 1.2)


def _floe(s: Sketch, x: float, y: float) -> None:
    for colour, drop in (("#b4dcf3", 6), ("#fff", 0)):
        s.shape(colour, f"M{x - 46} {y + drop} l16 -10 h52 l22 8 l-10 10 h-64")


def _igloo(s: Sketch) -> None:
    s.shadow(252, 294, 52)
    s.shape("#9ccbea", "M204 294 A48 54 0 0 1 300 294")
    s.shape("#fff", "M206 292 A46 51 0 0 1 298 292")
    s.line("#9ccbea", "M209 276 H295 M219 258 H285 M240 243 l-4 15 M264 243 l4 15", 1.4)
    s.line(
        "#9ccbea", "M252 258 v18 M278 258 l3 18 M226 258 l-3 18 M270 276 v16 M288 276 l1 16", 1.4
    )
    buildings.arch(s, "#9ccbea", 238, 295, 34, 30)
    buildings.arch(s, "#ffd27a", 238, 295, 22, 23)
