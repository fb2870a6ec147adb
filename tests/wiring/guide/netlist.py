"""A config's netlist, as a meter would find it."""

from tests.wiring.guide.joins import Joins
from wiring.guide.harness import harness

PI_5V = {"5V (pin 2)", "5V (pin 4)"}
PI_3V3 = {"3V3 (pin 1)", "3V3 (pin 17)"}
# Terminals that a bought part joins inside itself, with the switch on.
INNER_JOINS = (("Fuse in", "Fuse out"), ("Switch 1a", "Switch 1b"), ("Switch 2a", "Switch 2b"))


class Circuit:
    def __init__(self, config):
        subsystems = harness(config)
        self.wires = [wire for subsystem in subsystems for wire in subsystem.wires]
        self.fitted = [fitted for subsystem in subsystems for fitted in subsystem.fitted]
        self._joins = Joins([*INNER_JOINS, *((w.start.name, w.end.name) for w in self.wires)])

    def net(self, name):
        """Everything that is joined to this terminal by wire alone."""
        return self._joins.net(name)

    def across(self, name, *kinds):
        """The nets at the far ends of the components of these kinds on this terminal's net."""
        here = self.net(name)
        ends = [(f.start.name, f.end.name) for f in self.fitted if f.component.kind in kinds]
        far = [other for pair in ends for one, other in (pair, pair[::-1]) if one in here]
        return set().union(*map(self.net, far))
