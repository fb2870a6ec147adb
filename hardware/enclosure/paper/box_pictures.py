"""Pictures of the cutting, the box and the buzzers, to the design's dimensions."""

from hardware.enclosure import bought
from hardware.enclosure.paper import design
from hardware.enclosure.paper.design import DRAWN_DEPTH, Shoebox
from hardware.enclosure.paper.marks import circle, place, rectangle
from hardware.enclosure.paper.palette import (
    BLUE,
    BOX,
    CARD,
    DARK,
    GREEN,
    METAL,
    PAPER,
    RED,
    TIE,
    WIRE,
)
from hardware.enclosure.paper.pieces import EXIT, pieces
from hardware.enclosure.paper.sketch import DASHED, Sketch
from hardware.enclosure.plan import BUZZER_BRIM


def joining() -> Sketch:
    sketch = Sketch()
    sketch.flat(rectangle(150, 200, -70, 0), PAPER)
    sketch.flat(rectangle(130, 200, 50, 0), "#eef3f8")
    sketch.line([(-15, -100, 0), (-15, 100, 0)], DASHED)
    for y in (-55, 55):
        sketch.flat(circle(16, -15, y), "none")
        for way in (-10, 10):
            sketch.line([(-25, y - way, 0), (-5, y + way, 0)])
    sketch.flat(rectangle(30, 16, -15, 0), "#fff3b0")
    sketch.flat(rectangle(80, 8, 50, -85), METAL)
    sketch.word((-85, 80, 0), "Part 1")
    sketch.word((50, 80, 0), "Part 2, trimmed")
    sketch.note((-15, 55, 0), "Each target is whole again")
    sketch.note((-5, 0, 0), "Tape the join")
    sketch.note((85, -85, 0), "Measure each page's ruler before you trim it")
    return sketch


def cutting() -> Sketch:
    sketch = Sketch()
    for top, name in ((60, "Cut"), (30, "Score")):
        sketch.flat(rectangle(100, 8, 50, top), CARD)
        sketch.line([(x, top + (4 if x % 8 else -4), 0) for x in range(0, 101, 4)])
        sketch.word((-12, top, 0), name)
    sketch.flat(rectangle(2, 9, 50, 60), PAPER)
    sketch.flat([(48, 34.3), (50, 27), (52, 34.3)], PAPER)
    sketch.flat(rectangle(50, 8, 25, 0), CARD)
    sketch.flat(rectangle(8, 36, 54, -22), CARD)
    sketch.word((-12, 0, 0), "Fold")
    sketch.note((50, 60, 0), "Solid line: right through, in several light strokes")
    sketch.note((50, 31, 0), "Dashed line: leave the bottom skin whole")
    sketch.note((52, -2, 0), "The score opens, on the outside of the corner")
    return sketch


def openings(box: Shoebox) -> Sketch:
    sketch, (length, width) = Sketch(25, 30), box.inside
    ring, half, low = rectangle(length, width), EXIT[0] / 2, DRAWN_DEPTH - EXIT[1]
    sketch.flat(ring, BOX)
    for is_near, walls in ((False, (180, 270)), (True, (0, 90))):
        sketch.walls(ring, 0, DRAWN_DEPTH, BOX, near=is_near)
        for angle in walls:
            away = -(length if angle % 180 else width) / 2
            holes = [rectangle(2 * half, EXIT[1], 0, low + EXIT[1] / 2)]
            holes += [circle(4, x, low - 9) for x in (-7, 7)]
            holes += [rectangle(7, 28, 55 + x, 35) for x in (-17, 0, 17)]
            for hole in holes:
                sketch.face([(*place((x, away), 0, 0, angle), z) for x, z in hole], DARK)
    sketch.word((-90, -width / 2, 50), "Front")
    sketch.note((length / 2, 0, 90), "An exit in the middle of each wall")
    sketch.note((length / 2, 72, 30), "A vent beside each, below the lid's edge")
    sketch.note((7, -width / 2, low - 9), "Two holes for a cable tie")
    return sketch


