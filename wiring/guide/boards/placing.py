"""Picks a hole for each leg and wire, in the copper that the board has given to its node."""

import math
from collections.abc import Iterable, Iterator
from itertools import product
from string import ascii_lowercase

from wiring.guide.boards.layout import Hole, Layout, Placed, Run, block
from wiring.guide.boards.netlist import GND, Netlist, NumberedLink
from wiring.guide.boards.stripboard import Stripboard
from wiring.guide.terminals import NANO, PI, is_chip_leg
from wiring.guide_data.circuit import Wire, ends_of

# How far apart a part's legs can be bent, in pitches: the best, the least and the most.
_SPANS = {
    "resistor": (4, 4, 6), "diode": (4, 3, 6), "capacitor": (2, 1, 4.2), "ptc": (2, 2, 3),
    "electrolytic": (2, 1, 2),
}  # fmt: skip
# What each of these is worth avoiding, in pitches of extra distance.
_SLANT, _EXTRA_JUMPER, _CROSSING, _SHARED_LINE, _EARLIER_LINE = 3, 8, 3, 4, 0.9
_PAIRS_TRIED = 60  # the nearest pairs of holes, for a wire that stays on the board


def place(layout: Layout, netlist: Netlist) -> None:
    """Parts go first, as they have the least choice."""
    placer = _Placer(layout, netlist)
    for link in netlist.links:
        if link.kind in _SPANS:
            placer.fit(link)
    parts = {placed.link.number: placed for placed in layout.placed}
    layout.placed.clear()
    for link in netlist.links:
        placer.add(parts.get(link.number) or placer.wire(link))


def _between(start: Hole, end: Hole) -> set[Hole]:
    """The places on the straight line from one to the other, both included."""
    steps = max(abs(end.x - start.x), abs(end.y - start.y))
    shares = (step / steps for step in range(steps + 1))
    return {
        Hole(round(start.x + (end.x - start.x) * share), round(start.y + (end.y - start.y) * share))
        for share in shares
    }


