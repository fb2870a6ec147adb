"""The doctor's tests and the calibrations, run from a terminal or the cabinet's menu."""
