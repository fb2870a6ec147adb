"""Pictures of the breadboard or stripboard, hole by hole, drawn from the netlist."""
