"""Pictures of the deck and what stands on it, to the design's dimensions."""

from hardware.enclosure import bought
from hardware.enclosure.paper import design
from hardware.enclosure.paper.design import DRAWN_DEPTH, Shoebox, tower_outline
from hardware.enclosure.paper.marks import Point, circle, place, placed, rectangle
from hardware.enclosure.paper.palette import (
    BLUE,
    BOX,
    CARD,
    DARK,
    FOLDED,
    GREEN,
    METAL,
    PAPER,
    THIN,
    TIE,
    WIRE,
)
from hardware.enclosure.paper.pieces import pieces
from hardware.enclosure.paper.sketch import DASHED, Point3, Sketch
from hardware.enclosure.plan import TOWER_RADIUS

_ROOM_COLOURS = ("#f6b8d1", "#a9cdf5", "#f7e27c", "#a9dea6")  # anticlockwise from the front


def _leg(box: Shoebox, x: float, y: float) -> list[Point]:
    return placed(box.post_outline(0, 0), x, y, 80)


def _corners(box: Shoebox) -> list[Point]:
    return rectangle(box.plan.side - 70, box.plan.side - 70)


def _deck(sketch: Sketch, box: Shoebox) -> None:
    side, middle = box.plan.side, pieces(box)["Deck's middle"]
    sketch.solid(rectangle(side, side), -box.plies * box.card, 0, CARD)
    sketch.flat(middle.outline, PAPER)
    for hole in middle.holes:
        sketch.flat(hole, DARK)


def deck(box: Shoebox) -> Sketch:
    sketch, side = Sketch(), box.plan.side
    _deck(sketch, box)
    sketch.flat(rectangle(box.inside[0] + 10, box.inside[1] + 10), "none", stroke=DASHED)
    for number, (x, y) in enumerate(box.plan.pivots, 1):
        sketch.word((x * 0.65, y * 0.9, 0), str(number))
    sketch.line([(0, side / 2, 0), (0, box.middle / 2, 0)], TIE)
    sketch.word((0, 20 - side / 2, 0), "Front")
    margin = box.deck_margin
    sketch.note((0, side / 2 - margin / 2, 0), f"{margin:g} mm on every side of the template")
    sketch.note((box.inside[0] / 2 + 5, 0, 0), "The lid, centred underneath")
    sketch.note((*box.plan.pivots[1], 0), "Cut each hole through the lid too")
    return sketch


def posts(box: Shoebox) -> Sketch:
    sketch, side, lift = Sketch(20, 14), box.plan.side, DRAWN_DEPTH + 190
    ring = rectangle(*box.inside)
    sketch.walls(ring, 0, DRAWN_DEPTH, BOX, near=False)
    sketch.tube(box.post_outline(*design.PROP_AT), 0, DRAWN_DEPTH, CARD)
    sketch.walls(ring, 0, DRAWN_DEPTH, BOX)
    for x, y in _corners(box)[2:]:
        sketch.tube(_leg(box, x, y), lift - DRAWN_DEPTH, lift, CARD)
    sketch.solid(rectangle(box.inside[0] + 6, box.inside[1] + 6), lift - 55, lift, BOX)
    for x, y in _corners(box)[:2]:
        sketch.tube(_leg(box, x, y), lift - DRAWN_DEPTH, lift, CARD)
    sketch.solid(rectangle(side, side), lift, lift + 6, CARD)
    sketch.note((*_corners(box)[2], lift - 80), "A leg under each corner, down to the table")
    sketch.note(
        (*design.PROP_AT, DRAWN_DEPTH - 6), "The prop: glued to the floor, level with the rim"
    )
    return sketch


