"""Draws Small World on the big screen and the OLED."""
