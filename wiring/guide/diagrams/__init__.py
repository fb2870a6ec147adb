"""Pictures of pins, parts and plugs, the schematics and the harness sheets."""
