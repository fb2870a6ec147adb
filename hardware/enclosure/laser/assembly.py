"""The cabinet put together, from the same panels and meshes that are cut and printed."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

import numpy as np
from manifold3d import Manifold
from shapely import LineString

from hardware.enclosure import bought
from hardware.enclosure.laser import hood, panels, pieces, tower
from hardware.enclosure.laser.holder import holder
from hardware.enclosure.laser.joinery import Panel, Vector
from hardware.enclosure.laser.rendering import Body
from hardware.enclosure.laser.shapes import circle, placed, rectangle
from hardware.enclosure.laser.solids import Triangles, frame, prism, slab, triangles
from hardware.enclosure.plan import BUZZER_BRIM, HORN_POCKET, ROOMS, Pivot, Plan

_WOOD, _SCORCH, BLACK, _WHITE = "#ecd3a5", "#6b4a26", "#2b2f3a", "#fbf6ea"
PLASTIC, _SERVO, CIRCUIT, _WATER = "#e4572e", "#3b6fd4", "#2e9e55", "#8fd3f4"
_GOLD, METAL = "#f3c650", "#aab2bd"
_ROOM_COLOURS = {"yellow": "#ffdf6b", "blue": "#8fb8ff", "pink": "#ffa8c8", "green": "#9adf9a"}
_BUTTON_COLOURS = ("#e4572e", "#f3c650", "#2e9e55", "#4a8af0", "#9b6bd6", "#fbf6ea")
_SCORE_WIDTH = 0.7


def assembled(plan: Plan) -> list[Body]:
    bodies = [*woodwork(plan, pieces.cabinet(plan)), *oled(plan), *_waterway(plan)]
    bodies += [*whole_tower(plan), *holders(plan), *servos(plan), *_boards(plan)]
    return [*bodies, *_buzzers(plan)]


def woodwork(plan: Plan, names: Iterable[str]) -> list[Body]:
    return list(
        wood(plan, (panel for name in names for panel in pieces.cabinet(plan)[name].panels))
    )


def on_the_bed(plan: Plan) -> list[Body]:
    """The printed parts as they are printed, with a second holder turned over."""
    upright = holder(plan)
    turned_over = upright.rotate((180, 0, 0)).translate((0, 0, plan.holder_seat + plan.jaw_height))
    cap = tower.cap_as_printed(has_knob=plan.has_knob)
    bodies = [
        body(tower.tower(plan), PLASTIC, label="tower"),
        body(cap, PLASTIC, (100, 70, 0), "cap"),
        body(upright, PLASTIC, (110, -10, 0)),
        body(turned_over, PLASTIC, (190, -10, 0), "holder"),
    ]
    if plan.has_knob:
        bodies.append(body(tower.wheel(), _GOLD, (185, 70, 0), "wheel"))
    if plan.hood:
        bodies.append(body(hood.hood_as_printed(plan.hood), PLASTIC, (130, 175, 0), "hood"))
    return bodies


def tower_cut_open(plan: Plan) -> list[Body]:
    """The tower whole, then halved along the knob's pins, each on a piece of the base."""
    cabinet, near = panels.cabinet(plan), prism(circle(125), 0, plan.height)
    parts = [(slab(cabinet[name], plan.sheet) ^ near, _WOOD) for name in ("deck", "prop", "floor")]
    parts += _tower_parts(plan)
    bodies = []
    for solid, colour in parts:
        half = solid.rotate((0, 0, -tower.PINS_ANGLE)).trim_by_plane((0, 1, 0), 0)
        bodies += [body(solid, colour, (-150, 0, 0)), body(half, colour)]
    for solid, colour in _knob(plan):
        bodies.append(body(solid, colour))
    return bodies


def on_pivot(part: Manifold, pivot: Pivot, z: float, turn: float = 0) -> Manifold:
    """Place a part on a pivot. With no turn, its x axis runs out along the diagonal."""
    return part.rotate((0, 0, pivot.angle + turn)).translate((*pivot, z))


def body(solid: Manifold, colour: str, shift: Vector = (0, 0, 0), label: str = "") -> Body:
    return Body(triangles(solid) + shift, colour, label=label)


def wood(
    plan: Plan,
    cut: Iterable[Panel],
    shift: Vector = (0, 0, 0),
    *,
    colour: str = _WOOD,
    label: str = "",
) -> Iterator[Body]:
    for panel in cut:
        yield body(slab(panel, plan.sheet), colour, shift, label)
        if panel.marks:
            yield Body(_scores(panel) + shift, _SCORCH, is_outlined=False)


def _scores(panel: Panel) -> Triangles:
    """A thin ribbon along each stroke, just proud of the face."""
    strokes = np.array([pair for mark in panel.marks for pair in pairwise(mark.coords)])
    start, end = strokes[:, 0], strokes[:, 1]
    along = (end - start) / np.linalg.norm(end - start, axis=1, keepdims=True)
    left = along[:, ::-1] * (-1, 1) * _SCORE_WIDTH / 2
    corners = np.stack([start - left, end - left, end + left, start + left], axis=1)
    flat = corners[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3, 2)
    matrix = frame(panel)
    return np.asarray(flat @ matrix[:, :2].T + matrix[:, 2] * 0.1 + matrix[:, 3], dtype=np.float64)


def on_front(plan: Plan, part: Manifold, x: float) -> Manifold:
    """Place a part on the outside of the front wall, halfway up."""
    return part.rotate((90, 0, 0)).translate((x, -plan.side / 2, plan.height / 2))


def oled(plan: Plan) -> list[Body]:
    """The hood, and the module in it."""
    if not (size := plan.hood):
        return []
    width, height = size.window
    module = prism(rectangle(width + 6, height + 11), -hood.FACE - 4, -hood.FACE)
    parts = ((hood.hood(size), PLASTIC), (hood.on_face(module, size), BLACK))
    return [body(on_front(plan, part, size.x), colour) for part, colour in parts]


