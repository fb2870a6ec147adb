import pytest

from wiring.guide.boards.netlist import Cell, Netlist
from wiring.guide.components import resistor
from wiring.guide.terminals import PI_3V3, strip
from wiring.guide_data.circuit import Subsystem


@pytest.mark.parametrize("way", [1, -1])
def test_the_pulled_up_side_of_a_guard_is_outermost_whichever_way_it_is_listed(way):
    circuit = Subsystem("buzzers")
    circuit.fit(PI_3V3, strip("S1"), resistor(4700), "pull-up")
    circuit.fit(*[strip("P1"), strip("S1")][::way], resistor(4700), "guard")
    assert Netlist([circuit]).cells == [Cell("Strip P1", "Strip S1", "Strip 3V3", "buzzers")]