class _Placer:
    def __init__(self, layout: Layout, netlist: Netlist) -> None:
        self._layout, self._netlist = layout, netlist
        self._live: dict[str, list[Run]] = {}  # each node's runs that are joined so far
        self._added: list[Placed] = []  # for the link in hand
        self._spanned: set[Hole] = set()  # under a wire that has both ends on the board
        self._lines: dict[tuple[bool, int], str] = {}  # a leaving wire's step, by its side and y

    def fit(self, link: NumberedLink) -> None:
        """Where its nodes lie too far apart, one leg goes in spare copper, to be linked up."""
        layout = self._layout
        # A leg that is meant for a chip's ground may go in any ground.
        starts, ends = (
            self._free([node, GND] if self._netlist.is_grounded(node, link.step) else [node])
            for node in link.nodes
        )
        holes = self._span(link.kind, starts, ends) or self._span_to_stub(link, starts, ends)
        layout.taken |= set(block(holes))
        layout.placed.append(Placed(str(link.number), link, holes))

    def wire(self, link: NumberedLink) -> Placed:
        for node in filter(None, link.nodes):
            for run in self._layout.runs[node]:
                if run not in self._layout.rails | self._layout.stubs:
                    self._join(node, run, link)
        start, end = link.nodes
        if start and end:
            starts, ends = self._free([start]), self._free([end])
            if isinstance(self._layout, Stripboard) and all(map(is_chip_leg, ends_of([link.item]))):
                # Links between the chips must cross, and are the easier to follow for being long.
                starts, ends = starts[:1], ends[-1:]
            holes = self._shortest(starts, ends)
            return Placed(str(link.number), link, holes)
        hole = self._exit_hole(link, start or end)
        return Placed(str(link.number), link, (hole, None) if start else (None, hole))

    def add(self, placed: Placed) -> None:
        """Record it, followed by whatever wires bring its copper to the rest of its nodes."""
        for hole in placed.ends:
            self._join(*self._owner(hole), placed.link)
        self._layout.placed += [placed, *self._added]
        self._added = []

    def _owner(self, hole: Hole) -> tuple[str, Run]:
        runs = ((node, run) for node, runs in self._layout.runs.items() for run in runs)
        return next((node, run) for node, run in runs if hole in run)

    def _free(self, nodes: Iterable[str]) -> list[Hole]:
        runs = (run for node in nodes for run in self._layout.runs[node])
        return self._free_in(run for run in runs if run not in self._layout.stubs)

    def _free_in(self, runs: Iterable[Run]) -> list[Hole]:
        return [hole for run in runs for hole in run if hole not in self._layout.taken]

    def _crowding(self, places: Iterable[Hole]) -> float:
        """A cost for each thing just above or below."""
        return sum((x, y + step) in self._layout.taken for x, y in places for step in (-1, 1)) / 2

    def _span(
        self, kind: str, starts: Iterable[Hole], ends: Iterable[Hole], *, is_stub: bool = False
    ) -> tuple[Hole, Hole] | None:
        best, least, most = _SPANS[kind]
        taken = self._layout.taken
        pairs = (
            pair
            for pair in product(starts, ends)
            if least <= math.dist(*pair) <= most and taken.isdisjoint(block(pair))
        )

        def cost(pair: tuple[Hole, Hole]) -> tuple[float, int]:
            start, end = pair
            slant = min(abs(start.x - end.x), abs(start.y - end.y))
            crowding = self._crowding(block(pair)) if is_stub else 0
            return abs(math.dist(start, end) - best) + _SLANT * slant + crowding, start.y + end.y

        return min(pairs, key=cost, default=None)

    def _span_to_stub(
        self, link: NumberedLink, starts: list[Hole], ends: list[Hole]
    ) -> tuple[Hole, Hole]:
        layout = self._layout
        spare = {hole: run for run in layout.spare_runs() for hole in run}
        # The node with more copper is the easier to reach with a wire.
        for moved in (1, 0) if len(starts) <= len(ends) else (0, 1):
            choices = (starts, spare) if moved else (spare, ends)
            if holes := self._span(link.kind, *choices, is_stub=True):
                node = link.nodes[moved]
                is_ground = self._netlist.is_grounded(node, link.step)
                layout.claim(GND if is_ground else node, spare[holes[moved]])
                layout.stubs.add(spare[holes[moved]])
                return holes
        raise ValueError(f"The {layout.name} has no room for link {link.number}.")

    def _join(self, node: str, run: Run, link: NumberedLink) -> None:
        layout, live = self._layout, self._live.setdefault(node, [])
        if run in live:
            return
        is_stub = run in layout.stubs
        if live or is_stub:
            # A stub hangs from the nearest copper of its node, even if that is not yet joined up.
            starts = self._free([node]) if is_stub else self._free_in(set(live) - layout.stubs)
            start, end = self._shortest(sorted(starts), self._free_in([run]))
            self._join(*self._owner(start), link)
            number = f"{link.number}{ascii_lowercase[len(self._added)]}"
            self._added.append(Placed(number, link, (start, end), node))
        live.append(run)

    def _shortest(self, starts: list[Hole], ends: list[Hole]) -> tuple[Hole, Hole]:
        """Take the holes for a wire that stays on the board."""
        taken, claimed = self._layout.taken, self._layout.claimed()

        def cost(pair: tuple[Hole, Hole]) -> float:
            start, end = pair
            line = _between(start, end)
            crossings: float = _CROSSING * len(line & taken) + len(line & self._spanned)
            crossings += self._crowding(line - {start, end})
            slant = _SLANT * (start.x != end.x and start.y != end.y)
            return math.dist(start, end) + slant + crossings + len(line & claimed) / 4

        pairs = sorted(product(starts, ends), key=lambda pair: math.dist(*pair))
        holes = min(pairs[:_PAIRS_TRIED], key=cost)
        taken.update(holes)
        self._spanned |= _between(*holes)
        return holes

    def _exit_hole(self, link: NumberedLink, node: str) -> Hole:
        """Take a hole for a wire that leaves the board: near its bundle, on a clear line."""
        layout = self._layout
        near = next(self._holes_of_bundle(link), None)
        live = {hole for run in self._live.get(node, []) for hole in run}

        def line(hole: Hole) -> tuple[bool, int]:
            return hole.x < layout.middle, hole.y

        def cost(hole: Hole) -> tuple[float, float]:
            x, y = near or (0, layout.feed_y)
            is_rail = self._owner(hole)[1] in layout.rails
            distance = abs(hole.y - y) + abs(hole.x - x) / 10 if is_rail else hole.y / 100
            distance += _EXTRA_JUMPER * (hole not in live) + 2 * _CROSSING * (hole in self._spanned)
            if step := self._lines.get(line(hole)):
                distance += _SHARED_LINE if step == link.step else _EARLIER_LINE
            return distance, -abs(hole.x - layout.middle)

        hole = min(self._free([node]), key=cost)
        layout.taken.add(hole)
        self._lines[line(hole)] = link.step
        return hole

    def _holes_of_bundle(self, link: NumberedLink) -> Iterator[Hole]:
        """Where the signals of the same lead or module are."""
        for other in self._netlist.links:
            if _bundle(other) and _bundle(other) == _bundle(link):
                first, *_ = self._layout.runs[max(other.nodes)]
                if first not in self._layout.rails:
                    yield first[len(first) // 2]


def _bundle(link: NumberedLink) -> str:
    """The lead or the module that a wire leaves the board for, if any."""
    if not isinstance(link.item, Wire) or not link.far_end or link.far_end.part in (PI, NANO):
        return ""
    return link.item.cable or link.far_end.part.name
