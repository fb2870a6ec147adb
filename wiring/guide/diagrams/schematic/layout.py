"""Places a plan's boxes and rows on a sheet."""

from collections.abc import Sequence

from wiring.guide.diagrams.canvas import Canvas, text_width
from wiring.guide.diagrams.schematic.nets import Pin, circuit_of
from wiring.guide.diagrams.schematic.plan import Box, Plan, Row, plan_of
from wiring.guide.diagrams.schematic.rows import (
    Room,
    draw_junction,
    draw_label,
    draw_row,
    draw_wire,
    label_width,
    room_for,
)
from wiring.guide.diagrams.schematic.symbols import SPEAKER_PITCH, draw_rail, draw_speaker
from wiring.guide.svg import FAINT, INK, Anchor, Drawing, Point
from wiring.guide_data.circuit import Subsystem

_MARGIN, _TOP = 20, 66
_LEAST_WIDTH = 680  # that of the key
_STUB = 30  # a pin's length outside its box
_PITCH = 30  # the least between two pins
_BUS_PITCH = 18
_BOX_FILL = "#fbf6ea"
_KEY = "Crossing wires join only at a dot. Grounds are joined, and so are supplies of one name."


def draw_schematic(subsystem: Subsystem, harness: Sequence[Subsystem]) -> Drawing:
    """`harness` has every subsystem, as the supplies reach across them all."""
    circuit = circuit_of(subsystem, harness)
    name = subsystem.name.replace("-", " ").replace("i2c", "I2C bus").replace("oled", "OLED")
    canvas, notes = Canvas(f"Schematic: {name}", _KEY), []
    nets = [
        *(pin.net for pin in circuit.pins),
        *(net for each in circuit.devices for net in each.nets),
    ]
    if any(net.is_strip for net in nets):
        notes.append("A name on a wire is its strip on the board.")
    if subsystem.fitted:
        notes.append(f"{circuit.devices[0].name} is number {subsystem.first_number} in the table.")
    canvas.text((_MARGIN, _TOP + 1), " ".join(notes), fill=FAINT)
    return _Sheet(canvas, plan_of(circuit)).draw(_TOP + 18 * bool(notes))


