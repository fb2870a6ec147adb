"""A picture for each step. What the step adds is in colour and labelled, and the rest is pale."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from manifold3d import Manifold
from PIL import ImageColor

from hardware.enclosure import bought
from hardware.enclosure.laser import assembly, panels, pieces, tower
from hardware.enclosure.laser.assembly import BLACK, CIRCUIT, METAL, PLASTIC, body, wood
from hardware.enclosure.laser.holder import holder
from hardware.enclosure.laser.joinery import Panel, Vector
from hardware.enclosure.laser.rendering import Body
from hardware.enclosure.laser.shapes import circle, one_piece, rectangle
from hardware.enclosure.laser.solids import prism
from hardware.enclosure.plan import CABLES_X, SWITCH_X, Plan

_NEW_WOOD, _PLATE = "#ffb84d", "#62b6f0"
_BASE = ("floor", *pieces.WALLS, "prop")
_OUTWARDS = {"front": (0, -1, 0), "right": (1, 0, 0), "back": (0, 1, 0), "left": (-1, 0, 0)}


class Scene(NamedTuple):
    """Seen from `turn` degrees right of the front, and `tilt` degrees up."""

    bodies: list[Body]
    turn: float = 14
    tilt: float = 35
    width: int = 720  # in pixels


def scene(plan: Plan, name: str) -> Scene:
    return _SCENES[name](plan)


def _pale(bodies: Iterable[Body]) -> list[Body]:
    def faded(colour: str) -> str:
        return "#" + "".join(f"{(part + 510) // 3:02x}" for part in ImageColor.getrgb(colour))

    return [each._replace(colour=faded(each.colour), label="") for each in bodies]


def _new(
    plan: Plan, cut: Iterable[Panel], shift: Vector = (0, 0, 0), colour: str = _NEW_WOOD
) -> list[Body]:
    return [each for p in cut for each in wood(plan, [p], shift, colour=colour, label=p.label)]


def _old(plan: Plan, names: Iterable[str]) -> list[Body]:
    return _pale(assembly.woodwork(plan, names))


def _moved(bodies: Iterable[Body], shift: Vector) -> list[Body]:
    return [each._replace(faces=each.faces + shift) for each in bodies]


def _whole(plan: Plan, name: str, shift: Vector) -> list[Body]:
    """A panel that has been joined, under the letter that its pieces share."""
    letter = pieces.cabinet(plan)[name].pieces[0].label[0]
    return _new(plan, [replace(panels.cabinet(plan)[name], label=letter)], shift)


def _screw() -> Manifold:
    """An M3 screw that points up from z = 0."""
    return prism(circle(6), -2, 0) + prism(circle(3), 0, 14)


def _screws(places: Iterable[tuple[float, float]], head: float, way: int) -> list[Body]:
    """M3 screws, pointing up (1) or down (-1). One has the label."""
    screw = _screw().rotate((90 - 90 * way, 0, 0))
    return [
        body(screw, BLACK, (*at, head), "" if index else "M3") for index, at in enumerate(places)
    ]


def _feet(places: Iterable[tuple[float, float]], top: float = 0) -> list[Body]:
    across, high = bought.FOOT
    return [body(prism(circle(across, *at), top - high, top), BLACK) for at in places]


def _trial(plan: Plan) -> Scene:
    holes, square, strip = (replace(each, origin=(0, 0, 0)) for each in panels.trial(plan))
    half = plan.buzzer_side / 2
    bodies = _new(plan, [square, strip.moved(0, -half - 18), holes.moved(half + 72, 20)])
    return Scene([*bodies, body(holder(plan), PLASTIC, (half + 72, -35, 0))], 8, 50)


def _pieces(plan: Plan) -> Scene:
    shifts: dict[str, Vector]
    shifts = {name: (70 * x, 70 * y, 20) for name, (x, y, _) in _OUTWARDS.items()}
    shifts |= {"floor": (0, 0, 0), "prop": (0, -40, 20), "deck": (0, 0, 1.1 * plan.side)}
    return Scene([each for name, at in shifts.items() for each in _whole(plan, name, at)], 25, 35)


def _join(plan: Plan, names: Iterable[str]) -> Scene:
    """Flat, and seen from the unscored side."""
    bodies = []
    for row, name in enumerate(names):
        split = pieces.cabinet(plan)[name]
        for cut, z, colour in ((split.pieces, 0, _NEW_WOOD), (split.plates, -plan.sheet, _PLATE)):
            flat = [Panel(each.name, each.shape, label=each.label) for each in cut]
            bodies += _new(plan, flat, (0, -row * (plan.height + 20), z), colour)
    return Scene(bodies, 180, -89)


def _walls(plan: Plan) -> Scene:
    bodies = _whole(plan, "floor", (0, 0, 0))
    for name, (x, y, _) in _OUTWARDS.items():
        bodies += _whole(plan, name, (30 * x, 30 * y, 0))
    return Scene(bodies, 20, 42)


def _prop(plan: Plan) -> Scene:
    lift, (across, thick) = 35, bought.M3_NUT
    top = plan.height - plan.sheet - panels.NUT_DEPTH + lift
    nuts = [
        body(prism(rectangle(6.4, across, *at), top - thick, top), BLACK, label="nut")
        for at in panels.DECK_SCREWS
    ]
    return Scene([*_old(plan, _BASE[:-1]), *_whole(plan, "prop", (0, 0, lift)), *nuts], 65, 40)


def _underside(plan: Plan) -> Scene:
    return Scene([*_old(plan, _BASE), *_feet(plan.feet)], 14, -45)


def _electronics(plan: Plan) -> list[Body]:
    bodies = []
    for bay in plan.bays:
        is_speaker = bay.name == "Speaker"
        low, high = (0, bay.board.height) if is_speaker else (6, 9)
        outline = rectangle(*bay.board.size, bay.x, bay.y)
        solid = prism(outline, plan.sheet + low, plan.sheet + high)
        bodies.append(body(solid, METAL if is_speaker else CIRCUIT, label=bay.name))
    return bodies


def _inside(plan: Plan) -> Scene:
    return Scene([*_old(plan, _BASE), *_electronics(plan)], 8, 68, 900)


def _hood(plan: Plan) -> Scene:
    assert plan.hood
    shell, module = assembly.oled(plan)
    near = rectangle(190, 99)
    front = panels.cabinet(plan)["front"]
    bodies = _pale(wood(plan, [replace(front, shape=one_piece(front.shape & near), marks=())]))
    bodies += _moved([shell._replace(label="hood")], (0, -100, 0))
    bodies += _moved([module._replace(label="OLED")], (0, -35, 0))
    screw = _screw().rotate((90, 0, 0))
    for x in plan.hood.screws:
        bodies.append(body(screw, BLACK, (x, 45 - plan.side / 2, plan.height / 2), "M3"))
    return Scene(bodies, 58, 22)


def _cable(*route: Vector) -> Manifold:
    knots = [Manifold.sphere(2.5, 12).translate(at) for at in route]
    legs = (Manifold.batch_hull(list(ends)) for ends in pairwise(knots))
    return sum(legs, Manifold())


def _back(plan: Plan) -> Scene:
    back, low = plan.side / 2, plan.sheet + 3
    route = [(back + 60, 10), (back, 20), (back - 16, low), (back - 90, low)]
    cable = _cable(*((CABLES_X, y, z) for y, z in route))
    bodies = [*_old(plan, _BASE), *_pale([*_electronics(plan), *assembly.oled(plan)])]
    bodies.append(body(cable, PLASTIC, label="cables"))
    if plan.has_switch:
        rocker = Manifold.cube((21, 20, 15), True).translate((SWITCH_X, back - 6, plan.height / 2))
        bodies.append(body(rocker, BLACK, label="switch"))
    return Scene(bodies, 168, 38)


def _box(plan: Plan) -> Scene:
    box = pieces.buzzer_box(plan, 1)
    bodies = _new(plan, [box["top"]], (0, 0, 60))
    for name, (x, y, _) in _OUTWARDS.items():
        bodies += _new(plan, [box[name]], (25 * x, 25 * y, 0))
    return Scene(bodies, 30, 28, 480)


def _lead(plan: Plan) -> Scene:
    """With a wall left out, to show the lead's way."""
    box, top, back = pieces.buzzer_box(plan, 1), plan.buzzer_height, plan.buzzer_side / 2
    bodies = _pale(wood(plan, [box[name] for name in ("top", "back", "left")]))
    bezel, dome = assembly.button(plan, PLASTIC)
    stem = prism(circle(plan.sizes.button_hole_mm), 25, top)
    against, tie = back - plan.sheet - 2.5, panels.LEAD_HEIGHT + panels.TIE_ABOVE_LEAD
    route = [(back + 50, 12), (back, panels.LEAD_HEIGHT), (against, 21), (against, tie + 12)]
    route += [(against - 10, tie + 8), (against - 14, 14), (0, 12), (0, 25)]
    band = prism(rectangle(11, plan.sheet + 8, 0, back - plan.sheet / 2 - 2.5), tie - 1, tie + 1)
    bodies += [bezel, dome, body(stem, METAL), body(band, BLACK, label="tie")]
    lead = body(_cable(*((0, y, z) for y, z in route)), CIRCUIT, label="lead")
    return Scene([*bodies, lead], 58, 10, 520)