def servos(box: Shoebox) -> Sketch:
    sketch, servo = Sketch(), box.plan.servo
    assert servo
    under, shaft = -box.plies * box.card, -servo.middle
    sketch.flat(rectangle(80, -under, 0, under / 2), CARD)
    sketch.flat(rectangle(80, 1.5, 0, under - 0.75), BOX)
    sketch.flat(rectangle(4.6, 4, shaft, servo.rise - 1), PAPER)
    sketch.flat(rectangle(11, 5, shaft, servo.rise - 4.5), BLUE)
    sketch.flat(rectangle(servo.length, servo.drop + 4, 0, 4.5 - servo.drop / 2), BLUE)
    sketch.flat(rectangle(servo.length + 9, 2.5, 0, 1.25), BLUE)
    sketch.flat(rectangle(servo.length + 2, 2.5, 0, under - 2.8), DARK)
    low = 4.5 - servo.drop
    sketch.line([(-servo.length / 2, low, 0), (-22, low - 1, 0), (-32, low - 8, 0)], WIRE)
    sketch.word((-28, 5, 0), "← Tower")
    sketch.note((shaft, servo.rise, 0), "The shaft is at the end nearer the tower")
    sketch.note((servo.length / 2 + 3, 1, 0), "The ears rest on the deck")
    sketch.note((servo.length / 2, under - 3, 0), "A cable tie, tight up under the lid")
    return sketch


def tower(box: Shoebox) -> Sketch:
    sketch, height = Sketch(20, 22), box.tower_height
    sketch.solid(rectangle(170, 150), -6, 0, PAPER)
    flap = rectangle(design.TOWER_FLAP, box.tower.widths[0], TOWER_RADIUS + design.TOWER_FLAP / 2)
    for angle in (45, 135, 225, 315):
        sketch.flat(placed(flap, 0, 0, angle), CARD)
    sketch.tube(tower_outline(), 0, height, CARD)
    cap = height + 55
    if box.plan.has_knob:
        sketch.line([(30, 0, height + 24), (33, 0, height + 15), (15, 0, height - 2)], WIRE)
        sketch.solid(rectangle(*bought.KNOB.board, 4), height + 22, height + 24, GREEN)
        sketch.solid(rectangle(12, 12), height + 24, height + 30, METAL)
        sketch.solid(circle(6), height + 30, height + 48, METAL)
        sketch.note((16, 0, height + 24), "The knob's pins point where the arrow does")
    sketch.solid(tower_outline(), cap, cap + 2, THIN)
    if box.plan.has_knob:
        sketch.solid(circle(11), cap + 8, cap + 11, METAL)
        sketch.solid(circle(15), cap + 20, cap + 36, "#777777")
        sketch.note((6, 0, cap + 28), "Washer, nut, then the knob's own top")
    sketch.note((25, 0, cap + 2), "The cap, taped on")
    sketch.note((28, -28, 0), "Flaps glued to the deck")
    return sketch


def desk(box: Shoebox) -> Sketch:
    sketch, (_, level, drop) = Sketch(), box.desk.widths
    sketch.flat(rectangle(90, 6, -45, 4.5), CARD)
    path = ((-design.DESK_TONGUE, 0), (0, 0), (level, -drop), (0, -drop), (0, -3), (-15, -3))
    sketch.line([(x, y, 0) for x, y in path], FOLDED)
    middle = (level / 2 - 2.5, -drop / 2 - 2.5)
    sketch.flat(placed(rectangle(box.desk.widths[0] - 28, 3), *middle, -design.DESK_TILT), BLUE)
    sketch.line([(8, -16, 0), (-4, -27, 0), (-30, -30, 0), (-90, -30, 0)], WIRE)
    sketch.word((-60, 4.5, 0), "Deck")
    sketch.word((-70, -24, 0), "← To the box")
    sketch.note((-10, -1, 0), "Tongue glued under the deck; tab under the tongue")
    sketch.note((*middle, 0), "The OLED, behind its window, pins at the top")
    sketch.note((-2, -26, 0), "Wires leave by the opening in the back")
    return sketch