class _Sheet:
    def __init__(self, canvas: Canvas, plan: Plan) -> None:
        self._canvas, self._plan = canvas, plan
        self._right = 0.0
        self._levels: dict[Row, float] = {}

    def draw(self, y: float) -> Drawing:
        for item in self._plan.items:
            if isinstance(item, Box):
                left = _MARGIN + _label_room(item)
                y = self._box(item, left, y + self._headroom(item), [])
            else:
                y = self._loose_row(item, _MARGIN, y + self._room(item).above)
            y += 16
        return self._canvas.finish(y, max(_LEAST_WIDTH, self._right + _MARGIN))

    def _room(self, row: Row) -> Room:
        return room_for(row, self._plan.labelled)

    def _headroom(self, item: Row | Box) -> float:
        """The height needed above an item's first row, so that first rows can run straight."""
        if isinstance(item, Row):
            return self._room(item).above
        firsts = [*item.inputs[:1], *item.outputs[:1]]
        return max([_head(item) + 68 * bool(_rails(item, "supply")), *map(self._headroom, firsts)])

    def _loose_row(self, row: Row, x: float, y: float) -> float:
        room = self._room(row)
        draw_row(self._canvas, row, self._plan.labelled, (x, y), x)
        self._right = max(self._right, x + room.width)
        return y + room.below

    def _box(self, box: Box, left: float, first: float, inputs: list[tuple[Pin, float]]) -> float:
        """Draw a box and all that is to its right. Gives the bottom of the lowest of them."""
        if _is_speaker(box):
            return self._speaker(box, left, inputs)
        right = left + _width(box)
        self._right = max(self._right, right)
        outputs, bottom = self._outputs(box, right + _STUB, first)
        for pin in box.labelled:
            y = inputs[-1][1] + _PITCH if inputs else first
            start = left - _STUB - label_width(pin.net)
            draw_wire(self._canvas, (start, y), (left - _STUB, y))
            draw_label(self._canvas, pin.net, (start + 4, y))
            inputs = [*inputs, (pin, y)]
        supplies, grounds = _rails(box, "supply"), _rails(box, "ground")
        top = first - _head(box)
        foot = max([first, *(y for _, y in inputs + outputs)]) + (38 if grounds else 18)
        with self._canvas.group("box"):
            self._canvas.rect((left, top), (right - left, foot - top), _BOX_FILL, INK)
            middle, y = (left + right) / 2, top + (42 if supplies else 21)
            self._canvas.text((middle, y), box.name, "middle", size=15, bold=True)
            self._canvas.text((middle, y + 17), box.note, "middle", size=13, fill=FAINT)
            for side, x, pins in ((-1, left, inputs), (1, right, outputs)):
                for pin, y in pins:
                    self._side_pin(pin, (x, y), side)
            ends = self._rail_pins(supplies, middle, top, -1)
            ends += self._rail_pins(grounds, middle, foot, 1)
        for pin, end in ends:
            draw_rail(self._canvas, pin.net, end)
        return max(bottom, foot + 54 * bool(grounds))

    def _outputs(self, box: Box, x: float, first: float) -> tuple[list[tuple[Pin, float]], float]:
        children = [item for item in box.outputs if isinstance(item, Box)]
        rows = [row for child in children for row in child.inputs]
        trunks = list(dict.fromkeys(row.trunk for row in rows if row.trunk))
        loose = [item for item in box.outputs if isinstance(item, Row)]
        # A bus runs past the ends of all the rows, so that it crosses no symbol.
        end = x + max([40, *(self._room(row).width for row in rows + loose * bool(trunks))])
        bus = end + _BUS_PITCH * (len(trunks) + bool(trunks))
        end = bus + max([0, *map(_label_room, children)])
        bottom = first
        for item in box.outputs:
            y = first if item is box.outputs[0] else bottom + self._headroom(item)
            if isinstance(item, Row):
                self._levels[item] = y
                bottom = self._loose_row(item, x, y)
            else:
                bottom = self._child(item, x, end, y) + 12
        for index, trunk in enumerate(trunks, start=1):
            self._bus(
                trunk, [row for row in rows if row.trunk is trunk], bus - _BUS_PITCH * index, end
            )
        return [(row.start, self._levels[row]) for row in rows + loose if row.start], bottom

    def _bus(self, trunk: Row, branches: Sequence[Row], x: float, end: float) -> None:
        levels = sorted(self._levels[row] for row in (trunk, *branches))
        draw_wire(self._canvas, (x, levels[0]), (x, levels[-1]))
        draw_junction(self._canvas, (x, self._levels[trunk]))
        for y in (self._levels[row] for row in branches):
            draw_wire(self._canvas, (x, y), (end, y))
            if y in levels[1:-1]:
                draw_junction(self._canvas, (x, y))

    def _child(self, box: Box, x: float, end: float, first: float) -> float:
        """Draw the rows that lead to a box, then the box."""
        # Level with its own rows, so that a channel of a driver reads straight across.
        onward = [self._room(item) for item in box.outputs if isinstance(item, Row)]
        pitch = max([_PITCH, *(room.above + room.below for room in onward)])
        if _is_speaker(box):
            pitch = SPEAKER_PITCH
        inputs: list[tuple[Pin, float]] = []
        y, below = first, 0.0
        for row in box.inputs:
            room = self._room(row)
            if inputs:
                y += max(pitch, below + room.above)
            self._levels[row], below = y, room.below
            draw_row(self._canvas, row, self._plan.labelled, (x, y), end)
            if row.end:
                inputs.append((row.end, y))
        return max(y + below, self._box(box, end + _STUB, first, inputs))

    def _side_pin(self, pin: Pin, at: Point, side: int) -> None:
        x, y = at
        inward: Anchor = "end" if side > 0 else "start"
        with self._canvas.group("pin"):
            self._canvas.line(at, (x + side * _STUB, y))
            self._canvas.text((x - side * 7, y + 5), pin.name, inward)
            self._canvas.text((x + side * 14, y - 5), pin.number, "middle", size=12, fill=FAINT)

    def _rail_pins(
        self, pins: Sequence[Pin], middle: float, y: float, way: int
    ) -> list[tuple[Pin, Point]]:
        ends = []
        for index, pin in enumerate(pins):
            x = middle + (index - (len(pins) - 1) / 2) * _rail_pitch(pins)
            ends.append((pin, (x, y + way * 24)))
            with self._canvas.group("pin"):
                self._canvas.line((x, y), ends[-1][1])
                self._canvas.text((x, y + (17 if way < 0 else -7)), pin.name, "middle")
                self._canvas.text((x + 5, y + 4 + way * 11), pin.number, size=12, fill=FAINT)
        return ends

    def _speaker(self, box: Box, left: float, inputs: list[tuple[Pin, float]]) -> float:
        top = inputs[0][1]
        with self._canvas.group("box"):
            draw_speaker(self._canvas, (left, top))
            self._canvas.text((left + 76, top + 14), box.name, size=15, bold=True)
            self._canvas.text((left + 76, top + 31), box.note, size=13, fill=FAINT)
            for pin, y in inputs:
                with self._canvas.group("pin"):
                    self._canvas.line((left, y), (left - _STUB, y))
                    self._canvas.text((left, y - 5), pin.name, "middle")
        self._right = max(self._right, left + 76 + _width(box))
        return top + 2 * SPEAKER_PITCH + 10


def _is_speaker(box: Box) -> bool:
    is_plain = all(len(row.stretches) == 1 and not row.stretches[0].shunts for row in box.inputs)
    has_more = box.outputs or box.rails or box.labelled
    return box.is_speaker and len(box.inputs) == 2 and is_plain and not has_more


def _rails(box: Box, kind: str) -> list[Pin]:
    return [pin for pin in box.rails if pin.net.kind == kind]


def _rail_pitch(pins: Sequence[Pin]) -> float:
    return max(round(text_width(name)) + 14 for pin in pins for name in (pin.name, pin.net.name))


def _label_room(box: Box) -> float:
    return max([0, *(label_width(pin.net) + _STUB for pin in box.labelled)])


def _head(box: Box) -> float:
    """From a box's top to its first row."""
    return 44 + 17 * bool(box.note) + 21 * bool(_rails(box, "supply"))


def _width(box: Box) -> float:
    rows = [
        row for item in box.outputs for row in (item.inputs if isinstance(item, Box) else [item])
    ]
    sides = (
        [*(row.end for row in box.inputs), *box.labelled],
        [row.start for row in rows],
    )
    names = sum(max([0, *(text_width(pin.name) for pin in side if pin)]) for side in sides)
    rails = (_rails(box, "supply"), _rails(box, "ground"))
    across = [len(pins) * _rail_pitch(pins) for pins in rails if pins]
    return (
        round(max(names + 12, text_width(box.name, 15), text_width(box.note, 13), 80, *across)) + 20
    )