def _waterway(plan: Plan) -> Iterator[Body]:
    width = bought.STRIP_WIDTH
    middle, (near, far) = (plan.island + width) / 2, bought.STRIP_BANKS
    strip = rectangle(bought.STRIP_LENGTH, width, 0, -middle)
    stream = rectangle(bought.STRIP_LENGTH, far - near, 0, -(plan.island + near + far) / 2)
    bend = rectangle(width, width, middle, -middle)
    corner = (plan.island / 2, -plan.island / 2)
    curve = (circle(2 * far, *corner) - circle(2 * near, *corner)) & bend
    for quarter, room in enumerate(ROOMS):
        for shape, colour, thickness in (
            (strip, _ROOM_COLOURS[room], 0.3),
            (bend, _WHITE, 0.3),
            (stream, _WATER, 0.5),
            (curve, _WATER, 0.5),
        ):
            turned = placed(shape, 0, 0, 90 * quarter)
            yield body(prism(turned, plan.height, plan.height + thickness), colour)


def _tower_parts(plan: Plan) -> Iterator[tuple[Manifold, str]]:
    top = plan.height + plan.tower_height
    yield tower.tower(plan).translate((0, 0, plan.height)), PLASTIC
    yield tower.cap(has_knob=plan.has_knob).translate((0, 0, top)), _WHITE
    if plan.has_knob:
        yield tower.wheel().translate((0, 0, top + tower.CAP_THICKNESS + tower.WHEEL_GAP)), _GOLD


def _knob(plan: Plan) -> Iterator[tuple[Manifold, str]]:
    """The knob's module, with its pins along x and its wires down to the base."""
    knob, cap_top = bought.KNOB, plan.height + plan.tower_height + tower.CAP_THICKNESS
    seat = cap_top - tower.UNDER_NUT
    board, bush_top = seat - knob.body_height, seat + knob.bush_height
    tip = bush_top + knob.shaft_length
    shaft = prism(tower.shaft_outline(), seat, tip).rotate((0, 0, -tower.PINS_ANGLE))
    shaft += prism(circle(knob.shaft), seat, tip - knob.flat_length)
    metal = prism(rectangle(knob.body, knob.body), board, seat) + shaft
    metal += prism(circle(knob.bush), board, bush_top)
    yield metal + prism(circle(knob.nut), cap_top, cap_top + knob.nut_height), METAL
    yield prism(rectangle(*knob.board, 2.5), board - 1.6, board), CIRCUIT
    reach, plugs = knob.plugs_reach, board + 1.5
    yield prism(rectangle(18, 12.7, reach - 9), board, board + 3), BLACK
    route = [(reach, plugs), (reach + 4, plugs - 4), (reach + 2, plugs - 16), (-3, plugs - 50)]
    wire = LineString([*route, (-3, plan.height / 2)]).buffer(0.7)
    for index, colour in enumerate(_BUTTON_COLOURS[1:]):
        strand = prism(wire, 0, 1.4).rotate((90, 0, 0))
        yield strand.translate((0, 1.4 * index - 2, 0)), colour


def whole_tower(plan: Plan) -> list[Body]:
    return [body(solid, colour) for solid, colour in _tower_parts(plan)]


def holders(plan: Plan) -> list[Body]:
    solid = holder(plan)
    return [body(on_pivot(solid, pivot, plan.holder_z), PLASTIC) for pivot in plan.pivots]


def servos(plan: Plan) -> list[Body]:
    if not plan.servo:
        return []
    solid, under_deck = _servo(plan.servo), plan.height - plan.sheet
    return [body(on_pivot(solid, pivot, under_deck), _SERVO) for pivot in plan.pivots]


def _boards(plan: Plan) -> Iterator[Body]:
    sizes = plan.sizes
    half = sizes.board_thickness_mm / 2
    for index, pivot in enumerate(plan.pivots):
        for side, room in ((1, ROOMS[2 - index]), (-1, ROOMS[1 - index])):
            face = rectangle(sizes.board_width_mm, half, 0, side * half / 2)
            board = prism(face, 0, sizes.board_height_mm)
            yield body(on_pivot(board, pivot, plan.board_z), _ROOM_COLOURS[room])


def _servo(servo: bought.Servo) -> Manifold:
    """A servo, with the top of its ears at z = 0."""
    outline = rectangle(servo.length, servo.width, servo.middle)
    gears = prism(circle(servo.width - 1), 0, 8) + prism(circle(5), 0, servo.rise - HORN_POCKET)
    return prism(outline, -servo.drop, 4) + gears


def button(plan: Plan, colour: str, shift: Vector = (0, 0, 0)) -> list[Body]:
    top, bezel = plan.buzzer_height, plan.sizes.button_mm
    dome = Manifold.sphere(bezel / 2 - 4, 40).scale((1, 1, 0.35)).translate((0, 0, top + 8))
    return [body(prism(circle(bezel), top, top + 8), BLACK, shift), body(dome, colour, shift)]


def _buzzers(plan: Plan) -> Iterator[Body]:
    count, across = len(plan.leads), plan.buzzer_side + 2 * BUZZER_BRIM
    for index, colour in enumerate(_BUTTON_COLOURS[:count]):
        # Half stand on each side, towards the front, where they hide nothing.
        side, row = (-1, index) if index < (count + 1) // 2 else (1, count - 1 - index)
        shift = (side * (plan.side + across + 60) / 2, row * (across + 30) - plan.side / 2, 0)
        yield from wood(plan, panels.buzzer_box(plan, index + 1).values(), shift)
        yield from button(plan, colour, shift)