def holder(box: Shoebox) -> Sketch:
    sketch, card = Sketch(), box.card
    _, level, upright = box.jaw.widths
    thickness, inner = box.plan.sizes.board_thickness_mm, box.slot / 2 + 1  # spread, to be seen
    for y in (-card / 2, -1.5 * card):
        sketch.flat(rectangle(box.pad[1], card, 0, y), CARD)
    if box.plan.servo:
        sketch.flat(rectangle(bought.HORN_HUB, card + 2, 0, -1.5 * card - 1), PAPER)
    else:
        sketch.line([(-2, -card, 0), (2, -card, 0), (0, -card, 0), (0, -3 * card, 0)], TIE)
    sketch.flat(rectangle(thickness, upright + 12, 0, upright / 2 + 6), GREEN)
    for side in (-1, 1):
        path: list[Point] = [(thickness / 2 + 0.2, 2), (inner, upright + 0.6), (inner + level, 0.3)]
        path += [(inner, 0.3), (inner + 0.2, upright - 0.8), (inner + 4.2, upright - 6)]
        sketch.line([(side * x, y, 0) for x, y in path], FOLDED._replace(width=3))
    sketch.note((0, upright + 9, 0), "Your thickest board sets the gap")
    sketch.note((inner + 3, upright - 4, 0), "The tab is glued inside the slope")
    sketch.note((thickness / 2 + 0.5, 4, 0), "The leaf is left free, to press on the board")
    under = "The horn, in the lower pad's hole" if box.plan.servo else "The split pin's head"
    sketch.note((0, -1.5 * card, 0), under)
    return sketch


def finished(box: Shoebox) -> Sketch:
    sketch, plan = Sketch(20, 28), box.plan
    for x, y in _corners(box)[2:]:
        sketch.tube(_leg(box, x, y), -DRAWN_DEPTH, 0, CARD)
    sketch.solid(rectangle(*box.inside), -DRAWN_DEPTH, 0, BOX)
    for x, y in _corners(box)[:2]:
        sketch.tube(_leg(box, x, y), -DRAWN_DEPTH, 0, CARD)
    _deck(sketch, box)
    strip = rectangle(plan.island, bought.STRIP_WIDTH, 0, -(plan.island + bought.STRIP_WIDTH) / 2)
    for turn, colour in enumerate(_ROOM_COLOURS):
        sketch.flat(placed(strip, 0, 0, 90 * turn), colour)
    width, height = plan.sizes.board_width_mm, plan.sizes.board_height_mm
    for number, pivot in sorted(enumerate(plan.pivots, 1), key=lambda board: -board[1].y):
        if number == 2:
            sketch.solid(tower_outline(), 0, box.tower_height, CARD)
            if plan.has_knob:
                sketch.solid(circle(15), box.tower_height, box.tower_height + 20, "#777777")
        sketch.solid(placed(rectangle(*box.pad), *pivot, pivot.angle), 12, 18, CARD)
        board = placed(rectangle(width, 2), *pivot, pivot.angle)
        sketch.solid(board, 18, 18 + height, "#fdf6e3")
        sketch.word((*pivot, height * 0.8), str(number))
    sketch.note((*plan.pivots[0], height / 2), "Each board is centred, and rests on its diagonal")
    sketch.note((plan.side / 2 - 25, 0, 0), "The waterway runs round the deck's edge")
    if plan.oled_window:
        face = box.desk.widths[0]

        def on_desk(across: float, down: float) -> Point3:
            out, drop = place((down + face / 2, 0), 0, 0, design.DESK_TILT)
            return across, -plan.side / 2 - out, -6 - drop

        sketch.face([on_desk(*point) for point in rectangle(box.desk_width, face)], CARD)
        sketch.face([on_desk(*point) for point in rectangle(*plan.oled_window)], DARK)
        sketch.note(on_desk(box.desk_width / 2, 0), "Pink and the OLED are at the front")
    return sketch
