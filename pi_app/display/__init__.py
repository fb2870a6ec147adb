"""Draws views on the OLED and the big screen."""
