"""Evening at the water hole."""

from pi_app.games.small_world.scenes import children, nature
from pi_app.games.small_world.scenes.children import child
from pi_app.plugin.content import INK, Sketch


def compose(s: Sketch) -> None:
    nature.sky(s, 160, "#ffa86b", "#ffc07a", "#ffd894", "#ffeab4")
    s.disc("#fff6d6", 150, 112, 36)
    nature.cloud(s, 110, 40, 0.8, "#ffe0b8")
    nature.far_birds(s, "#a5573f", (168, 44), (186, 32), (196, 52))
    s.shape("#c98f9c", "M-12 164 L42 104 Q62 96 84 104 L150 164")
    s.shape("#fff3ea", "M42 104 Q62 96 84 104 L97 116 l-14 -2 l-8 7 l-12 -7 l-12 6 l-7 -6 l-13 2")
    s.land("#dcae58", 156, 150, 160, 148)
    s.land("#ecc566", 186, 194, 178, 190)
    s.land("#f4d77f", 262, 246, 258)
    s.land("#e2c363", 356, 344, 362, 350)
    _acacia(s, 124, 164, 0.4)
    _acacia(s, 250, 204, 1.45)
    s.oval("#c9a452", 204, 304, 92, 30)
    s.oval("#7fd0e6", 204, 302, 86, 25)
    nature.ripples(s, "#d9f8fb", (138, 302), (206, 316), (196, 288))
    nature.bush(s, 14, 186, 0.8, "#9cab4a")
    nature.tufts(
        s, "#b99a3c", (126, 206), (22, 282), (112, 272), (282, 236), (176, 254), (152, 386)
    )
    nature.tufts(s, "#7f9a3c", (122, 318), (288, 290), (272, 330), (186, 338), (284, 388))
    s.stand("giraffe", 196, 218, 124)
    s.stand("elephant", 66, 240, 108)
    s.stand("zebra", 142, 262, 62)
    s.stand("hippopotamus", 250, 302, 56)
    s.stand("flamingo", 174, 306, 50)
    s.stand("rhinoceros", 228, 380, 84)
    _jeep(s)
    s.put("cricket", 158, 362, 24)


def _acacia(s: Sketch, x: float, y: float, scale: float) -> None:
    with s.at(x, y, scale):
        s.line("#7a4b33", "M0 0 Q3 -30 -2 -44 L-18 -72 M0 -38 L20 -72 M-2 -44 L2 -76", 4.5)
        s.oval("#6f8f3c", 0, -76, 44, 9)
        s.oval("#8aa843", -4, -85, 30, 8)


def _jeep(s: Sketch) -> None:
    child(s, children.AMARA, 42, 362, "#f78fc0", arms=children.REACHING_LEFT)
    child(s, children.FREYA, 76, 362, "#7a6ff0", arms=children.WAVING, hat="sun")
    s.shadow(70, 380, 56)
    s.line(INK, "M104 340 l-5 -20", 2.5)
    s.shape("#3fa58f", "M18 340 H120 Q130 342 130 352 V366 H18", 1.4)
    s.line("#fff3d0", "M24 348 H108", 3)
    s.disc("#ffd84a", 125, 349, 3.5, 1)
    for x in (42, 106):
        s.disc("#40394a", x, 368, 12, 1.4)
        s.disc("#fff3d0", x, 368, 5)