def inside(box: Shoebox) -> Sketch:
    sketch, (length, width) = Sketch(), box.inside
    sketch.flat(rectangle(length, width), BOX)
    for bay in box.bays:
        colour = PAPER if bay.name == "Breadboard" else GREEN
        sketch.flat(rectangle(*bay.board.size, bay.x, bay.y), colour)
        sketch.word((bay.x, bay.y, 0), bay.name)
        if bay.name == "Pi":
            edge = bay.y - bay.board.width / 2 + 4
            sketch.flat(rectangle(51, 5, bay.x + bay.board.length / 2 - 32, edge), DARK)
            back = bay.y + bay.board.width / 2
            sketch.line([(-42, back, 0), (0, width / 2, 0), (0, width / 2 + 20, 0)], WIRE)
            sketch.note((-35, edge, 0), "The Pi's header faces the front")
    sketch.flat(box.post_outline(*design.PROP_AT), "none", stroke=DASHED)
    sketch.word((0, -width / 2 - 10, 0), "Front")
    sketch.note((0, width / 2, 0), "Power and other cables: tied at the back exit")
    sketch.note((*design.PROP_AT, 0), "Keep the middle clear for the prop")
    for side in (-1, 1) if box.button_boxes else ():
        path = ((85, -50), (length / 2 - 20, -15), (length / 2, 0), (length / 2 + 20, 0))
        sketch.line([(side * x, y, 0) for x, y in path], WIRE)
    if box.button_boxes:
        sketch.note((length / 2 - 35, -26, 0), "Buzzers' leads: half each way, slack inside")
    return sketch


def button_walls(box: Shoebox) -> Sketch:
    sketch, half, height = Sketch(25, 30), box.buzzer_top / 2, bought.BUTTON_DEPTH
    sketch.solid(rectangle(box.buzzer_base, box.buzzer_base), -box.card, 0, CARD)
    for hole in pieces(box)["Base"].holes:
        sketch.flat(hole, DARK)
    sketch.tube(rectangle(2 * half, 2 * half), 0, height, CARD)
    sketch.face([(x, -half, z) for x, z in rectangle(10, 10, 0, 5)], DARK)
    sketch.face([(half, y, z) for y, z in rectangle(14, height, half - 7, height / 2)], "#fff3b0")
    sketch.note((half, half - 7, 45), "Two halves, taped at two corners")
    sketch.note((3, -half, 5), "A notch faces the tie's holes")
    sketch.note((half, -half - BUZZER_BRIM, -box.card), "Non-slip mat under the base")
    return sketch


def button_fitted(box: Shoebox) -> Sketch:
    sketch, sizes, card = Sketch(), box.plan.sizes, box.card
    half, height, top = box.buzzer_top / 2, bought.BUTTON_DEPTH, box.plies * box.card
    tie = half + BUZZER_BRIM / 2 - 2
    sketch.flat(rectangle(box.buzzer_base, 2, 0, -card - 1), DARK)
    sketch.flat(rectangle(box.buzzer_base, card, 0, -card / 2), CARD)
    for x in (card / 2 - half, half - card / 2):
        sketch.flat(rectangle(card, height - 10, x, height / 2 + 5), CARD)
        sketch.flat(rectangle(card, 10, x, 5), "none", stroke=DASHED)
    sketch.flat(rectangle(2 * half, top, 0, height + top / 2), CARD)
    sketch.flat(rectangle(sizes.button_hole_mm, 26 + top, 0, height - 13 + top / 2), METAL)
    sketch.flat(rectangle(sizes.button_mm, 6, 0, height + top + 3), DARK)
    sketch.flat(rectangle(sizes.button_mm - 10, 8, 0, height + top + 10), RED)
    sketch.flat(rectangle(sizes.button_hole_mm + 10, 7, 0, height - 3.5), DARK)
    sketch.flat(rectangle(26, 18, 0, height - 35), BLUE)
    path = ((0, 22), (-14, 12), (-18, 4), (-8, 2), (half + 40, 2))
    sketch.line([(x, y, 0) for x, y in path], WIRE)
    sketch.line([(tie, -card, 0), (tie, 6, 0)], TIE)
    sketch.note((half, height + 1, 0), "Top, walls and base are taped together")
    sketch.note((sizes.button_hole_mm / 2 + 4, height - 4, 0), "The button's nut")
    sketch.note((10, height - 35, 0), "Switch and lamp, still wired")
    sketch.note((tie, 4, 0), "The tie takes every pull; leave slack inside")
    return sketch
