"""The schematic: `nets` reads the netlist, `plan` orders it, `layout` and `rows` draw it."""
