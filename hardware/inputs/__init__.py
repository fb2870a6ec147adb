"""Decodes raw switch edges into presses, releases and turns."""
