"""A cottage garden after a shower."""

from pi_app.games.small_world.scenes import buildings, children, nature
from pi_app.games.small_world.scenes.children import child
from pi_app.plugin.content import Sketch


def compose(s: Sketch) -> None:
    nature.sky(s, 170, "#a5def7", "#c3eafa", "#e3f6fb")
    for band, colour in enumerate(("#f98b8b", "#ffc27a", "#fff09a", "#a2e3a0", "#b5a8f2")):
        r = 124 - 7 * band
        s.line(colour, f"M{160 - r} 160 A{r} {r} 0 0 1 {160 + r} 160", 7.5)
    nature.cloud(s, 262, 36, 0.9)
    for x in range(0, 320, 50):
        nature.bush(s, x, 180, 1.4, "#63b874")
    s.land("#93d46c", 178, 178)
    buildings.fence(s, "#fff", 104, 312, 186, 30)
    buildings.house(s, 56, 196, 1.75, "#ffe2b0", "#d9695a")
    nature.daisies(s, "#f777a8", (20, 186), (24, 170), (19, 152), (92, 186), (88, 172))
    s.land("#abe07c", 262, 246, 260)
    for x, y, r in ((58, 206, 13), (72, 222, 14), (94, 238, 15), (120, 256, 16), (134, 280, 17)):
        s.oval("#efe3cb", x, y, r, r / 2.8)
    nature.tree(s, 256, 232, 1.7, "#3f9d5c", "#5cb86a")
    nature.dots(
        s, "#ffc2dc", 3.5, (222, 144), (246, 106), (272, 122), (290, 152), (240, 162), (264, 148)
    )
    s.line("#6b5566", "M216 168 v52 M240 172 v48", 1.4)
    s.box("#d9695a", 212, 218, 32, 5, 2)
    child(s, children.LAYLA, 168, 250, "#3fb8af", "trousers", children.REACHING_LEFT)
    _vegetable_bed(s)
    nature.frond(s, 22, 404, 1.5, "#4cae5f", -12, 30, 68)
    nature.tufts(s, "#62b04e", (112, 210), (204, 262), (140, 318), (284, 256), (122, 390))
    nature.daisies(s, "#fff", (16, 226), (196, 206), (130, 352), (216, 244), (64, 306))
    s.put("butterfly", 132, 122, 48, -18)
    s.put("honeybee", 76, 250, 26)
    s.put("bird", 176, 148, 30)
    s.stand("sunflower", 34, 300, 82)
    s.put("lady-beetle", 48, 356, 42, 30)
    s.stand("wheelbarrow", 252, 284, 62)
    s.stand("rabbit", 180, 300, 40)
    child(s, children.FINN, 98, 334, "#f2594b", "wheelchair", children.WAVING, scale=1.1)
    s.stand("snail", 128, 386, 46)


def _vegetable_bed(s: Sketch) -> None:
    s.shape("#a9764c", "M170 316 H312 V394 H156")
    s.line("#8d5f3c", "M174 342 H308 M168 376 H308", 5)
    s.line("#d9a86c", "M312 316 H170 L156 394 H312", 4)
    for x in (192, 222):
        nature.frond(s, x, 342, 0.36, "#7cd063", -50, 50, 0)
    s.put("strawberry", 254, 332, 24)
    s.put("tomato", 282, 332, 24)
    s.put("carrot", 206, 368, 48, 20)
    s.put("worm", 266, 372, 28)