def _brim(plan: Plan) -> Scene:
    box = pieces.buzzer_box(plan, 1)
    floor = box.pop("floor")
    bodies = _pale([*wood(plan, box.values()), *assembly.button(plan, PLASTIC)])
    bodies += [*_new(plan, [floor], (0, 0, -30)), *_feet(plan.buzzer_feet, -30)]
    return Scene(bodies, 25, -22, 480)


def _pivots(plan: Plan) -> Scene:
    bodies = _old(plan, ["deck"])
    for number, each in enumerate(assembly.servos(plan) or assembly.holders(plan), 1):
        bodies.append(each._replace(label=str(number)))
    return Scene(bodies, 8, 55)


def _tower(plan: Plan) -> Scene:
    bodies = _pale([*assembly.woodwork(plan, ["deck"]), *assembly.servos(plan)])
    bodies += _moved(assembly.whole_tower(plan), (0, 0, 90))
    return Scene([*bodies, *_screws(tower.FOOT_SCREWS, plan.height - 40, 1)], 20, -18)


def _deck(plan: Plan) -> Scene:
    lift = (0, 0, 130)
    bodies = [*_old(plan, _BASE), *_pale([*_electronics(plan), *assembly.oled(plan)])]
    bodies += _whole(plan, "deck", lift)
    bodies += _moved(_pale([*assembly.servos(plan), *assembly.whole_tower(plan)]), lift)
    bodies += _screws(panels.DECK_SCREWS, plan.height + lift[2] + 25, -1)
    return Scene(bodies, 60, 30)


_SCENES: dict[str, Callable[[Plan], Scene]] = {
    "assembled": lambda plan: Scene(assembly.assembled(plan), 14, 32, 1300),
    "printed": lambda plan: Scene(assembly.on_the_bed(plan), 14, 40, 900),
    "tower": lambda plan: Scene(assembly.tower_cut_open(plan), 14, 12, 900),
    "inside": _inside,
    "step-trial": _trial,
    "step-pieces": _pieces,
    "step-join-floor": partial(_join, names=["floor"]),
    "step-join-walls": partial(_join, names=pieces.WALLS),
    "step-join-deck": partial(_join, names=["deck"]),
    "step-walls": _walls,
    "step-prop": _prop,
    "step-feet": _underside,
    "step-hood": _hood,
    "step-back": _back,
    "step-box": _box,
    "step-lead": _lead,
    "step-brim": _brim,
    "step-pivots": _pivots,
    "step-tower": _tower,
    "step-deck": _deck,
}
