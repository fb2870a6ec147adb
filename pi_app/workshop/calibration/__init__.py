"""Measures a cabinet's knob and servos, and saves the results in its config."""
