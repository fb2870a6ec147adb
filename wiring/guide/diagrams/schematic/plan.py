"""Orders a circuit into rows that run from left to right, between boxes that form a tree.

What does not fit that shape is joined by a net label, so that any netlist can be drawn.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from wiring.guide.diagrams.schematic.nets import Circuit, Device, Net, Pin


class Stretch(NamedTuple):
    """One net's part of a row: what hangs from it to a rail, then the device that leads on."""

    net: Net
    shunts: list[Device]
    onward: Device | None = None


@dataclass(eq=False)
class Row:
    start: Pin | None
    stretches: list[Stretch]
    end: Pin | None = None
    trunk: "Row | None" = None  # the row that this one branches from, as on a bus


@dataclass(eq=False)
class Box:
    name: str
    note: str
    is_speaker: bool
    inputs: list[Row] = field(default_factory=list)  # from its parent
    labelled: list[Pin] = field(default_factory=list)  # from elsewhere
    rails: list[Pin] = field(default_factory=list)
    outputs: "list[Row | Box]" = field(default_factory=list)


class Plan(NamedTuple):
    items: list[Row | Box]  # from the top down
    labelled: set[Net]


def plan_of(circuit: Circuit) -> Plan:
    plan = _Planner(circuit).plan()
    plan.items.extend(Row(None, [Stretch(net, [])]) for net in circuit.bare)
    return plan


class _Planner:
    def __init__(self, circuit: Circuit) -> None:
        self._devices, self._pins = list(circuit.devices), list(circuit.pins)  # not yet placed
        self._boxes = {
            name: Box(name, note, name in circuit.speakers) for name, note in circuit.notes.items()
        }
        self._placed: set[str] = set()
        self._walked: set[Net] = set()
        self._labelled: set[Net] = set()

    def plan(self) -> Plan:
        feeds: list[Row] = []  # from one supply to another, which go at the top
        items: list[Row | Box] = []
        for box in self._boxes.values():
            if box.name not in self._placed:
                items.append(self._grow(box, is_root=True))
        while self._devices:
            device = self._devices[0]
            start = min(device.nets, key=lambda net: net.level)
            self._devices.remove(device)
            self._labelled.add(start)
            if start.kind == "supply" and device.beyond(start).kind == "ground":
                items.append(Row(None, [Stretch(start, [device])]))
            else:
                rest = self._walk(device.beyond(start), takes_pins=False)[0]
                row = Row(None, [Stretch(start, [], device), *rest])
                (feeds if rest[0].net.kind == "supply" else items).append(row)
        return Plan([*feeds, *items], self._labelled)

    def _grow(self, box: Box, *, is_root: bool = False) -> Box:
        self._placed.add(box.name)
        pins = [pin for pin in self._pins if pin.box == box.name]
        self._pins = [pin for pin in self._pins if pin.box != box.name]
        if not is_root:  # a root gives the power, so its rails leave on the right
            box.rails = [pin for pin in pins if pin.net.is_rail]
        pins = [pin for pin in pins if pin not in box.rails]
        pins.sort(key=lambda pin: pin.net.level)
        for row in [row for pin in pins for row in self._rows_from(pin)]:
            self._attach(box, row)
        children = [child for child in box.outputs if isinstance(child, Box)]
        self._placed |= {child.name for child in children}
        for child in children:
            self._grow(child)
        return box

    def _attach(self, box: Box, row: Row) -> None:
        if row.end is None:
            box.outputs.append(row)
            return
        child = self._boxes[row.end.box]
        if child.name not in self._placed and (row.trunk is None or row.trunk.end):
            if not child.inputs:
                box.outputs.append(child)
            child.inputs.append(row)
            return
        self._labelled.add(row.end.net)
        child.labelled.append(row.end)
        row.end = None
        if row.trunk is None:
            box.outputs.append(row)

    def _rows_from(self, pin: Pin) -> list[Row]:
        stretches, ends = self._walk(pin.net)
        trunk = Row(pin, stretches, ends[0] if ends else None)
        return [trunk, *(Row(None, [], end, trunk) for end in ends[1:])]

    def _walk(self, net: Net, *, takes_pins: bool = True) -> tuple[list[Stretch], list[Pin]]:
        """Follow a net through devices in series, as far as some pins, a rail or a known net."""
        if net.is_rail or net in self._walked:
            self._labelled.add(net)
            return [Stretch(net, [])], []
        self._walked.add(net)
        devices = [device for device in self._devices if net in device.nets]
        shunts = [device for device in devices if device.beyond(net).is_rail]
        series = [device for device in devices if device not in shunts]
        pins = [pin for pin in self._pins if pin.net == net and takes_pins]
        onward = None if pins else series[0] if series else shunts.pop() if shunts else None
        if len(series) > (0 if pins else 1) or not (pins or onward):
            self._labelled.add(net)
        self._devices = [each for each in self._devices if each not in (*shunts, onward)]
        self._pins = [pin for pin in self._pins if pin not in pins]
        if onward is None:
            return [Stretch(net, shunts)], pins
        rest, pins = self._walk(onward.beyond(net), takes_pins=takes_pins)
        return [Stretch(net, shunts, onward), *rest], pins
