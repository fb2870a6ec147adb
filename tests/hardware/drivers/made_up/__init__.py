"""Drivers for parts that do not exist, to show that one module and one line are enough."""
