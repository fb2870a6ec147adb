"""Sorts each wire's raw edges into real moves and interference."""

from dataclasses import dataclass, field
from typing import NamedTuple

from hardware.inputs.controls import Controls
from hardware.inputs.events import Edge, Input
from hardware.inputs.hum import HumDetector
from hardware.loop import Loop

STEADY_US = 20_000  # no bounce rests this long, and no finger is quicker
LONGEST_BOUNCE_US = 100_000
_LATEST_US = 40_000  # how long after the event the bridge may tell of an edge


class Transition(NamedTuple):
    """A contact went from one steady level to the other."""

    bounce_us: int  # from its first edge to its last
    longest_gap_us: int  # the longest that it stood open in between


@dataclass
class Wire:
    """What one input has done since the scope was last cleared."""

    was_closed: bool
    is_closed: bool
    moves: list[Transition] = field(default_factory=list)
    spikes: int = 0
    edge_count: int = 0
    flurry: list[Edge] = field(default_factory=list)  # the edges since it was last steady
    hum: HumDetector = field(default_factory=HumDetector)

    def hear(self, edge: Edge) -> None:
        if edge.closed != self.is_closed:
            self.settle(edge.time_us)
            self.flurry.append(edge)
            self.is_closed = edge.closed
            self.edge_count += 1
            self.hum.hear(edge.closed, edge.time_us)

    def settle(self, time_us: int) -> None:
        """There was no further edge before this time."""
        if not self.flurry:
            return
        first, last = self.flurry[0], self.flurry[-1]
        if last.time_us - first.time_us > LONGEST_BOUNCE_US:
            self.spikes += len(self.flurry) // 2
        elif time_us - last.time_us < STEADY_US:
            return
        elif first.closed != last.closed:
            self.spikes += len(self.flurry) // 2
        else:
            pairs = zip(self.flurry, self.flurry[1:], strict=False)
            gaps = (after.time_us - before.time_us for before, after in pairs if after.closed)
            self.moves.append(Transition(last.time_us - first.time_us, max(gaps, default=0)))
        self.flurry = []


class Scope:
    """Hears every edge until `close`, and passes it on to `when_edge`."""

    def __init__(self, loop: Loop, controls: Controls) -> None:
        self._loop = loop
        self._controls = controls
        self.when_edge = self._earlier_listener = controls.when_edge
        controls.when_edge = self._hear
        self.clear()

    def clear(self) -> None:
        self.edges: list[Edge] = []
        self._wires = {input: Wire(level, level) for input, level in self._controls.levels.items()}

    def wire(self, input: Input) -> Wire:
        self._wires[input].settle(self._loop.now_us() - _LATEST_US)
        return self._wires[input]

    def close(self) -> None:
        self._controls.when_edge = self._earlier_listener

    def _hear(self, edge: Edge) -> None:
        self.edges.append(edge)
        self._wires[edge.input].hear(edge)
        self.when_edge(edge)
