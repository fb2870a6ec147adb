"""A base on the moon."""

from pi_app.games.small_world.scenes import children, nature
from pi_app.games.small_world.scenes.children import child
from pi_app.plugin.content import INK, Sketch


def compose(s: Sketch) -> None:
    s.wash("#4a4a9c")
    s.land("#5a58b0", 90, 60, 100, 70)
    s.land("#7168c4", 170, 150, 176, 140)
    for star in range(36):
        s.disc("#fff", star * 83 % 300, star * 47 % 210, 0.8 + star % 3 * 0.4)
    for x, y in ((104, 24), (22, 150), (196, 130), (284, 104)):
        s.shape("#ffe98a", f"M{x} {y - 7} q1 6 7 7 q-6 1 -7 7 q-1 -6 -7 -7 q6 -1 7 -7")
    s.shape(
        "#a9a8d1", "M-12 232 L22 196 L44 212 L70 190 L120 232 L230 228 L268 192 L312 226 V250 H-12"
    )
    s.land("#cfcee6", 232, 222, 220, 230)
    _base(s)
    s.land("#e3e2f2", 306, 292, 300, 312)
    for x, y, r in ((34, 262, 20), (150, 384, 26), (274, 296, 18), (116, 300, 13), (26, 384, 14)):
        s.oval("#f7f6fd", x, y + 1.5, r + 3, r / 3 + 2)
        s.oval("#b2b0d6", x, y, r, r / 3)
    s.line(INK, "M96 258 V216", 1.6)
    s.shape("#3fb8af", "M96 216 h24 v15 h-24", 1.2)
    s.disc("#ffd84a", 108, 223.5, 4)
    _robot_body(s, 246, 380)
    s.put("ringed-planet", 226, 76, 66)
    s.put("globe-showing-europe-africa", 138, 66, 44)
    s.put("rocket", 66, 120, 76)
    s.put("flying-saucer", 250, 152, 52, -12)
    s.put("satellite", 168, 166, 30)
    s.put("robot", 246, 322, 48)
    child(s, children.KOFI, 140, 286, "#ff8a5c", "trousers", children.CHEERING, "bubble", lean=-14)
    child(
        s,
        children.FINN,
        112,
        374,
        "#3fb8af",
        "trousers",
        children.REACHING_LEFT,
        "bubble",
        scale=1.1,
    )
    s.stand("telescope", 52, 358, 66)
    s.put("alien-monster", 34, 252, 34)
    s.stand("rock", 188, 340, 26)
    s.put("wrench", 196, 380, 24, 70)


def _base(s: Sketch) -> None:
    s.shadow(228, 264, 56)
    s.box("#b9c0d4", 250, 242, 44, 20, 8, 1.2)
    s.shape("#d7f1ff", "M180 258 A42 46 0 0 1 264 258", 1.2)
    nature.tree(s, 222, 258, 0.42, "#3f9d5c", "#5cb86a")
    nature.bush(s, 198, 258, 0.4, "#5cb86a")
    nature.bush(s, 246, 258, 0.4, "#5cb86a")
    s.line("#fff", "M190 240 Q196 224 210 219", 2.5)
    s.box("#f2594b", 176, 256, 92, 8, 3, 1.2)


def _robot_body(s: Sketch, x: float, y: float) -> None:
    """The robot's picture is only a head."""
    s.shadow(x, y, 22)
    with s.at(x, y):
        s.line(INK, "M-14 -34 l-10 10 M14 -34 l11 -4 l3 -10 M-7 -14 v10 M7 -14 v10", 3.5)
        s.box("#d0cfce", -15, -43, 30, 29, 4, 1.4)
        s.box("#9b9b9a", -17, -6, 34, 7, 3.5, 1.4)
        for dx, colour in ((-7, "#f2594b"), (0, "#ffd84a"), (7, "#3fb8af")):
            s.disc(colour, dx, -29, 2.6, 0.8)
