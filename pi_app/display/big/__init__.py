"""Draws a `View` on the big screen."""
